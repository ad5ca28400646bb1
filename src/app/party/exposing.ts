import type { Level } from '../../base/level.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import type { Creature } from '../../campaign/state.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { levelName } from '../../rules/levels.ts';
import type { Rules } from '../../rules/types.ts';

/** Puts creatures in a level. Each keeps the pace that the GM has chosen for it, which a bare `expose` would drop. */
export function exposing(
  creatures: readonly Creature[],
  level: Level,
  rules: Rules,
  hidden?: boolean,
): Command {
  const steps = [...new Set(creatures.map(({ pace }) => pace))].map((every) => {
    const ids = creatures.filter(({ pace }) => pace === every).map(({ id }) => id);
    const who = ids.length === 1 ? ids[0]! : ids;
    return {
      do: 'expose',
      who,
      level: levelName(rules, level),
      ...(every && { every }),
      ...(hidden !== undefined && { hidden }),
    } as const;
  });
  return steps.length === 1 ? steps[0]! : { do: 'sequence', title: titleOf(steps[0]!, rules), steps };
}
