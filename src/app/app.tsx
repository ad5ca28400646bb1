import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Home } from './home/home.tsx';
import { HOME, useCampaignId, usePlayersRoute } from './route.ts';
import type { Library, Session } from './storage/library.ts';
import { openLibrary } from './storage/open-library.ts';
import { TableScreen } from './table/table-screen.tsx';
import { Boundary, Problem } from './ui/problem.tsx';

const PlayersApp = lazy(async () => ({ default: (await import('./players/players-app.tsx')).PlayersApp }));

export function App(): ReactNode {
  const route = usePlayersRoute();
  return route ? (
    <Suspense>
      <PlayersApp key={route} route={route} />
    </Suspense>
  ) : (
    <GmApp />
  );
}

function GmApp(): ReactNode {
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
  useEffect(() => {
    const opening = library.open(id);
    opening.then(setSession, setSession);
    return () => void opening.then((opened) => opened.close(), setSession);
  }, [library, id]);
  if (!session) return null;
  if (!(session instanceof Error)) return <TableScreen library={library} session={session} />;
  return (
    <Problem title="This campaign will not open" error={session}>
      <a className="button" href={HOME}>
        All campaigns
      </a>
    </Problem>
  );
}
