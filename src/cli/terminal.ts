import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

/** The library's own guess colours pipes on Windows and in CI. */
export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'),
);

/** Writes a command's result. Sent to a file, Node's own stream would take a short write for a whole one. */
export function print(text: string): void {
  const { fd } = process.stdout;
  if (fstatSync(fd).isFile()) writeFileSync(fd, text);
  else process.stdout.write(text);
}
