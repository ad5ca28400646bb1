import {
  Bomb,
  ClipboardCopy,
  ClipboardPaste,
  Download,
  Eye,
  FastForward,
  Footprints,
  Hourglass,
  ImageDown,
  Map as MapIcon,
  Menu,
  Percent,
  Play,
  Printer,
  Radiation,
  Redo2,
  Settings,
  Sheet,
  SunMoon,
  Tv,
  Undo2,
  UserPlus,
  Users,
  Zap,
} from 'lucide-react';
import { canFlee } from '../../campaign/commands/movement.ts';
import { ONE_ROUND } from '../../campaign/commands/wait.ts';
import { ExposureReader } from '../../campaign/exposure.ts';
import { carryOnCommand, latestWait } from '../../campaign/journal/long-wait.ts';
import { isDown } from '../../rules/body.ts';
import { AddDialog } from '../dialogs/add-dialog.tsx';
import { startBlast } from '../dialogs/blast-dialog.tsx';
import { HitDialog } from '../dialogs/hit-dialog.tsx';
import { MenuDialog } from '../dialogs/menu-dialog.tsx';
import { SourceDialog } from '../dialogs/source-dialog.tsx';
import { WaitDialog } from '../dialogs/wait-dialog.tsx';
import { ask } from '../odds/ask.ts';
import type { Printable } from '../print/print.tsx';
import { openSecondScreen } from '../route.ts';
import { complain } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import type { Action } from './action.ts';
import type { TableContext } from './context.ts';
import { exportCampaign } from './export-campaign.ts';

/** Plays one round of flight. If the table moves on while the ways are being found, they are found again. */
async function flee(table: TableContext): Promise<void> {
  const { state } = table.session.snapshot().campaign;
  const command = await ask(state, 'fleeCommand', []);
  if (table.session.snapshot().campaign.state === state) table.run(command);
  else await flee(table);
}

function anyoneCanFlee({ state }: TableContext): boolean {
  if (state.creatures.some(canFlee)) return true;
  if (!state.sources.some(({ fallout, on, spot }) => fallout && on && spot?.scene === state.shown))
    return false;
  const exposures = new ExposureReader(state);
  return state.creatures.some(
    (each) => each.token?.scene === state.shown && !isDown(each) && exposures.felt(each) > 0,
  );
}

/** An action whose code is fetched when it is first used. */
function loading<Module>(
  load: () => Promise<Module>,
  use: (module: Module, table: TableContext) => unknown,
): Action['run'] {
  return (table) =>
    load()
      .then((module) => use(module, table))
      .catch(complain);
}

function printing(label: string, what: Printable): Action {
  const run = loading(
    () => import('../print/print.tsx'),
    ({ print }, table) => print(what, table.campaign),
  );
  return { label, icon: Printer, menu: 'Print and copy', run };
}

function openMenu({ open }: TableContext): void {
  open(<MenuDialog offered={Object.values(ACTIONS)} />);
}

