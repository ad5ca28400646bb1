import { type ReactNode, useState } from 'react';
import { type NumberRange, numberTyped } from '../../base/typed-number.ts';
import { faultIn } from '../ui/checks.ts';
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
        min={1}
        max={pixelWidth}
        value={pixelWidth / grid.size}
        onValue={(across) => onGrid({ ...grid, size: pixelWidth / across })}
      />
      <LiveNumber
        label="Pixels per square"
        min={1}
        max={pixelWidth}
        value={grid.size}
        onValue={(size) => onGrid({ ...grid, size })}
      />
      <LiveNumber
        label="Shift right, pixels"
        value={grid.left}
        onValue={(left) => onGrid({ ...grid, left })}
      />
      <LiveNumber label="Shift down, pixels" value={grid.top} onValue={(top) => onGrid({ ...grid, top })} />
    </>
  );
}

interface LiveNumberProps extends NumberRange {
  label: string;
  value: number;
  onValue: (value: number) => void;
}

/** Follows `value`, except that what is being typed, or cannot be used, stays as it was typed. */
function LiveNumber({ label, value, onValue, ...range }: LiveNumberProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <NumberField
      label={label}
      isDecimal
      {...range}
      value={typed ?? Number(value.toFixed(2))}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value.trim() && !faultIn(target)) onValue(numberTyped(target.value)!);
      }}
      onBlur={({ target }) => faultIn(target) ?? setTyped(undefined)}
    />
  );
}
