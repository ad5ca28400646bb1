import { registerRuleSet } from '../../src/campaign/register.ts';

/** Small rule sets with no odds hooks. Between them they do everything that a rule may. */

const count = (start = 0) => ({ type: 'number', default: start });
const timer = { type: 'timer', default: null };
const rolls = (...purposes) => Object.fromEntries(purposes.map((purpose) => [purpose, { label: purpose }]));

export const toyRuleSets = {
  /** Dies on 4 or more of a d6. */
  coin: {
    rolls: rolls('doom'),
    round(_, { level }, turn) {
      if (level > 0 && turn.roll('doom', '1d6') >= 4) turn.kill('doom');
    },
  },

  /** A new counter goes up on 4 or more of a d6, and kills at 2. */
  counter: {
    body: { marks: count() },
    rolls: rolls('mark'),
    round(body, { level }, turn) {
      if (level > 0) body.marks += turn.check('mark', { dice: '1d6', least: 4 });
    },
    isDead: ({ marks }) => marks >= 2,
    forecasts: { tracks: { marks: { stepOf: ({ marks }) => marks, lastStep: () => 1, label: String } } },
  },

  /** Ten levels, a dice pool, a lifetime dose in a nested field, and a count of rounds that never repeats. */
  pool: {
    levels: Array.from({ length: 10 }, (_, at) => `Ring ${at + 1}`),
    body: { dose: { type: 'group', fields: { held: count(), rounds: count() } } },
    rolls: rolls('pool'),
    round({ dose }, { level }, turn) {
      dose.rounds += 1;
      dose.held += turn.check('pool', { dice: '1d6', least: 5 }, Math.ceil(level / 3));
    },
    isDown: ({ dose }) => dose.held >= 3,
    isDead: ({ dose }) => dose.held >= 6,
  },

  /** A roll-under check on 2d4. It writes HP and maximum HP, and falls and dies by HP together with drain. */
  drain: {
    levels: ['Thin', 'Thick'],
    defaults: { deathAt: null },
    body: { drain: count() },
    orders: { rest: { type: 'boolean' } },
    rolls: rolls('save', 'drain', 'rest'),
    round(body, { level }, turn, { rest }) {
      if (level > 0 && !turn.check('save', { dice: '2d4', most: 6 - level - body.drain })) {
        const drain = turn.roll('drain', `1d${level + 1}`);
        body.drain += drain;
        body.hp -= drain;
        body.maxHp = Math.max(1, body.maxHp - drain);
      }
      if (turn.isDawn && rest) turn.heal('rest', '1d2');
    },
    nextDue: ({ hp, maxHp }, now, _, { rest }) =>
      rest && hp < maxHp ? now - (now % 86_400) + 86_400 : Infinity,
    isDown: ({ hp }) => hp <= 0,
    isDead: ({ hp, drain }) => hp <= drain - 6,
  },

  /** A timer of rolled length, a rule that reads the clock, dawns, and damage that grows with a run of rounds. */
  fever: {
    levels: ['Damp', 'Sodden', 'Drowned'],
    body: { feverEnds: timer, run: count(), scars: { type: 'list', of: { type: 'number' }, default: [] } },
    rolls: rolls('damage', 'fever', 'scar', 'salve'),
    round(body, { level }, turn) {
      if (body.feverEnds !== null && body.feverEnds <= turn.now) {
        body.feverEnds = null;
        turn.harm('fever', '1d2');
      }
      if (turn.isDawn && body.scars.length > 0) turn.harm('scar', body.scars.pop());
      body.run = level > 0 ? body.run + 1 : 0;
      if (level === 0) return;
      turn.harm('radiation', `1d2+${level * Math.min(3, body.run) - 1}`, { halved: turn.now % 12 === 0 });
      if (!turn.survives() || body.feverEnds !== null) return;
      body.feverEnds = turn.now + 12 * turn.roll('fever', '1d2');
      body.scars.push(turn.pick('scar', 3, (face) => face !== 2));
    },
    nextDue: ({ feverEnds, run, scars }, now) =>
      run > 0
        ? now
        : Math.min(feverEnds ?? Infinity, scars.length > 0 ? now - (now % 86_400) + 86_400 : Infinity),
    isDown: ({ feverEnds, scars }) => feverEnds !== null && scars.includes(3),
    actions: {
      salve: {
        label: 'Salve',
        apply(body, _, turn) {
          let healed = 0;
          // The step counts in a variable of its caller's, which the odds must not lose.
          turn.repeat(2, body, () => {
            healed += turn.roll('salve', '1d2');
            return true;
          });
          body.maxHp -= 1;
          turn.heal('ordinary', healed);
        },
      },
    },
  },
};

/** Registers a toy under `id`, with any changes, and gives that id. */
export function registerToy(id, toy, changes = {}) {
  return registerRuleSet({ id, label: id, ...toy, ...changes });
}
