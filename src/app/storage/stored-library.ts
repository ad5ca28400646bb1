import type { Backend } from './backend.ts';
import type { Library } from './library.ts';

/** All but the list brings the commands and the journal with it, which the first screen does not need. */
export function libraryOn(backend: Backend): Library {
  const adding = (): Promise<typeof import('./new-campaigns.ts')> => import('./new-campaigns.ts');
  return {
    kind: backend.kind,
    where: backend.where,
    list: () => backend.list(),
    open: async (id) => (await import('./stored-session.ts')).StoredSession.open(backend, id),
    create: async (state) => (await adding()).create(backend, state),
    importFile: async (file) => (await adding()).importFile(backend, file),
    recover: async (id, backup) => (await adding()).recover(backend, id, backup),
    backupAhead: (id) => backend.backupAhead(id),
    dismissBackup: (id, backup) => backend.dismissBackup(id, backup),
    async remove(id) {
      const outbox = new (await import('./outbox.ts')).Outbox(id);
      await backend.remove(id);
      for (const unsaved of outbox.all()) outbox.remove(unsaved.id);
      await new (await import('./bulky-outbox.ts')).BulkyOutbox(id).remove();
    },
  };
}
