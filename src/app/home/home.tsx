import { Play, Plus, Radiation, SunMoon } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { newState, type State } from '../../campaign/state.ts';
import { allRuleSets, ruleSetOf } from '../../rules/registry.ts';
import { DropZone } from '../files/drop-zone.tsx';
import { showCampaign } from '../route.ts';
import type { Library } from '../storage/library.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { complain, Notice } from '../ui/notice.tsx';
import { switchTheme } from '../ui/theme.ts';
import { BuildButton } from './build-button.tsx';
import { Campaigns } from './campaigns.tsx';
import { LiveMap } from './live-map.tsx';
import { randomSeed } from './seed.ts';
import './home.css';

/** Setting an example up takes the commands, which load on first use. */
async function exampleState(system: string, seed: number): Promise<State> {
  return (await import('../../formats/example-campaign.ts')).exampleState(system, seed);
}

export function Home({ library }: { library: Library }): ReactNode {
  useEffect(() => {
    document.title = 'Hotzone';
  }, []);
  // A double tap makes one campaign.
  const isStarting = useRef(false);
  const start = async (make: (seed: number) => State | Promise<State>): Promise<boolean> => {
    if (isStarting.current) return false;
    isStarting.current = true;
    try {
      showCampaign(await library.create(await make(randomSeed())));
    } catch (error) {
      isStarting.current = false;
      complain(error);
    }
    return isStarting.current;
  };
  return (
    <div className="home">
      <header>
        <div className="row">
          <Radiation />
          <h1 className="grow">Hotzone</h1>
          <IconButton label="Light or dark" icon={SunMoon} onClick={switchTheme} />
        </div>
        <p className="soft">
          Radiation for tabletop games. It counts the squares, rolls the dice and keeps the timers. You run
          the game.
        </p>
      </header>
      <main>
        <LiveMap />
        <div className="rule-sets">
          {allRuleSets().map(({ id: system, label, description, builder }) => (
            <section key={system} aria-label={label}>
              <h2>{label}</h2>
              <p className="soft">{description}</p>
              <div className="row">
                <Button
                  look="primary"
                  icon={Play}
                  onClick={() => start((seed) => exampleState(system, seed))}
                >
                  <span>
                    <span className="if-roomy">Try the </span>example
                  </span>
                </Button>
                {builder ? (
                  <BuildButton game={ruleSetOf(system)} start={start} />
                ) : (
                  <Button
                    icon={Plus}
                    onClick={() =>
                      start((seed) =>
                        newState({
                          rules: system,
                          seed,
                          name: `${label} campaign`,
                        }),
                      )
                    }
                  >
                    <span>
                      New<span className="if-roomy"> campaign</span>
                    </span>
                  </Button>
                )}
              </div>
            </section>
          ))}
        </div>
        <Campaigns library={library} />
      </main>
      <footer className="soft small">
        {['Hotzone is unofficial.', ...new Set(allRuleSets().flatMap(({ credit }) => credit ?? []))].join(
          ' ',
        )}
      </footer>
      <DropZone library={library} />
      <Notice />
    </div>
  );
}
