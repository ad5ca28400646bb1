import { Component, type ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { Button } from './button.tsx';

/** A whole screen that says what went wrong. */
export function Problem({
  title,
  error,
  children,
}: {
  title: string;
  error: Error;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="problem stack">
      <h1>{title}</h1>
      <p role="alert">{capitalised(error.message)}</p>
      <div className="row">
        <Button look="primary" onClick={() => location.reload()}>
          Try again
        </Button>
        {children}
      </div>
    </main>
  );
}

interface BoundaryProps {
  /** What else the GM can do from the broken screen. */
  rescue?: ReactNode;
  children: ReactNode;
}

/** Keeps a fault in drawing from leaving a blank page. */
export class Boundary extends Component<BoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Problem title="This screen could not be drawn" error={error}>
        {this.props.rescue}
      </Problem>
    );
  }
}
