import { download } from '../ui/download.ts';
import { complain } from '../ui/notice.tsx';
import type { TableContext } from './context.ts';

export function exportCampaign({ session, state }: TableContext): void {
  session.exportFile().then((file) => download(`${state.name}.hotzone`, file), complain);
}
