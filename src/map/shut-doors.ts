import type { Door } from './game-map.ts';
import { rememberRecent } from './recent.ts';

const fromText = rememberRecent(6, (text: string) => JSON.parse(text) as Door[]);

/**
 * The doors that are shut, as one list for as long as they are the same. A command works on its own copy of a map's
 * doors, and this lets the screen reuse what the command worked out.
 */
export const shutDoorsOf: (doors: Door[]) => Door[] = rememberRecent(6, (doors) =>
  fromText(JSON.stringify(doors.filter(({ open }) => !open))),
);
