import { ChevronRight, Copy, Dices, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { spanText } from '../../base/time.ts';
import { plural } from '../../base/words.ts';
import { standsStill } from '../../campaign/absence.ts';
import type { ExposureReader } from '../../campaign/exposure.ts';
import { notesOf } from '../../campaign/notes.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { allLooks } from '../../campaign/token-looks.ts';
import { afflictionsOf, scoresOf, threatText } from '../../campaign/wording/status.ts';
import { gearEndsAt } from '../../rules/gear.ts';
import { levelsOf } from '../../rules/levels.ts';
import { timeToAct } from '../../rules/pace.ts';
import { CharacterDialog } from '../dialogs/character-dialog.tsx';
import { HpButton } from '../fight/hp-buttons.tsx';
import { RiskLine } from '../odds/risk-line.tsx';
import { useTable } from '../table/context.ts';
import { Icon, IconButton } from '../ui/button.tsx';
import { LevelBadge, LevelPicker, useLevels } from '../ui/level.tsx';
import { Afflictions, dangerOf, Hp, HpBar, Scores } from './condition.tsx';
import { exposing } from './exposing.ts';
import { Token } from './token.tsx';

function whereabouts({ id, token, fallout, carriedBy }: Creature, state: State): string[] {
  const carrier = state.creatures.find((other) => other.id === carriedBy);
  const elsewhere = state.scenes.find((scene) => scene.id === token?.scene && scene.id !== state.shown);
  const emitted = state.sources.filter((source) => source.carrier === id && source.on);
  return [
    ...emitted.map(({ level }) => `Emits ${levelsOf(state.rules)[level]!.label}`),
    ...(carrier ? [`Carried by ${carrier.name}`] : []),
    ...(elsewhere ? [`On ${elsewhere.name}`] : []),
    ...fallout.slice(-1).map(({ distance }) => `${plural(distance, 'square')} from the blast`),
  ];
}

/** When slow radiation next acts on a creature. It is empty at the pace of a round. */
function nextActText(creature: Creature, exposures: ExposureReader, { rules }: State): string {
  const exposure = exposures.exposure(creature);
  const left = timeToAct(exposure, creature.paceCount ?? 0, rules.numbers.roundSeconds);
  return exposure.pace ? `Acts in ${spanText(left, true)}` : '';
}

export function Card({ creature, exposures }: { creature: Creature; exposures: ExposureReader }): ReactNode {
  const { state, run, open } = useTable();
  const { styleOf } = useLevels();
  const { id, name, token, dead } = creature;
  const around = exposures.around(creature);
  const isStill = !dead && standsStill(state, creature);
  const facing = dead || isStill ? 0 : exposures.exposure(creature).level;
  const reliesOnTimedGear =
    !dead && !isStill && gearEndsAt(creature) < Infinity && exposures.felt(creature) > 0;
  const afflictions = afflictionsOf(creature, state.rules, state.clock);
  const hp = <Hp hp={creature.hp} maxHp={creature.maxHp} />;
  // While a map is on the table, a slip of the finger must not take someone off another one.
  const isOnMap = token !== null && state.shown !== null;
  const notes = [
    ...(dead || isStill
      ? []
      : [threatText(creature, facing, around, state.rules), nextActText(creature, exposures, state)]),
    ...(isStill ? [`${creature.away ? 'Away' : 'No party here'}: time stands still`] : []),
    ...whereabouts(creature, state),
  ].filter(Boolean);
  return (
    <article
      className={`card level-${facing}${dead ? ' dead' : ''}`}
      data-danger={dangerOf(creature, afflictions)}
      style={styleOf(facing)}
      aria-label={name}
    >
      <div className="card-head">
        <h3>
          <button type="button" onClick={() => open(<CharacterDialog id={id} />)}>
            <Token look={allLooks(state.creatures).get(id)!} />
            <span className="name">{name}</span>
            <Icon of={ChevronRight} />
          </button>
        </h3>
        {creature.hidden && <EyeOff className="mark" role="img" aria-label="Hidden from players" />}
        {creature.realDice.length > 0 && <Dices className="mark" role="img" aria-label="Rolls real dice" />}
        {dead ? (
          hp
        ) : (
          <HpButton creature={creature} className="hp-button">
            {hp}
          </HpButton>
        )}
        <IconButton
          label={`Copy ${name}`}
          icon={Copy}
          className="copy"
          onClick={() => run({ do: 'copy', who: id })}
        />
      </div>
      <HpBar hp={creature.hp} maxHp={creature.maxHp} />
      {!dead && <Scores scores={scoresOf(creature, state.rules)} />}
      <div className="card-facts">
        <Afflictions afflictions={[...afflictions, ...notesOf(creature, state, 'gm')]} />
        <div className="outlook">
          {(isOnMap || notes.length > 0) && (
            <p className="threat">
              {isOnMap && !dead && <LevelBadge level={around} />} {notes.join(' · ')}
            </p>
          )}
          {(facing > 0 || reliesOnTimedGear) && <RiskLine who={id} />}
        </div>
      </div>
      {!isOnMap && !dead && (
        <LevelPicker
          label={`Level for ${name}`}
          value={around}
          onPick={(level) => level !== around && run(exposing([creature], level, state.rules))}
        />
      )}
    </article>
  );
}
