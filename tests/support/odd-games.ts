/** Rule sets for tests, each unlike the shipped ones in some way. They are written as an outsider would. */

const said = (...types) =>
  Object.fromEntries(types.map((type) => [type, { sentence: (_, name) => `${name}: ${type}.` }]));

/** One level, and nothing but what is required: on a 4 or more, HP is set to 0 by hand. */
export const coinOfDeath = {
  id: 'coin',
  label: 'Coin',
  levels: ['Doom'],
  rolls: { doom: { label: 'Doom' } },
  round(body, { level }, turn) {
    if (level > 0 && turn.roll('doom', '1d6') >= 4) body.hp = 0;
  },
};

/** Levels from the numbers, ten unless changed, and a lifetime dose that never falls. Checks roll 3d6 low. */
export const lifetimeDose = {
  id: 'dose',
  label: 'Dose',
  hazard: ({ numbers }) => numbers.hazard,
  levels: ({ numbers }) => numbers.zones,
  numbers: {
    hazard: { type: 'name', default: 'rays' },
    zones: {
      type: 'list',
      of: { type: 'name' },
      default: Array.from({ length: 10 }, (_, nth) => `Zone ${nth + 1}`),
    },
    lethal: { type: 'number', default: 20 },
  },
  sheet: { health: { type: 'number', example: 10 } },
  body: { dose: { type: 'number', min: 0, default: 0, label: 'Lifetime dose' } },
  rolls: { health: { label: 'Health', isCheck: true } },
  round(body, { level }, turn) {
    if (level === 0) return;
    const passed = turn.check('health', { dice: '3d6', most: body.health }) === 1;
    if (!passed) body.dose += level;
    turn.tell({ type: passed ? 'resists' : 'absorbs' });
  },
  nextDue: () => Infinity,
  isDead: (body, { numbers }) => body.dose >= numbers.lethal,
  events: said('resists', 'absorbs'),
};

/** Two tracks, a 2d6 check that rolls high, and a timer of rolled length. HP alone never kills. */
export const twoTracks = ({ rollTime }) => ({
  id: 'tracks',
  label: 'Tracks',
  levels: ['Weak', 'Strong'],
  defaults: { deathAt: null, roundSeconds: 10, diagonals: 'alternating' },
  body: {
    tracks: {
      type: 'group',
      fields: { poison: { type: 'number', default: 0 }, fever: { type: 'number', default: 0 } },
    },
    feverBreaks: { type: 'timer' },
  },
  rolls: { save: { label: 'Save', isCheck: true }, fever: { label: 'Fever lasts' } },
  round(body, { level }, turn) {
    if (body.feverBreaks !== null && body.feverBreaks <= turn.now) {
      body.feverBreaks = null;
      body.tracks.fever = 0;
      turn.tell({ type: 'cools' });
    }
    if (level === 0) return;
    body.hp = Math.max(0, body.hp - level);
    if (turn.check('save', { dice: '2d6', least: 6 + level }) === 1) return;
    body.tracks.poison += 1;
    body.tracks.fever += level;
    body.feverBreaks = turn.now + rollTime(turn, 'fever', '1d3 rounds');
    turn.tell({ type: 'sickens' });
  },
  nextDue: (body) => body.feverBreaks ?? Infinity,
  isDown: (body) => body.hp === 0 || body.tracks.fever >= 2,
  isDead: (body) => body.tracks.poison >= 3,
  events: said('cools', 'sickens'),
});

/** Drain lowers maximum HP, and death and unconsciousness depend on HP together with Constitution. */
export const drain = {
  id: 'drain',
  label: 'Drain',
  defaults: { deathAt: null },
  sheet: { constitution: { type: 'number', example: 4 }, hardy: { type: 'boolean', default: false } },
  body: { drained: { type: 'number', default: 0 } },
  rolls: { drain: { label: 'Drain' }, damage: { label: 'Damage' } },
  round(body, { level }, turn) {
    if (level === 0) return;
    const points = turn.roll('drain', '1d2');
    body.drained += points;
    body.maxHp -= 2 * points;
    body.hp -= 2 * points;
    turn.tell({ type: 'drained' });
  },
  nextDue: () => Infinity,
  isDown: (body) => body.hp < 0 && !body.hardy,
  isDead: (body) => body.hp <= body.drained - body.constitution || body.drained >= body.constitution,
  scores: (body) => [
    { attribute: 'constitution', now: body.constitution - body.drained, full: body.constitution },
  ],
  actions: {
    restore: {
      label: 'Restore',
      fields: { points: { type: 'number', min: 1, default: 1 } },
      apply(body, { points }, turn) {
        const restored = Math.min(points, body.drained);
        body.drained -= restored;
        body.maxHp += 2 * restored;
        body.hp += 2 * restored;
        turn.tell({ type: 'restored' });
      },
    },
    quake: {
      kind: 'blast',
      label: 'Quake',
      settings: () => ({ radius: 3, band: 2 }),
      apply: (_body, _settings, turn) => turn.harm('crushing', '1d4'),
    },
    run: { kind: 'flee', label: 'Run' },
  },
  events: said('drained', 'restored'),
};
