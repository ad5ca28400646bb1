import { networkInterfaces } from 'node:os';
import { expect, test, vi } from 'vitest';
import { networkAddresses } from './networks.ts';

vi.mock('node:os');

const REAL = 'a4:c3:f0:11:22:33';

test.each([
  ['Wi-Fi', '192.168.1.23', 'VirtualBox Host-Only Network', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['Ethernet', '10.0.0.8', 'Ethernet 2', '192.168.56.2', '0a:00:27:00:00:0c'],
  ['en0', '172.20.10.4', 'bridge100', '192.168.64.1', REAL],
  ['en0', '10.1.2.3', 'utun4', '192.168.9.7', '00:00:00:00:00:00'],
  ['enp3s0', '172.16.4.9', 'virbr0', '192.168.122.1', '52:54:00:11:22:33'],
  ['wlp2s0', '10.42.0.1', 'docker0', '172.17.0.1', '02:42:11:22:33:44'],
  ['vEthernet (External)', '10.0.0.8', 'vEthernet (WSL)', '192.168.80.1', '00:15:5d:11:22:33'],
  ['Ethernet', '10.0.0.8', 'Wi-Fi', '169.254.3.4', REAL],
  ['WLAN', '10.0.0.8', 'Ethernet', '192.168.0.5', REAL],
])('%s at %s comes before %s at %s', (name, address, otherName, other, mac) => {
  vi.mocked(networkInterfaces).mockReturnValue({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true, mac }],
    [otherName]: [{ address: other, family: 'IPv4', internal: false, mac }],
    [name]: [
      { address: 'fe80::1', family: 'IPv6', internal: false, mac: REAL },
      { address, family: 'IPv4', internal: false, mac: REAL },
    ],
  });
  expect(networkAddresses()).toEqual([address, other]);
});
