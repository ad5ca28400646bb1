/**
 * Keeps a shared Hotzone on loopback: it finds a made-up network, and what would listen on every network listens on
 * 127.0.0.1. Import this before the server, or give it to `node --import`.
 */
import { syncBuiltinESMExports } from 'node:module';
import { Server } from 'node:net';
import os from 'node:os';

const adapter = (address, mac) => [{ address, mac, family: 'IPv4', internal: false }];
os.networkInterfaces = () => ({
  'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:0c'),
  'Wi-Fi': adapter('192.0.2.7', 'a4:c3:f0:11:22:33'),
});
syncBuiltinESMExports();

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  return listen.apply(
    this,
    args.map((arg) => (arg === '0.0.0.0' ? '127.0.0.1' : arg)),
  );
};
