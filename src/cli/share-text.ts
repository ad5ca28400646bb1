import { renderUnicodeCompact } from 'uqr';
import { playersLink } from '../campaign/players/phone.ts';
import { colours } from './terminal.ts';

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