const actions = {
  round: { label: 'Next round', icon: Play, key: 'n', run: ({ run }) => run(ONE_ROUND) },
  preview: {
    label: 'Preview',
    icon: Eye,
    key: 'p',
    run: ({ send }) => send({ type: 'command', command: ONE_ROUND, preview: true }),
  },
  wait: { label: 'Skip time', icon: Hourglass, key: 't', run: ({ open }) => open(<WaitDialog />) },
  carryOn: {
    label: 'Carry on',
    icon: FastForward,
    applies: ({ campaign }) => (latestWait(campaign)?.left ?? 0) > 0,
    run: ({ campaign, run }) => run(carryOnCommand(latestWait(campaign)!)),
  },
  source: { label: 'Source', icon: Radiation, key: 's', run: ({ open }) => open(<SourceDialog />) },
  nuke: {
    label: 'Nuke',
    icon: Bomb,
    applies: ({ state }) => state.rules.system === 'under',
    run: startBlast,
  },
  flee: {
    label: 'Flee',
    icon: Footprints,
    key: 'f',
    applies: anyoneCanFlee,
    run: (table) => flee(table).catch(complain),
  },
  hit: {
    label: 'Hit',
    icon: Zap,
    key: 'h',
    applies: ({ state }) => state.rules.system === 'labyrinth-lord',
    run: ({ open }) => open(<HitDialog />),
  },
  odds: {
    label: 'Odds',
    icon: Percent,
    key: 'o',
    run: loading(
      () => import('../odds/odds-dialog.tsx'),
      ({ OddsDialog }, { open }) => open(<OddsDialog />),
    ),
  },
  add: { label: 'Add character', icon: UserPlus, key: 'a', run: ({ open }) => open(<AddDialog />) },
  undo: {
    label: 'Undo',
    icon: Undo2,
    key: 'mod+z',
    isReady: ({ campaign }) => campaign.undo !== null,
    run: ({ send }) => send({ type: 'undo' }),
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    key: 'mod+shift+z',
    isReady: ({ campaign }) => campaign.redo !== null,
    run: ({ send }) => send({ type: 'redo' }),
  },
  menu: { label: 'Menu', icon: Menu, key: '?', run: openMenu },
  maps: {
    label: 'Maps',
    icon: MapIcon,
    key: 'm',
    menu: 'Table',
    run: loading(
      () => import('../files/maps-dialog.tsx'),
      ({ MapsDialog }, { open }) => open(<MapsDialog />),
    ),
  },
  importParty: {
    label: 'Import party',
    icon: ClipboardPaste,
    menu: 'Files',
    run: loading(
      () => import('../files/party-dialog.tsx'),
      ({ PasteDialog }, { open }) => open(<PasteDialog />),
    ),
  },
  exportParty: {
    label: 'Export party as CSV',
    icon: Sheet,
    menu: 'Files',
    applies: ({ state }) => state.creatures.length > 0,
    run: loading(
      () => import('../files/export-party.ts'),
      ({ exportParty }, { state }) => exportParty(state),
    ),
  },
  exportMap: {
    label: 'Export or print map',
    icon: ImageDown,
    menu: 'Files',
    applies: ({ state }) => state.shown !== null,
    run: loading(
      () => import('../files/export-dialog.tsx'),
      ({ ExportDialog }, { open }) => open(<ExportDialog />),
    ),
  },
  players: {
    label: 'Players',
    icon: Users,
    menu: 'Table',
    run: loading(
      () => import('../players/players-dialog.tsx'),
      ({ PlayersDialog }, { open }) => open(<PlayersDialog />),
    ),
  },
  screen: {
    label: 'Second screen',
    icon: Tv,
    menu: 'Table',
    run: ({ session }) => openSecondScreen(session),
  },
  printSlips: printing('Print status slips', 'slips'),
  printRules: printing('Print rules card', 'rules'),
  printLog: printing('Print log', 'log'),
  copyLog: {
    label: 'Copy log as Markdown',
    icon: ClipboardCopy,
    menu: 'Print and copy',
    run: loading(
      () => import('../print/copy-log.ts'),
      ({ copyLog }, { campaign }) => copyLog(campaign),
    ),
  },
  settings: {
    label: 'Rules and settings',
    icon: Settings,
    menu: 'Campaign',
    run: loading(
      () => import('../settings/settings-dialog.tsx'),
      ({ SettingsDialog }, { open }) => open(<SettingsDialog />),
    ),
  },
  export: { label: 'Export campaign', icon: Download, menu: 'Campaign', run: exportCampaign },
  theme: { label: 'Light or dark', icon: SunMoon, menu: 'Campaign', run: switchTheme },
} satisfies Record<string, Action>;

export type ActionId = keyof typeof actions;
export const ACTIONS: Record<ActionId, Action> = actions;
