import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BackupAhead } from '../../campaign/save/listing.ts';
import { showCampaign } from '../route.ts';
import type { Library } from '../storage/library.ts';
import { Button } from '../ui/button.tsx';
import { complain } from '../ui/notice.tsx';
import { whenSaved } from './where-saved.ts';

interface Props {
  library: Library;
  id: string;
  backup: BackupAhead;
  onDismissed: () => void;
}

/** Says that a backup holds play which a campaign lacks, as when a sync tool has put back an older save. */
export function BackupOffer({ library, id, backup, onDismissed }: Props): ReactNode {
  return (
    <div className="notice backup-offer" role="alert">
      <History />
      <p className="grow">
        A backup from {whenSaved(backup.savedAt)} reaches further than this save, which may be an older copy.
        The backup is kept either way.
      </p>
      <Button onClick={() => library.recover(id, backup.name).then(showCampaign, complain)}>
        Open the backup
      </Button>
      <Button onClick={() => library.dismissBackup(id, backup.name).then(onDismissed, complain)}>
        Stay with this save
      </Button>
    </div>
  );
}
