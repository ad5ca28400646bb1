import { listOf } from '../../base/words.ts';
import { download } from '../ui/download.ts';
import { complain } from '../ui/notice.tsx';
import type { TableContext } from './context.ts';

export function exportCampaign({ session, state }: TableContext): void {
  session.exportFile().then(({ file, withoutPicture }) => {
    if (withoutPicture.length === 0) return download(`${state.name}.hotzone`, file);
    // The name outlasts the notice, so that this file is not kept in place of a whole one.
    download(`${state.name} (pictures missing).hotzone`, file);
    complain(
      `This export has all of your play, but no picture for ${listOf(withoutPicture)}. Export again once the picture shows.`,
    );
  }, complain);
}
