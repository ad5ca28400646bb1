/** A rule module for tests: ten levels, its own word for the hazard, and a field of every kind. */

const LEVELS = ['Wisp', 'Whiff', 'Haze', 'Mist', 'Murk', 'Smog', 'Fog', 'Soup', 'Choking', 'Pitch black'];

export default {
  id: 'ten-fogs',
  label: 'Ten Fogs',
  description: 'Ten thicknesses of gas, and lungs that fill.',
  levels: LEVELS,
  hazard: 'gas',
  defaults: { band: 1 },
  numbers: {
    sting: { type: 'dice', default: '1d4' },
    lungs: { type: 'group', fields: { faintAt: { type: 'number', min: 1, default: 5 } } },
    coughs: {
      type: 'list',
      of: { type: 'group', label: 'Cough', fields: { name: { type: 'name' }, isLoud: { type: 'boolean' } } },
      default: [{ name: 'Dry', isLoud: false }],
    },
  },
  rulings: { masksHelp: { type: 'boolean', default: true } },
  sheet: {
    vigour: { type: 'number', default: 2 },
    mask: { type: 'choice', choices: ['cloth', 'rubber'], optional: true },
  },
  body: { fumes: { type: 'number', min: 0, default: 0 } },
  rolls: { breath: { label: 'Hold breath', isCheck: true }, damage: { label: 'Sting' } },
  round(body, { level }, turn) {
    if (level === 0) return;
    const help = body.mask && turn.rules.rulings.masksHelp ? 2 : 0;
    if (turn.check('breath', { dice: '2d6', least: level + 4 - body.vigour - help })) return;
    body.fumes = Math.min(body.fumes + 1, turn.rules.numbers.lungs.faintAt);
    turn.harm('gas', turn.rules.numbers.sting);
  },
  isDown: ({ fumes }, { numbers }) => fumes >= numbers.lungs.faintAt,
  actions: {
    air: {
      label: 'Fresh air',
      icon: 'heart',
      fields: { breaths: { type: 'number', min: 1, default: 1 } },
      apply(body, { breaths = 1 }) {
        body.fumes = Math.max(0, body.fumes - breaths);
      },
    },
    canister: {
      kind: 'blast',
      label: 'Canister',
      settings: () => ({ radius: 2, band: 1 }),
      apply: (_body, _settings, turn) => turn.harm('shrapnel', '1d6'),
    },
  },
  example: {
    name: 'The gasworks',
    characters: [
      { name: 'Mara', hp: 20, mask: 'rubber' },
      { name: 'Tobin', hp: 24 },
    ],
    map: { name: 'Retort house', text: `${'.'.repeat(24)}\n`.repeat(14) },
    commands: [
      { do: 'add-source', name: 'Leak', level: 'pitch black', at: { x: 4, y: 6 } },
      { do: 'place', who: 'Mara', at: { x: 5, y: 6 } },
    ],
  },
};
