import type { LucideIcon } from 'lucide-react';
import type { TableContext } from './context.ts';

/** Something that the GM can do from anywhere. Buttons, the menu and the keyboard all read the list in actions.tsx. */
export interface Action {
  label: string;
  icon: LucideIcon;
  /** A letter, after `mod+` for Ctrl or Command, and `shift+`. */
  key?: string;
  /** The heading that it has in the menu, if it is there. */
  menu?: 'Table' | 'Files' | 'Print and copy' | 'Campaign';
  /** It is left out where it does not apply, and greyed out while it is not ready. */
  applies?: (table: TableContext) => boolean;
  isReady?: (table: TableContext) => boolean;
  run: (table: TableContext) => unknown;
}
