import fc from 'fast-check';
import { expect, test } from 'vitest';
import { libraryOn } from '../src/app/storage/stored-library.ts';
import { unpackCampaign } from '../src/app/storage/unpack-campaign.ts';
import { newCampaign } from '../src/campaign/journal/campaign.ts';
import { DataFolder } from '../src/server/data-folder.ts';
import { startingState, unlessRefused } from './support/arbitraries.ts';
import { folderBackend, settled, stubBrowser, temporaryFolder } from './support/folder-backend.ts';
import { contentsOf, intentFor, moves, played } from './support/moves.ts';

test.each(['under', 'labyrinth-lord'])(
  '%s: saving, reloading and exporting change nothing',
  async (system) => {
    stubBrowser();
    const upsets = fc.constantFrom('none', 'none', 'save', 'reload', 'reload unsaved', 'restart', 'export');
    const script = fc.array(fc.tuple(moves(system), upsets), { minLength: 10, maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(script, async (steps) => {
      const folder = temporaryFolder();
      let library = libraryOn(folderBackend(new DataFolder(folder)));
      let twin = newCampaign(startingState(system));
      let session = await library.create(twin.state);
      for (const [move, upset] of [...steps, [{ type: 'undo' }, 'restart']]) {
        const intent = intentFor(twin, move);
        twin = unlessRefused(() => played(twin, intent)) ?? twin;
        unlessRefused(() => session.send(intent));
        if (upset === 'none') continue;
        if (upset !== 'reload unsaved') await settled(session);
        if (upset !== 'save') {
          const old = session;
          old.close();
          if (upset === 'restart') library = libraryOn(folderBackend(new DataFolder(folder)));
          session = await (upset === 'export'
            ? library.importFile(await unpackCampaign((await old.exportFile()).file))
            : library.open(old.id));
          await settled(old, session);
        }
        expect(session.snapshot().saving).toEqual({ status: 'saved' });
        expect(contentsOf(session.snapshot().campaign)).toEqual(contentsOf(twin));
      }
    });
    await fc.assert(property, { numRuns: 25 });
  },
);
