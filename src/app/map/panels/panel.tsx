import { Trash2, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';

interface PanelProps {
  label: string;
  /** Its first row, beside the buttons that delete and close. */
  head: ReactNode;
  onDelete?: () => boolean;
  onClose: () => void;
  closeLabel?: string;
  children?: ReactNode;
}

/** A small card that floats over the map. */
export function Panel({
  label,
  head,
  onDelete,
  onClose,
  closeLabel = 'Close',
  children,
}: PanelProps): ReactNode {
  return (
    <section className="map-panel board-plate" aria-label={label}>
      <div className="map-panel-head">
        {head}
        {onDelete && <IconButton label="Delete" icon={Trash2} onClick={() => onDelete() && onClose()} />}
        <IconButton label={closeLabel} icon={X} onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

export function Words({ title, children }: { title: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <p className="map-words">
      <strong>{title}</strong> {children && <small>{children}</small>}
    </p>
  );
}

export function Switch({ on, ...rest }: ComponentProps<typeof Button> & { on: boolean }): ReactNode {
  return <Button aria-pressed={on} {...rest} />;
}
