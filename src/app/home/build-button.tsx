import { Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { newState, type State } from '../../campaign/state.ts';
import type { Game } from '../../rules/game.ts';
import type { Rules } from '../../rules/types.ts';
import { Button } from '../ui/button.tsx';
import { complain } from '../ui/notice.tsx';
import { campaignNameFor } from './campaign-name.ts';

interface BuildButtonProps {
  game: Game;
  /** Gives whether the campaign was made. */
  start: (make: (seed: number) => State) => Promise<boolean>;
}

/** Stands in for "New campaign" where the GM first builds the hazard. The form's code loads on first use. */
export function BuildButton({ game, start }: BuildButtonProps): ReactNode {
  const [loaded, setLoaded] = useState<typeof import('../builder/builder.tsx')>();
  const use = (rules: Rules): Promise<boolean> => {
    const { system, rulings, numbers } = rules;
    const name = campaignNameFor(rules);
    return start((seed) => newState({ rules: system, seed, name, rulings, numbers }));
  };
  return (
    <>
      <Button icon={Wrench} onClick={() => import('../builder/builder.tsx').then(setLoaded, complain)}>
        <span>
          Build<span className="if-roomy"> a hazard</span>
        </span>
      </Button>
      {/* Inside the card, the card's styles would reach into the dialog. */}
      {loaded &&
        createPortal(
          <loaded.Builder game={game} onUse={use} onClose={() => setLoaded(undefined)} />,
          document.body,
        )}
    </>
  );
}
