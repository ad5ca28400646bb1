import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** The files in src/app with which each screen starts. */
const SCREENS = {
  start: ['main.tsx'],
  home: ['gm-app.tsx'],
  players: ['players/players-app.tsx'],
  table: [
    'table/table-screen.tsx',
    'storage/stored-session.ts',
    '../campaign/save/read-save.ts',
    'players/host.ts',
  ],
  map: ['map/map-editor.tsx', 'fight/hp-pad.tsx'],
};

type Screen = keyof typeof SCREENS;

const loaded = new Map<Screen, Set<string>>();

/** A screen's first files, and all that they import at once. */
function modulesOf(screen: Screen, graph: Rolldown.ChunkingContext): Set<string> {
  if (!loaded.has(screen)) {
    const ids = new Set(SCREENS[screen].map((file) => normalizePath(resolve('src/app', file))));
    for (const id of ids) for (const imported of graph.getModuleInfo(id)!.importedIds) ids.add(imported);
    loaded.set(screen, ids);
  }
  return loaded.get(screen)!;
}

/**
 * Names the file that a module is bundled into. Left to itself, the bundler makes one for each
 * set of dialogs that share a module, and opening a campaign takes some sixty requests.
 */
export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  // Each screen imports all the icons through one index, so they cannot be told apart here.
  if (id.includes('/lucide-react/')) return 'icons';
  const isOn = (screen: Screen): boolean => modulesOf(screen, graph).has(id);
  const first = (['start', 'home', 'table', 'map'] as const).find(isOn);
  if (!first || first === 'start') return undefined;
  return isOn('players') ? `${first}-and-players` : first;
}
