import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { Button } from '../ui/button.tsx';
import { useTable } from './context.ts';
import { exportCampaign } from './export-campaign.ts';

export function SaveWarning(): ReactNode {
  const table = useTable();
  if (table.saving.status !== 'failed') return null;
  return (
    <div className="notice save-warning" role="alert">
      <TriangleAlert />
      <p className="grow">Not saved. {capitalised(table.saving.reason)}</p>
      <Button onClick={() => exportCampaign(table)}>Export</Button>
    </div>
  );
}
