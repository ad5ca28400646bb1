import type { ReactNode } from 'react';
import { chanceText } from '../../odds/chance.ts';
import type { Routes } from '../../routes/route.ts';
import { advice, damageText, WHAT_SAFEST_MEANS, waysOf } from '../../routes/wording.ts';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { Figures } from './figures.tsx';
import './odds.css';

export function RouteDetails({ title, routes }: { title: string; routes: Routes }): ReactNode {
  const { close } = useTable();
  return (
    <Dialog title={title} subtitle={advice(routes)} onClose={close} isWide={!routes.same}>
      <div className="halves">
        {waysOf(routes).map(({ name, walk }) => (
          <section key={name} className="stack">
            <h3 className="caption">{name}</h3>
            <Figures
              label={name}
              columns={['Round', 'To', 'Level', 'Damage', 'Conscious']}
              rows={walk.rounds.map(({ path, level, expectedDamage, standing }, round) => [
                round + 1,
                `${path.at(-1)!.x},${path.at(-1)!.y}`,
                <LevelBadge key="level" level={level} />,
                damageText(expectedDamage),
                chanceText(standing),
              ])}
            />
          </section>
        ))}
      </div>
      <p className="soft small">{WHAT_SAFEST_MEANS}</p>
    </Dialog>
  );
}
