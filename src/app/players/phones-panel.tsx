import copy from 'copy-to-clipboard';
import { Ban, Copy, Wifi, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { renderSVG } from 'uqr';
import { plural } from '../../base/words.ts';
import { playersLink, type SharingStatus } from '../../campaign/players/phone.ts';
import { gmKey } from '../storage/server-backend.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Group } from '../ui/field.tsx';
import { announce, complain } from '../ui/notice.tsx';
import { putOnShow, revokeLink, sharingStatus, startSharing, stopSharing } from './sharing.ts';

const POLL_MS = 1500;

interface Sharing {
  /** Null while Hotzone is not shared, and undefined until that is known. */
  status: SharingStatus | null | undefined;
  /** Shows what one of the controls has done. */
  act: (work: Promise<SharingStatus | null>) => void;
}

export function useSharing(): Sharing {
  const { library } = useTable();
  const [status, setStatus] = useState<Sharing['status']>(library.kind === 'server' ? undefined : null);
  useEffect(() => {
    if (library.kind !== 'server') return;
    // A server that has stopped is not sharing, and the GM is told of that elsewhere.
    const poll = (): void => void sharingStatus().then(setStatus, () => setStatus(null));
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  }, [library]);
  return { status, act: (work) => void work.then(setStatus, complain) };
}

export function PhonesPanel({ status, act }: Sharing): ReactNode {
  const { library, session } = useTable();
  return (
    <Group title="Phones">
      {status && <Links status={status} act={act} />}
      {status === null && (
        <>
          <p>
            Each player can follow their character, and roll for it, on their own phone. That needs no account
            and no internet, only the same Wi-Fi.
          </p>
          {library.kind === 'server' ? (
            <>
              <Button look="primary" icon={Wifi} onClick={() => act(startSharing(session.id))}>
                Share with phones
              </Button>
              <p className="soft small">
                This opens Hotzone to the network that you are on, so use one that you trust. Your firewall
                may ask first.
              </p>
            </>
          ) : (
            <>
              <p>
                A web page cannot serve phones. Export this campaign, and import it into the Hotzone program,
                started like this:
              </p>
              <code className="players-link">hotzone --share</code>
            </>
          )}
        </>
      )}
    </Group>
  );
}

function Links({ status, act }: { status: SharingStatus; act: Sharing['act'] }): ReactNode {
  const { session } = useTable();
  const { key, hosts, campaign, phones } = status;
  const [chosen, setHost] = useState<string>();
  const [showsOwn, setShowsOwn] = useState(false);
  const [isRevoking, setRevoking] = useState(false);
  const origin = `http://${chosen ?? hosts[0] ?? location.hostname}:${location.port || 80}`;
  const link = playersLink(origin, key);
  const revoke = (): void => {
    setRevoking(!isRevoking);
    if (isRevoking) act(revokeLink());
  };
  return (
    <>
      {campaign !== session.id && (
        <>
          <p>This link is showing another campaign.</p>
          <Button look="primary" onClick={() => act(putOnShow(session.id, true))}>
            Show this campaign on phones
          </Button>
        </>
      )}
      {hosts.length === 0 && <p>This computer is on no network, so no phone can reach it yet.</p>}
      <ScannedLink label="Players’ link" link={link} />
      {hosts.length > 1 && (
        <Choice
          label="If phones cannot connect, try another of this computer’s addresses"
          options={hosts.map((host) => [host, host])}
          onChange={({ target }) => setHost(target.value)}
        />
      )}
      <div className="row">
        <Button
          icon={Copy}
          onClick={() => copy(link).then((isCopied) => isCopied && announce('The link is copied.'))}
        >
          Copy
        </Button>
        <Button icon={Ban} onClick={revoke} onBlur={() => setRevoking(false)}>
          {isRevoking ? 'Cut off every phone?' : 'Revoke'}
        </Button>
        <Button icon={WifiOff} onClick={() => act(stopSharing())}>
          Stop sharing
        </Button>
      </div>
      <p className="soft small">{plural(phones, 'phone')} connected</p>
      <details onToggle={({ currentTarget }) => setShowsOwn(currentTarget.open)}>
        <summary className="soft">Run the table from your own phone</summary>
        {showsOwn && (
          <div className="stack">
            <p>Keep this one from the players: it opens everything.</p>
            <ScannedLink label="GM’s link" link={`${origin}/?key=${gmKey()}${location.hash}`} />
          </div>
        )}
      </details>
    </>
  );
}

function ScannedLink({ label, link }: { label: string; link: string }): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3, pixelSize: 1 }))}`;
  return (
    <>
      <img className="players-code" src={picture} alt={`${label}, as a QR code`} />
      <a className="players-link" href={link} target="_blank" rel="noreferrer" title={label}>
        {link}
      </a>
    </>
  );
}
