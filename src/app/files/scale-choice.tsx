import type { ReactNode } from 'react';
import { Choice } from '../ui/field.tsx';

interface Props {
  feet: number;
  /** What the file says, which is always on offer. */
  stated: number;
  /** Whether squares can be smaller than ours, which those of rock cannot. */
  canJoin: boolean;
  onPick: (feet: number) => void;
}

export function ScaleChoice({ feet, stated, canJoin, onPick }: Props): ReactNode {
  const sides = [...new Set([...(canJoin ? [2.5] : []), 5, 10, 15, 20, 30, 50, stated])].sort(
    (a, b) => a - b,
  );
  return (
    <Choice
      label="Each square is"
      value={feet}
      options={sides.map((side) => [`${side}`, `${side} feet`])}
      onChange={({ target }) => onPick(Number(target.value))}
    />
  );
}
