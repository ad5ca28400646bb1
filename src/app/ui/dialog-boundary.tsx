import { Component, type ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { Dialog } from './dialog.tsx';

interface Props {
  /** Takes the broken dialog away. */
  onClose: () => void;
  children: ReactNode;
}

/** Keeps a fault in drawing a dialog from taking down the screen behind it. */
export class DialogBoundary extends Component<Props, { error: Error | undefined }> {
  override state: { error: Error | undefined } = { error: undefined };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const close = (): void => {
      this.props.onClose();
      this.setState({ error: undefined });
    };
    return (
      <Dialog title="This could not be shown" subtitle="The campaign is unharmed." onClose={close}>
        <p role="alert">{capitalised(error.message)}</p>
      </Dialog>
    );
  }
}
