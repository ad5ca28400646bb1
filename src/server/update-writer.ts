import type { PhoneState } from '../campaign/players/phone.ts';
import { updateOf } from '../campaign/players/update.ts';
import type { PlayersView } from '../campaign/players/view.ts';
import { rememberRecent } from '../map/recent.ts';

/** One key of an update, as JSON. It is empty if nothing has changed there. */
function partText(key: string, before: unknown, after: unknown): string {
  const update = updateOf(before, after);
  return update ? `"${key}":${JSON.stringify(update)}` : '';
}

function objectText(parts: readonly string[]): string {
  const text = parts.filter(Boolean).join();
  return text && `{${text}}`;
}

/** Enough for the common parts, and the maps of a party that is split many ways, between one phone and the next. */
const MOST_PARTS = 200;

/**
 * Writes the updates that one change makes for many phones. They share the party, and those on one map share that,
 * so each such part is compared and turned into text only once.
 */
export class UpdateWriter {
  readonly #sharedPart = rememberRecent(MOST_PARTS, partText);

  /** The same as `updateOf` gives, as JSON, or else nothing. */
  write(before: PhoneState, after: PhoneState): string {
    return objectText([
      this.#viewPart(before.view, after.view),
      partText('seating', before.seating, after.seating),
    ]);
  }

  #viewPart(before: PlayersView | null, after: PlayersView | null): string {
    if (!before || !after) return partText('view', before, after);
    const keys = Object.keys({ ...before, ...after }) as (keyof PlayersView)[];
    const text = objectText(keys.map((key) => this.#sharedPart(key, before[key], after[key])));
    return text && `"view":${text}`;
  }
}
