import { Play, Plus, Radiation, SunMoon } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { newState, type State } from '../../campaign/state.ts';
import { levelLooks } from '../../formats/level-looks.ts';
import { SYSTEM_LABELS, SYSTEMS, type System } from '../../rules/rules.ts';
import { DropZone } from '../files/drop-zone.tsx';
import { showCampaign } from '../route.ts';
import type { Library } from '../storage/library.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { complain, Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import { Campaigns } from './campaigns.tsx';
import { exampleState } from './examples.ts';
import { randomSeed } from './seed.ts';
import './home.css';

const BLURBS: Record<System, string> = {
  under: 'Four levels of radiation that spread round walls and hit harder each round, and nuclear blasts.',
  'labyrinth-lord':
    'A house rule for radiation sickness: a save for every die, ten symptoms, and weeks to recover.',
};

export function Home({ library }: { library: Library }): ReactNode {
  useEffect(() => {
    document.title = 'Hotzone';
  }, []);
  // A double tap makes one campaign.
  const isStarting = useRef(false);
  const start = (state: State): void => {
    if (isStarting.current) return;
    isStarting.current = true;
    library.create(state).then(showCampaign, (error) => {
      isStarting.current = false;
      complain(error);
    });
  };
  return (
    <div className="home">
      <header>
        <div className="row">
          <Radiation />
          <h1 className="grow">Hotzone</h1>
          <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        </div>
        <p className="soft">It counts the squares, rolls the dice and keeps the timers. You run the game.</p>
        <div className="ramp" aria-hidden>
          {levelLooks(4).map(({ colour }) => (
            <span key={colour} style={{ background: colour }} />
          ))}
        </div>
      </header>
      <main>
        <div className="rule-sets">
          {SYSTEMS.map((system) => (
            <section key={system} aria-label={SYSTEM_LABELS[system]}>
              <h2>{SYSTEM_LABELS[system]}</h2>
              <p className="soft">{BLURBS[system]}</p>
              <div className="row">
                <Button look="primary" icon={Play} onClick={() => start(exampleState(system, randomSeed()))}>
                  Try the example
                </Button>
                <Button
                  icon={Plus}
                  onClick={() =>
                    start(
                      newState({
                        rules: system,
                        seed: randomSeed(),
                        name: `${SYSTEM_LABELS[system]} campaign`,
                      }),
                    )
                  }
                >
                  New campaign
                </Button>
              </div>
            </section>
          ))}
        </div>
        <Campaigns library={library} />
      </main>
      <footer className="soft small">
        Hotzone is unofficial. Its numbers come from the Under pages of the Fourth Crusade SRD, and from a
        Labyrinth Lord house rule posted on 20 April 2016.
      </footer>
      <DropZone library={library} />
      <Notice />
    </div>
  );
}
