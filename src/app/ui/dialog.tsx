import { X } from 'lucide-react';
import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { isSettled } from './checks.ts';
import { useKeptTyping } from './kept-typing.tsx';
import { useLeaving } from './leaving.tsx';
import './dialog.css';
import { Notice } from './notice.tsx';

export interface DialogProps {
  title: string;
  subtitle?: ReactNode;
  /** What it is about, where the title does not tell. Text that was left in it is offered back only for the same one. */
  subject?: string;
  onClose: () => void;
  /** Buttons that stay in view. A submit button here needs the `form` attribute. */
  footer?: ReactNode;
  isWide?: boolean;
  /** It takes most of the screen, at a height that does not change with its content. */
  isFull?: boolean;
  /** Set where closing would lose something, so that it takes a labelled button in the footer. */
  isSticky?: boolean;
  children: ReactNode;
}

/** No button acts on a box's old value while the box shows a new one. `formNoValidate` marks one that only leaves. */
function holdBack(event: MouseEvent<HTMLDialogElement>): void {
  const button = (event.target as Element).closest('button');
  if (!button || button.formNoValidate || button.closest('.dialog-head, .notice')) return;
  if (isSettled(event.currentTarget)) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A modal panel: centred on a laptop, and a sheet on a phone. Focus starts at any `data-autofocus` in it.
 * It asks before it closes on anything that was typed and not used, unless that lies within a `data-kept`.
 */
export function Dialog({
  title,
  subtitle,
  subject = title,
  onClose,
  footer,
  isWide,
  isFull,
  isSticky,
  children,
}: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { leave, question, dismiss } = useLeaving(ref);
  const offer = useKeptTyping(ref, subject);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]');
    // `data-autofocus="below"` is for a field under something that must be seen first.
    first?.focus({ preventScroll: first.dataset.autofocus === 'below' });
    // Closing it before it leaves the page hands focus back to what opened it.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={isFull ? 'dialog full' : isWide ? 'dialog roomy' : 'dialog'}
      aria-labelledby={titleId}
      closedby={isSticky ? 'none' : 'any'}
      onClickCapture={holdBack}
      onInput={dismiss}
      onSubmitCapture={dismiss}
      onCancel={(event) => {
        // A file picker that is dismissed also sends `cancel`.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        if (isSticky) return;
        // A browser lets a page hold back only one Escape in a row.
        if (event.cancelable) leave(onClose);
        else leave(onClose, 'discard');
      }}
    >
      <div className="dialog-head">
        <div className="grow">
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p className="soft small">{subtitle}</p>}
        </div>
        {!isSticky && <IconButton label="Close" icon={X} onClick={() => leave(onClose)} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
      {!question && offer}
      {question || <Notice />}
      {footer && <div className="dialog-foot">{footer}</div>}
    </dialog>
  );
}
