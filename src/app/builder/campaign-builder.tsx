import type { ReactNode } from 'react';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Builder } from './builder.tsx';

/** Changes the open campaign's hazard. */
export function CampaignBuilder(): ReactNode {
  const { session, state, run, close } = useTable();
  return (
    <Builder
      game={ruleSetOf(state.rules)}
      campaign={{ id: session.id, state }}
      onUse={(_, command) => {
        const isDone = run(command);
        if (isDone) close();
        return isDone;
      }}
      onClose={close}
    />
  );
}
