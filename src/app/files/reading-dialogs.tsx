import type { ReactNode } from 'react';
import { capitalised, plural } from '../../base/words.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Progress, Reading } from './reading.ts';

interface ProgressProps {
  file: File;
  progress: Progress | undefined;
  canCancel?: boolean;
  onClose: () => void;
}

export function ProgressDialog({ file, progress, canCancel, onClose }: ProgressProps): ReactNode {
  return (
    <Dialog
      title="Importing"
      subtitle={`${file.name}${file.size > 1e6 ? ` · ${Math.round(file.size / 1e6)} MB` : ''}`}
      onClose={onClose}
      footer={canCancel && <Button onClick={onClose}>Cancel</Button>}
    >
      <label className="stack">
        <span role="status">{progress?.activity ?? 'Reading'}…</span>
        <progress className="files-progress" value={progress?.done} />
      </label>
    </Dialog>
  );
}

interface RefusalProps {
  refused: Reading<'refused'>[];
  /** How many files came with them and are fine. */
  others: number;
  onGoOn: () => void;
  onClose: () => void;
}

export function RefusalDialog({ refused, others, onGoOn, onClose }: RefusalProps): ReactNode {
  return (
    <Dialog
      title={`${refused.length > 1 ? 'These files' : 'This file'} cannot be imported`}
      subtitle="Nothing has changed."
      onClose={onClose}
      footer={
        <Button look="primary" data-autofocus onClick={onGoOn}>
          {others > 0 ? `Go on with ${plural(others, 'other file')}` : 'OK'}
        </Button>
      }
    >
      {refused.map(({ file, reason }, index) => (
        <p key={index} role="alert">
          <b>{file.name}:</b> {capitalised(reason)}
        </p>
      ))}
    </Dialog>
  );
}

export function Sentences({ title, sentences }: { title: string; sentences: string[] }): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <section className="stack">
      <h3 className="caption">{title}</h3>
      <ul className="files-sentences">
        {sentences.map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
