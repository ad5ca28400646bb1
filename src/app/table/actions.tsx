import {
  ClipboardCopy,
  ClipboardPaste,
  Download,
  Eye,
  FastForward,
  Hourglass,
  ImageDown,
  ListOrdered,
  Map as MapIcon,
  Menu,
  MonitorOff,
  Percent,
  Play,
  Printer,
  Radiation,
  Redo2,
  Settings,
  Sheet,
  Shield,
  Skull,
  SunMoon,
  Tv,
  Undo2,
  UserPlus,
  Users,
  Wrench,
} from 'lucide-react';
import { canCarryOn } from '../../campaign/journal/long-wait.ts';
import { isInParty } from '../../campaign/players/party-sight.ts';
import { onePace, tablePace } from '../../campaign/table-pace.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import { AddDialog } from '../dialogs/add-dialog.tsx';
import { MenuDialog } from '../dialogs/menu-dialog.tsx';
import { SourceDialog } from '../dialogs/source-dialog.tsx';
import { carryOn } from '../dialogs/summary-dialog.tsx';
import { WaitDialog } from '../dialogs/wait-dialog.tsx';
import { onward } from '../fight/onward.ts';
import { GearDialog } from '../gear/gear-dialog.tsx';
import type { Printable } from '../print/print.tsx';
import { openSecondScreen } from '../route.ts';
import { complain } from '../ui/notice.tsx';
import { sourceIcon } from '../ui/source-icon.ts';
import { switchTheme } from '../ui/theme.ts';
import type { Action, TableContext } from './context.ts';
import { exportCampaign } from './export-campaign.ts';
import { gameActions } from './game-actions.tsx';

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

/** Hotzone's actions and the game's. Where two have one key, Hotzone's comes first and keeps it. */
export function allActions(rules: Rules): Action[] {
  const own = Object.values(ACTIONS);
  const isFree = (key: string | undefined): boolean => own.every((action) => action.key !== key);
  return [
    ...own,
    ...gameActions(rules).map((action) => (isFree(action.key) ? action : { ...action, key: undefined })),
  ];
}

function openMenu({ state, open }: TableContext): void {
  open(<MenuDialog offered={allActions(state.rules)} />);
}

const actions = {
  round: {
    label: 'Next round',
    labelIn: (state) => onward(state).label,
    icon: Play,
    key: 'n',
    run: ({ run, state }) => run(onward(state).command),
  },
  preview: {
    label: 'Preview',
    icon: Eye,
    key: 'p',
    run: ({ send, state }) => send({ type: 'command', command: onePace(tablePace(state)), preview: true }),
  },
  wait: { label: 'Skip time', icon: Hourglass, key: 't', run: ({ open }) => open(<WaitDialog />) },
  carryOn: {
    label: 'Carry on',
    icon: FastForward,
    applies: ({ campaign, state }) => canCarryOn(campaign.timeline, state),
    run: carryOn,
  },
  source: {
    label: 'Source',
    icon: Radiation,
    iconIn: ({ rules }) => sourceIcon(rules),
    key: 's',
    run: ({ open }) => open(<SourceDialog />),
  },
  monster: {
    label: 'Monster',
    icon: Skull,
    key: 'e',
    run: loading(
      () => import('../fight/monster-dialog.tsx'),
      ({ MonsterDialog }, { open }) => open(<MonsterDialog />),
    ),
  },
  turns: {
    label: 'Turns',
    icon: ListOrdered,
    key: 'i',
    run: loading(
      () => import('../fight/turns-dialog.tsx'),
      ({ TurnsDialog }, { open }) => open(<TurnsDialog />),
    ),
  },
  gear: { label: 'Gear', icon: Shield, key: 'g', run: ({ open }) => open(<GearDialog />) },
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
  deadly: {
    label: 'Is tonight too deadly?',
    icon: Skull,
    menu: 'Table',
    run: loading(
      () => import('../odds/outing-dialog.tsx'),
      ({ OutingDialog }, { open }) => open(<OutingDialog />),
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
  blank: {
    label: 'Blank the screens',
    icon: MonitorOff,
    key: 'b',
    menu: 'Table',
    worksInDialogs: true,
    isOn: ({ campaign }) => campaign.preferences.blank === true,
    run: ({ send, campaign }) =>
      send({ type: 'prefer', preferences: { blank: !campaign.preferences.blank } }),
  },
  printSlips: {
    ...printing('Print status slips', 'slips'),
    applies: ({ state }) => state.creatures.some(isInParty),
  },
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
  copyForPlayers: {
    label: 'Copy for players',
    icon: ClipboardCopy,
    key: 'c',
    menu: 'Print and copy',
    run: loading(
      () => import('../print/copy-log.ts'),
      ({ copyForPlayers }, { campaign }) => copyForPlayers(campaign),
    ),
  },
  build: {
    label: 'Change the hazard',
    icon: Wrench,
    menu: 'Campaign',
    applies: ({ state }) => ruleSetOf(state.rules).builder !== undefined,
    run: loading(
      () => import('../builder/campaign-builder.tsx'),
      ({ CampaignBuilder }, { open }) => open(<CampaignBuilder />),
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
