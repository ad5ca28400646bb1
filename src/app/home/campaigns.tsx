import { Trash2, Upload } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { quote } from '../../base/words.ts';
import { findRuleSet } from '../../rules/registry.ts';
import { importFiles } from '../files/inbox.ts';
import { campaignLink, showCampaign } from '../route.ts';
import type { Library, Listing } from '../storage/library.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { complain } from '../ui/notice.tsx';
import { BackupOffer } from './backup-offer.tsx';
import { whenSaved, whereSaved } from './where-saved.ts';

export function Campaigns({ library }: { library: Library }): ReactNode {
  const [listings, setListings] = useState<Listing[]>();
  const [doomed, setDoomed] = useState<Listing>();
  const refresh = useCallback(() => void library.list().then(setListings, complain), [library]);
  useEffect(refresh, [refresh]);
  const remove = ({ id }: Listing): void => {
    setDoomed(undefined);
    library.remove(id).then(refresh, complain);
  };
  return (
    <section className="stack campaigns" aria-labelledby="campaigns-title">
      <div className="row">
        <h2 id="campaigns-title" className="grow">
          Your campaigns
        </h2>
        <FileButton icon={Upload} multiple onFiles={importFiles}>
          Import
        </FileButton>
      </div>
      {listings?.length === 0 && (
        <p className="soft">None yet. Start one, or drop in a map, a party or a campaign file.</p>
      )}
      <ul className="stack">
        {listings
          ?.toSorted((a, b) => b.savedAt - a.savedAt)
          .map((listing) => (
            <li key={listing.id} className="row">
              <a className="button tile grow" href={campaignLink(listing.id)}>
                <span>
                  {listing.name} <small>{listing.problem ?? describe(listing)}</small>
                </span>
              </a>
              {listing.canRecover && (
                <Button onClick={() => library.recover(listing.id).then(showCampaign, complain)}>
                  Open its backup
                </Button>
              )}
              <IconButton label={`Delete ${listing.name}`} icon={Trash2} onClick={() => setDoomed(listing)} />
              {listing.backupAhead && (
                <BackupOffer
                  library={library}
                  id={listing.id}
                  backup={listing.backupAhead}
                  onDismissed={refresh}
                />
              )}
            </li>
          ))}
      </ul>
      <p className="soft small">{whereSaved(library)}</p>
      {doomed && (
        <Dialog
          title={`Delete ${doomed.name}?`}
          onClose={() => setDoomed(undefined)}
          footer={
            <>
              <Button look="primary" onClick={() => setDoomed(undefined)}>
                Keep it
              </Button>
              <Button onClick={() => remove(doomed)}>Delete</Button>
            </>
          }
        >
          <p>
            {library.kind === 'server'
              ? 'It moves to the trash folder, inside the data folder.'
              : 'It cannot be brought back, unless you have exported it.'}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function describe({ system, savedAt }: Listing): string {
  const played = whenSaved(savedAt);
  return system
    ? `${findRuleSet(system)?.label ?? `Needs the rule set ${quote(system)}`} · ${played}`
    : played;
}
