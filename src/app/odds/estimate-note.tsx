import type { ReactNode } from 'react';
import { type Estimable, marginAmong, marginText } from '../../odds/chance.ts';

/** Gives the margin once for a table or a chart, if any answer in it is an estimate. */
export function EstimateNote({ of }: { of: readonly Estimable[] }): ReactNode {
  const { margin } = marginAmong(of);
  if (!margin) return null;
  return (
    <p className="soft small">
      “About” marks an estimate from many plays, {marginText(margin)} percentage{' '}
      {margin > 0.01 ? 'points' : 'point'}.
    </p>
  );
}
