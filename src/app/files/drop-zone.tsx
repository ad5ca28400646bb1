import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Library } from '../storage/library.ts';
import { DialogBoundary } from '../ui/dialog-boundary.tsx';
import { importDropped, importFiles, PASTED, receiveFiles } from './inbox.ts';
import './drop-zone.css';

const Importer = lazy(async () => ({ default: (await import('./importer.tsx')).Importer }));

/** Takes what is dropped or pasted anywhere on the screen. What comes during an import joins it. */
export function DropZone({ library }: { library: Library }): ReactNode {
  const [all, setAll] = useState<File[]>([]);
  // Counting those that are done with loses none that arrives just as an import ends.
  const [done, setDone] = useState(0);
  const files = all.slice(done);
  const finish = (): void => setDone(all.length);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    receiveFiles((more) => setAll((earlier) => [...earlier, ...more]));
    let depth = 0;
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'dragenter') depth++;
      if (event.type === 'dragleave') depth = Math.max(0, depth - 1);
      if (event.type === 'drop') {
        depth = 0;
        importDropped([...event.dataTransfer.files]);
      }
      setOver(depth > 0);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!clipboardData || (target as Element).matches?.('input, textarea')) return;
      const text = clipboardData.getData('text/plain');
      // A spreadsheet also copies a picture of its cells.
      if (clipboardData.files.length > 0 && !text.includes('\t')) importDropped([...clipboardData.files]);
      else if (/[\t\r\n]/.test(text.trim())) importFiles([new File([text], PASTED)]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);
  return (
    <>
      {isOver &&
        createPortal(
          <div className="files-drop">Drop a map, a picture, a party or a campaign</div>,
          // Only what is inside an open dialog lies above it. The GM's oldest browsers have no popovers.
          document.querySelector('dialog[open]') ?? document.body,
        )}
      <DialogBoundary onClose={finish}>
        <Suspense>
          {files.length > 0 && <Importer key={done} library={library} files={files} onDone={finish} />}
        </Suspense>
      </DialogBoundary>
    </>
  );
}
