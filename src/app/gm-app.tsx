import { type ReactNode, useEffect, useState } from 'react';
import { Refusal } from '../base/refusal.ts';
import { Home } from './home/home.tsx';
import { HOME, useCampaignId } from './route.ts';
import { loadRuleModules } from './rule-modules.ts';
import type { Library, Session } from './storage/library.ts';
import { serverBackend } from './storage/server-backend.ts';
import { libraryOn } from './storage/stored-library.ts';
import { complain } from './ui/notice.tsx';
import { Boundary, Problem } from './ui/problem.tsx';

/** By then the first screen is up. */
const QUIET_AFTER_MS = 2000;

export function GmApp(): ReactNode {
  const [library, setLibrary] = useState<Library | Error>();
  const id = useCampaignId();
  useEffect(() => void openLibrary().then(setLibrary, setLibrary), []);
  if (!library) return null;
  if (library instanceof Error) return <Problem title="Hotzone cannot start" error={library} />;
  return (
    <Boundary key={id}>
      {id ? <OpenCampaign library={library} id={id} /> : <Home library={library} />}
    </Boundary>
  );
}

function OpenCampaign({ library, id }: { library: Library; id: string }): ReactNode {
  const [session, setSession] = useState<Session | Error>();
  const [screen, setScreen] = useState<typeof import('./table/table-screen.tsx') | Error>();
  // The table's code loads while the campaign is read. React's `lazy` would hold it back behind a fallback.
  useEffect(() => void import('./table/table-screen.tsx').then(setScreen, setScreen), []);
  useEffect(() => {
    const opening = library.open(id);
    opening.then(setSession, setSession);
    return () => void opening.then((opened) => opened.close(), setSession);
  }, [library, id]);
  if (screen instanceof Error) return <Problem title="Hotzone cannot start" error={screen} />;
  if (!session) return null;
  if (!(session instanceof Error))
    return screen && <screen.TableScreen library={library} session={session} />;
  const isMissingRuleSet = session instanceof Refusal && session.code === 'missing-rule-set';
  return (
    <Problem
      title={isMissingRuleSet ? 'This campaign needs another rule set' : 'This campaign will not open'}
      error={session}
    >
      <a className="button" href={HOME}>
        All campaigns
      </a>
    </Problem>
  );
}

/** The server's campaigns when the server gave us this page, and otherwise this browser's. Never a mix. */
async function openLibrary(): Promise<Library> {
  const hasServer = document.querySelector('meta[name="hotzone-server"]') !== null;
  const backend = hasServer
    ? serverBackend()
    : (await import('./storage/browser-backend.ts')).browserBackend();
  const [store] = await Promise.all([backend, hasServer && loadServedRuleSets()]);
  // A page on plain http has no service worker. There, a part that loads on first use needs the server.
  const keepCode = (): unknown =>
    navigator.serviceWorker?.register(hasServer ? 'sw.js?server' : 'sw.js').catch(console.warn);
  if (import.meta.env.PROD) setTimeout(keepCode, QUIET_AFTER_MS);
  return libraryOn(store);
}

/** A module that fails to load is reported, and keeps no other campaign from opening. */
async function loadServedRuleSets(): Promise<void> {
  const paths: string[] = await (await fetch('rule-modules.json')).json();
  for (const path of paths) await loadRuleModules([new URL(path, location.href).href]).catch(complain);
}
