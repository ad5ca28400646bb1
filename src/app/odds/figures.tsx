import type { ReactNode } from 'react';

interface FiguresProps {
  label: string;
  columns: readonly ReactNode[];
  /** Each row starts with its heading. */
  rows: readonly (readonly ReactNode[])[];
}

export function Figures({ label, columns, rows }: FiguresProps): ReactNode {
  // biome-ignore-start lint/suspicious/noArrayIndexKey: a cell is known by its place alone
  return (
    <table className="figures" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, place) => (
            <th key={place} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, place) => (
              <td key={place}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  // biome-ignore-end lint/suspicious/noArrayIndexKey: as above
}
