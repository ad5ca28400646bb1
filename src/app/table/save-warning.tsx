import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { asSentence } from '../../base/words.ts';
import type { BackupAhead } from '../../campaign/save/listing.ts';
import { BackupOffer } from '../home/backup-offer.tsx';
import { Button } from '../ui/button.tsx';
import { BlankBanner } from './blank-banner.tsx';
import { useTable } from './context.ts';
import { exportCampaign } from './export-campaign.ts';

export function SaveWarning(): ReactNode {
  const table = useTable();
  const { library, session, saving } = table;
  const [backup, setBackup] = useState<BackupAhead>();
  const [dismissals, setDismissals] = useState(0);
  const hasFailed = saving.status === 'failed';
  // It asks again when saving fails, as that is how a save that is replaced in mid-game first shows.
  useEffect(() => {
    // A server that does not answer is reported when there is something to save.
    library.backupAhead(session.id).then(setBackup, () => {});
  }, [library, session, hasFailed, dismissals]);
  return (
    <div className="save-warning">
      {hasFailed && (
        <div className="notice" role="alert">
          <TriangleAlert />
          <p className="grow">Not saved. {asSentence(saving.reason)}</p>
          <Button onClick={() => exportCampaign(table)}>Export</Button>
        </div>
      )}
      <BlankBanner />
      {backup && (
        <BackupOffer
          library={library}
          id={session.id}
          backup={backup}
          onDismissed={() => setDismissals(dismissals + 1)}
        />
      )}
    </div>
  );
}
