import type { System } from '../../rules/types.ts';
import type { State } from '../state.ts';

/** A backup that holds play which its campaign's save lacks. */
export interface BackupAhead {
  name: string;
  savedAt: number;
}

/** A saved campaign, as a list shows it. */
export interface Listing {
  id: string;
  name: string;
  system?: System;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Why it will not open, and where it and its backups are. */
  problem?: string;
  /** With a problem: whether there is a good backup to recover it from. */
  canRecover?: boolean;
  backupAhead?: BackupAhead | undefined;
}

export function listingOf(id: string, { name, rules }: State, savedAt: number): Listing {
  return { id, name, system: rules.system, savedAt };
}
