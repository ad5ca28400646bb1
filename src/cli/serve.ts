import envPaths from 'env-paths';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import { printable } from '../base/words.ts';
import { playersLink } from '../campaign/players/phone.ts';
import { networkAddresses } from '../server/networks.ts';
import { startServer } from '../server/server.ts';
import { APP_FOLDER } from './serve-static.ts';
import { colours } from './terminal.ts';

export interface ServeOptions {
  port?: number;
  data?: string;
  open: boolean;
  share?: boolean;
}

/** The same port each time keeps bookmarks and open tabs working. When it is busy, the next ones are tried. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, nth) => 4686 + nth);

export async function serve(options: ServeOptions, ruleModules: readonly string[]): Promise<void> {
  const ports = options.port === undefined ? USUAL_PORTS : [options.port];
  const server = await startServer({
    dataFolder: options.data ?? envPaths('hotzone', { suffix: '' }).data,
    appFolder: APP_FOLDER,
    ruleModules,
    ports,
    isShared: options.share,
    onDisplaced() {
      console.error(
        'hotzone: the data folder has been moved, made read-only or taken by another Hotzone. This one has stopped.',
      );
      process.exit(1);
    },
  });
  // Under npm, one Ctrl+C arrives twice. The second must not cut the backups short.
  let isClosing = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!isClosing) void server.close().finally(() => process.exit());
      isClosing = true;
    });
  }
  // A limit on file sizes must only fail a write. With no listener, the lock's library would end the process.
  process.on('SIGXFSZ', () => {});

  const { port, access, data, audience } = server;
  const address = (host: string, key: string): string => `http://${host}:${port}/?key=${key}`;
  const lines = [
    `Hotzone is running at ${colours.bold(address('127.0.0.1', access.key))}`,
    ...(options.share ? networkAddresses() : []).map(
      (host) => `On your own phone: ${address(host, access.key)}`,
    ),
    'That address is for the GM alone: it carries your key.',
    ...(audience ? ['', ...shareLines(networkAddresses(), port, audience.key), ''] : []),
    ...(ports[0] && port !== ports[0] ? [`Port ${ports[0]} was busy, so this is port ${port}.`] : []),
    `Campaigns are saved in ${printable(data.path)}`,
    'Press Ctrl+C to stop.',
  ];
  console.log(lines.join('\n'));
  if (!options.open) return;
  const browser = await open(address('127.0.0.1', access.newTicket()));
  browser.on('error', () => console.error('No browser could be opened. Open the address above in one.'));
}

/** What `--share` prints for the players. `hosts` are this machine's addresses, likeliest first. */
export function shareLines(hosts: readonly string[], port: number, key: string): string[] {
  const [link, ...others] = hosts.map((host) => playersLink(`http://${host}:${port}`, key));
  if (!link) {
    return [
      'This computer is on no network, so no phone can reach it. Join one, then open Players in the menu.',
      `On this computer, players can use ${playersLink(`http://127.0.0.1:${port}`, key)}`,
    ];
  }
  // A camera needs dark on light, whatever the terminal's own colours are.
  const code = renderUnicodeCompact(link, { border: 2 })
    .split('\n')
    .map((row) => colours.bgBlack(colours.whiteBright(row)));
  return [
    ...code,
    `Players on this network scan that, or open ${colours.bold(link)}`,
    ...others.map((other) => `On another of this computer's networks: ${other}`),
  ];
}
