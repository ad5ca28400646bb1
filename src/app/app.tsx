import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { usePlayersRoute } from './route.ts';
import { Boundary, Problem } from './ui/problem.tsx';

type Side = ComponentType<{ route: string }>;

async function loadSide(isForPlayers: boolean): Promise<Side> {
  if (!isForPlayers) return (await import('./gm-app.tsx')).GmApp;
  // An old browser needs these before any of the players' modules runs.
  await import('./players/polyfills.ts');
  return (await import('./players/players-app.tsx')).PlayersApp;
}

/** The GM's pages or the players'. Each loads none of the other's code. */
export function App(): ReactNode {
  const route = usePlayersRoute() ?? '';
  return (
    <Boundary key={route}>
      <LoadedSide route={route} />
    </Boundary>
  );
}

/** React's `lazy` would hold the page back behind a fallback. */
function LoadedSide({ route }: { route: string }): ReactNode {
  const [loaded, setLoaded] = useState<{ Side: Side } | Error>();
  useEffect(() => void loadSide(route !== '').then((Side) => setLoaded({ Side }), setLoaded), [route]);
  if (loaded instanceof Error) return <Problem title="Hotzone cannot start" error={loaded} />;
  return loaded && <loaded.Side route={route} />;
}
