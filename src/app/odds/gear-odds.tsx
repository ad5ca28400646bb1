import type { ReactNode } from 'react';
import type { Level } from '../../base/level.ts';
import { listOf } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import { shortChanceText } from '../../odds/chance.ts';
import type { OutfitOdds } from '../../odds/gear-comparison.ts';
import { canCollapse } from '../../rules/character.ts';
import { itemNames } from '../../rules/gear-items.ts';
import { useTable } from '../table/context.ts';
import { usePaged } from '../ui/paged.tsx';
import { Answered } from './answered.tsx';
import { EstimateNote } from './estimate-note.tsx';
import { Figures } from './figures.tsx';
import { useOdds } from './use-odds.ts';

const ITEMS_AT_FIRST = 8;

interface Props {
  creature: Creature;
  rounds: number;
  /** Missing for where the creature is. */
  level: Level | undefined;
}

/** The average HP of those who live, if any can. */
function hpText({ hp, margin }: OutfitOdds): string {
  const chances = Object.entries(hp);
  const alive = chances.reduce((sum, [, chance]) => sum + chance, 0);
  const total = chances.reduce((sum, [left, chance]) => sum + Number(left) * chance, 0);
  return alive > 0 ? `${margin ? 'about ' : ''}${Math.round(total / alive)}` : '–';
}

/** The same stay with no gear, with what is worn, and with each item that could be put on. */
export function GearOdds({ creature, rounds, level }: Props): ReactNode {
  const { rules, gear } = useTable().state;
  const [items, more] = usePaged(itemNames(rules, gear), ITEMS_AT_FIRST);
  const odds = useOdds('compareGear', [creature.id, { rounds, level, items }]);
  const falls = canCollapse(rules);
  const row = (heading: string, each: OutfitOdds): ReactNode[] => [
    heading,
    ...(falls ? [<b key="collapsed">{shortChanceText(each.collapsed, each)}</b>] : []),
    <b key="dead">{shortChanceText(each.dead, each)}</b>,
    hpText(each),
  ];
  return (
    <section className="stack">
      <h3 className="caption">With gear and without, by the end of that stay</h3>
      <Answered odds={odds}>
        {({ without, asWorn, withEach }) => (
          <>
            <Figures
              label="With gear and without"
              columns={['Gear', ...(falls ? ['Down or dead'] : []), 'Dead', 'Average HP, if alive']}
              rows={[
                row('None', without),
                ...(asWorn.gear.length > 0 ? [row(`As now: ${listOf(asWorn.gear)}`, asWorn)] : []),
                ...withEach.map((each) => {
                  const name = each.gear.at(-1)!;
                  const verb = asWorn.gear.includes(name) ? 'Renewing' : 'Putting on';
                  return row(asWorn.gear.length > 0 ? `${verb} ${name}` : name, each);
                }),
              ]}
            />
            <EstimateNote of={[without, asWorn, ...withEach]} />
            {more}
          </>
        )}
      </Answered>
    </section>
  );
}
