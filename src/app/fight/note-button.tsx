import { NotebookPen } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useTable } from '../table/context.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';

const NoteDialog = lazy(async () => ({ default: (await import('./note-dialog.tsx')).NoteDialog }));

export function NoteButton({ ids, ...rest }: ButtonProps & { ids: string[] }): ReactNode {
  const { open } = useTable();
  return <Button icon={NotebookPen} onClick={() => open(<NoteDialog ids={ids} />)} {...rest} />;
}
