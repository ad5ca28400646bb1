import type { ReactNode } from 'react';
import { whereSaved } from '../home/where-saved.ts';
import type { Action } from '../table/context.ts';
import { useTable } from '../table/context.ts';
import { shortcutText } from '../table/shortcuts.ts';
import { Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Group } from '../ui/field.tsx';

const HEADINGS: NonNullable<Action['menu']>[] = ['Table', 'Campaign', 'Files', 'Print and copy'];

export function MenuDialog({ offered }: { offered: Action[] }): ReactNode {
  const table = useTable();
  const actions = offered.filter(({ applies }) => applies?.(table) !== false);
  const choose = (action: Action): void => {
    table.close();
    action.run(table);
  };
  return (
    <Dialog title="Menu" onClose={table.close}>
      {HEADINGS.map((heading) => (
        <Group key={heading} title={heading}>
          <div className="columns menu">
            {actions
              .filter(({ menu }) => menu === heading)
              .map((action) => (
                <Tile key={action.label} icon={action.icon} onClick={() => choose(action)}>
                  {action.label}
                </Tile>
              ))}
          </div>
        </Group>
      ))}
      <p className="soft small">{whereSaved(table.library)}</p>
      <section className="stack shortcuts">
        <h3 className="caption">Keys</h3>
        <dl className="columns small">
          {actions.map(
            ({ key, label, labelIn }) =>
              key && (
                <div key={key}>
                  <dt>
                    <kbd>{shortcutText(key)}</kbd>
                  </dt>
                  <dd>{labelIn?.(table.state) ?? label}</dd>
                </div>
              ),
          )}
        </dl>
      </section>
    </Dialog>
  );
}
