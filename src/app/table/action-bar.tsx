import type { ReactNode } from 'react';
import { ActionButton } from './action-button.tsx';

export function ActionBar(): ReactNode {
  return (
    <footer className="action-bar">
      <div className="hazards">
        <ActionButton id="source" />
        <ActionButton id="nuke" />
        <ActionButton id="hit" />
        <ActionButton id="wait" />
        <ActionButton id="odds" />
      </div>
      <div className="onward">
        <ActionButton id="carryOn" />
        <ActionButton id="flee" />
        <ActionButton id="preview" className="preview" />
        <ActionButton id="round" look="primary" />
      </div>
    </footer>
  );
}
