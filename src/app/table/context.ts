import type { LucideIcon } from 'lucide-react';
import {
  createContext,
  type Dispatch,
  type ReactNode,
  type RefObject,
  type SetStateAction,
  useContext,
} from 'react';
import type { Command } from '../../campaign/commands/schema.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import type { Intent } from '../../campaign/journal/intent.ts';
import type { State } from '../../campaign/state.ts';
import type { Square } from '../../map/game-map.ts';
import type { Library, Saving, Session } from '../storage/library.ts';

/** What fills a phone's screen. A laptop shows all three. */
export type Pane = 'party' | 'map' | 'log';

/** A request for the GM to tap a square of the map. */
export interface SquareRequest {
  prompt: string;
  /** Outlines this many squares round the pointer. */
  radius?: number;
  /** A button for another way to answer, or for a choice that goes with the answer. */
  otherwise?: ReactNode;
  /** `token` is the id of the creature that was tapped, if one was. */
  onPick: (square: Square, token?: string) => void;
}

/** Whom the HP pad is open for: creatures tapped in a list, or the tokens that are selected on the map. */
export interface HpTargets {
  ids: string[];
  from: 'list' | 'map';
  /** They were chosen with the map's keys, which go on working the map. */
  isSteering?: boolean;
  /** Their tokens are no longer selected, so the pad stays only while it holds an amount. */
  isLetGo?: boolean;
  /** Called once they have been damaged or healed, to take away a panel that would cover the next token. */
  onDone?: () => void;
}

/** The open campaign, and all that any part of the GM's screen can do. */
export interface TableContext {
  library: Library;
  session: Session;
  campaign: Campaign;
  state: State;
  saving: Saving;
  /** Both give whether it went through. A refusal is shown to the GM. */
  send: (intent: Intent) => boolean;
  run: (command: Command) => boolean;
  /** Shows a `Dialog`, in place of any other. It may be lazy. */
  open: (dialog: ReactNode) => void;
  close: () => void;
  pane: Pane;
  showPane: (pane: Pane) => void;
  squareRequest: SquareRequest | undefined;
  requestSquare: (request: SquareRequest | undefined) => void;
  hpTargets: HpTargets | undefined;
  setHpTargets: Dispatch<SetStateAction<HpTargets | undefined>>;
  /** Set by the map: gives the square that is selected, if one is. */
  chosenSquare: RefObject<(() => Square | undefined) | undefined>;
}

export const Context = createContext<TableContext | undefined>(undefined);

export function useTable(): TableContext {
  return useContext(Context)!;
}

/** Something that the GM can do from anywhere. Buttons, the menu and the keyboard all read the list in actions.tsx. */
export interface Action {
  label: string;
  /** Its label in some states, where that is another. */
  labelIn?: (state: State) => string;
  iconIn?: (state: State) => LucideIcon;
  icon: LucideIcon;
  /** A letter, after `mod+` for Ctrl or Command, and `shift+`. */
  key?: string;
  /** Its key works while a dialog is open, too. */
  worksInDialogs?: boolean;
  /** For a switch, whether it is on. */
  isOn?: (table: TableContext) => boolean;
  /** The heading that it has in the menu, if it is there. */
  menu?: 'Table' | 'Files' | 'Print and copy' | 'Campaign';
  /** It is left out where it does not apply, and greyed out while it is not ready. */
  applies?: (table: TableContext) => boolean;
  isReady?: (table: TableContext) => boolean;
  run: (table: TableContext) => unknown;
}
