import { type ReactNode, useState } from 'react';
import { numberTyped } from '../../base/typed-number.ts';
import { NumberField } from '../ui/field.tsx';
import type { Grid, PixelSize } from './picture-grid.ts';

interface Props {
  grid: Grid;
  picture: PixelSize;
  onGrid: (grid: Grid) => void;
}

export function GridFields({ grid, picture: { pixelWidth }, onGrid }: Props): ReactNode {
  return (
    <>
      <LiveNumber
        label="Squares across"
        value={pixelWidth / grid.size}
        onValue={(across) => onGrid({ ...grid, size: pixelWidth / across })}
      />
      <LiveNumber label="Pixels per square" value={grid.size} onValue={(size) => onGrid({ ...grid, size })} />
      <LiveNumber
        label="Shift right, pixels"
        value={grid.left}
        onValue={(left) => onGrid({ ...grid, left })}
      />
      <LiveNumber label="Shift down, pixels" value={grid.top} onValue={(top) => onGrid({ ...grid, top })} />
    </>
  );
}

interface LiveNumberProps {
  label: string;
  value: number;
  onValue: (value: number) => void;
}

/** Follows `value`, except that what is being typed stays as it is typed. */
function LiveNumber({ label, value, onValue }: LiveNumberProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <NumberField
      label={label}
      isDecimal
      inputMode="decimal"
      value={typed ?? Number(value.toFixed(2))}
      onChange={({ target }) => {
        setTyped(target.value);
        onValue(numberTyped(target.value) ?? Number.NaN);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
