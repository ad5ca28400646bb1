import { MonitorOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { ACTIONS } from './actions.tsx';
import { useTable } from './context.ts';

/** Stays in view for as long as the players' screens are blank, so that the GM cannot forget it. */
export function BlankBanner(): ReactNode {
  const table = useTable();
  if (!table.campaign.preferences.blank) return null;
  return (
    <div className="notice" role="status">
      <MonitorOff />
      <p className="grow">The players’ screens are blank.</p>
      <Button onClick={() => ACTIONS.blank.run(table)}>Show them</Button>
    </div>
  );
}
