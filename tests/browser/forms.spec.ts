import { expect, test } from '../support/app.ts';
import { after, startingState } from '../support/arbitraries.ts';
import { drop, picture, saved } from '../support/files.ts';
import { type FormCase, tryForm } from '../support/forms.ts';
import { Gm, SCREENS } from '../support/gm.ts';
import { chooseTool, importState, tapSquare } from '../support/map.ts';
import { gmAt } from '../support/prepared.ts';

const EMPTY = { '': 'cannot be empty' };
const NOT_WHOLE = { '2d6': 'is not a whole number', '1.5': 'is not a whole number' };
const NO_TIME = { '3': 'is not a duration', '3 dya': 'is not a unit of time' };
const NO_AMOUNT = { ...EMPTY, '2d': 'is not dice', '-5': 'leave out the sign' };
const SETTINGS = ['Menu', 'Rules and settings'];

const withoutMap = (system) => ({ ...startingState(system), scenes: [], shown: null });
const rollingByHand = (state, ...realDice) =>
  after(state, { do: 'set', who: ['Ada', 'Bo'], to: { realDice } });

const addCharacter = (): FormCase => ({
  name: 'a new character',
  open: async (gm) => {
    await gm.tap('Add character');
    await gm.page.keyboard.type('Zed');
  },
  box: 'HP',
  bad: { ...EMPTY, ...NOT_WHOLE, '-5': 'HP: -5 is too small' },
  good: '+31',
  result: /Zed.*31/,
});

const character = (box, bad, good, result): FormCase => ({
  ...{ name: `a character’s ${box}`, open: ['Ada'], submit: 'Save changes' },
  ...{ box, bad, good, result },
});

const houseRule = (box, bad, good): FormCase => ({
  ...{ name: `the house rule ${box}`, open: [...SETTINGS, 'House rules'], box, bad, good },
  result: 'These numbers are in force',
});

const nuke = async (gm: Gm) => {
  await gm.tap('Nuke');
  await gm.dialog.getByLabel('Distance for Bo').fill('900');
  await gm.dialog.getByText('Size and dice').click();
};

const TABLES: [name: string, state: () => unknown, forms: FormCase[]][] = [
  [
    'Under',
    () => withoutMap('under'),
    [
      addCharacter(),
      character('HP', { ...EMPTY, '9999': 'maximum of', '1e1': 'not a whole' }, '7', /HP from \d+ to 7/),
      {
        name: 'a wait',
        open: ['Skip time'],
        box: 'Any other time',
        bad: { ...EMPTY, ...NO_TIME },
        good: '90 MIN',
        result: 'Wait 90 MIN',
      },
      {
        name: 'a corrected wait',
        open: ['Correct: Wait 90 MIN'],
        box: 'Its length should have been',
        bad: NO_TIME,
        good: '2 hours',
        result: 'What would change',
      },
      {
        name: 'a blast’s band',
        open: nuke,
        box: /^Band/,
        bad: { ...EMPTY, '0': 'the least is 1' },
        good: '7',
        result: 'its fallout 28',
      },
      {
        name: 'a distance',
        open: nuke,
        box: 'Distance for Ada',
        bad: { '2d6': 'is not a distance', '-5': 'is not a distance' },
        good: '750 FT',
        result: 'Ada is 150 squares',
      },
      {
        name: 'how long gear lasts',
        open: ['Gear'],
        box: 'Make a ready-made item last',
        bad: NO_TIME,
        good: '5 hours',
        submit: /^Lead/,
        result: /uses Lead.* for 5 hours/,
      },
      {
        name: 'an item',
        open: async (gm) => {
          for (const button of ['Gear', 'New item']) await gm.tap(button);
          await gm.page.keyboard.type('Charm');
        },
        ...{ box: /^Takes off/, bad: { ...NOT_WHOLE, '-1': 'too small' }, good: '3', result: 'uses Charm' },
      },
      {
        name: 'a source',
        open: async (gm) => {
          await gm.tap('Source');
          await gm.dialog.getByLabel('Name', { exact: true }).fill('Ooze');
        },
        ...{
          box: 'Band width',
          bad: { ...EMPTY, '0': 'too small' },
          good: '3',
          result: 'Your saved sources: Ooze',
        },
      },
      {
        name: 'a ruling',
        open: SETTINGS,
        box: /^A creature dies when/,
        bad: { ...EMPTY, '-': 'not a whole' },
        good: '-10',
        result: '-10 from now on',
      },
      houseRule('Damage', { ...EMPTY, '2d': 'Low, Damage: "2d" is not dice' }, '1d8'),
      {
        name: 'the campaign’s name',
        open: [...SETTINGS, 'Campaign'],
        box: 'Campaign name',
        bad: { ...EMPTY, ['x'.repeat(201)]: 'Campaign name: this is longer' },
        good: 'The Deep',
        result: 'now called “The Deep”',
      },
      {
        name: 'a pasted party',
        open: ['Menu', 'Import party'],
        box: /^Paste cells/,
        bad: {},
        good: 'Name, HP, Bodily Defense, Physique, Dexterity\nYan, 12, 14, 5, 5',
        submit: 'Add 1 character',
        result: 'Yan joins',
      },
    ],
  ],
  [
    'Labyrinth Lord',
    () => rollingByHand(withoutMap('labyrinth-lord'), 'damage'),
    [
      character('Spell slots', { '2, x': 'expected a number', '2, 51': 'limit of 50' }, '3, 1', 'to 3, 1'),
      houseRule('Fighter', { '1: 12, 4': '"4" is not a pair' }, '0: 15'),
      {
        name: 'a hit',
        open: ['Hit'],
        ...{ box: 'Any dice', bad: { ...EMPTY, '5d': 'is not dice' }, good: '5d12', result: 'Roll the dice' },
      },
    ],
  ],
  [
    'Starfinder',
    () => withoutMap('starfinder'),
    [
      addCharacter(),
      character('Fortitude', { '+': 'not a whole' }, '+11', 'to 11'),
      houseRule('Seconds in a round', { '601': 'limit of 600' }, '10'),
    ],
  ],
  [
    'Pathfinder',
    () => withoutMap('pathfinder'),
    [
      addCharacter(),
      character('Constitution', NOT_WHOLE, '19', 'to 19'),
      houseRule('Radius of a source', EMPTY, '3'),
    ],
  ],
  [
    'a fight',
    () => withoutMap('labyrinth-lord'),
    [
      {
        name: 'the HP pad',
        open: [/^Damage or heal Ada/],
        box: 'Amount',
        bad: NO_AMOUNT,
        good: '2d1',
        result: 'Ada takes 2 damage',
        neverAsks: true,
      },
      {
        name: 'a corrected amount',
        open: ['Correct: Damage'],
        box: 'Its amount should have been',
        bad: NO_AMOUNT,
        good: '5',
        result: 'HP 58 → 55',
      },
      {
        name: 'a corrected die',
        open: ['Correct: Damage'],
        box: /^Ada: .*2d1$/,
        bad: { ...EMPTY, '3': 'cannot show 3' },
        good: '1.1',
        result: 'What would change',
        neverAsks: true,
      },
      {
        name: 'something forgotten',
        open: ['Correct: Damage'],
        box: 'Amount of HP',
        bad: NO_AMOUNT,
        good: '4',
        submit: (gm) => gm.tap('Damage', gm.dialog.getByRole('group', { name: 'Bo', exact: true })),
        result: 'HP 60 → 56',
      },
      {
        name: 'a character’s healing',
        open: ['Ada'],
        box: 'Amount',
        bad: NO_AMOUNT,
        good: '1',
        submit: 'Heal',
        result: 'Ada is healed for 1 HP',
      },
      {
        name: 'a monster',
        open: ['Monster'],
        box: 'HP',
        bad: { ...EMPTY, '-5': 'too small' },
        good: '9',
        result: 'New monster',
      },
      {
        name: 'a note',
        open: ['Ada', 'Add a note or condition'],
        box: 'Note',
        bad: EMPTY,
        good: 'Prone',
        result: /Ada.*Prone/,
      },
      {
        name: 'initiative',
        open: ['Turns'],
        box: 'Initiative of Ada',
        bad: { '2d': 'is not dice', x: 'not a whole' },
        good: '17',
        result: 'Fight begins',
      },
      {
        name: 'a standing order',
        open: async (gm) => {
          await gm.tap('Skip time');
          await gm.dialog
            .getByLabel('Each day, for the sickest')
            .selectOption({ label: 'Neutralize Poison' });
        },
        ...{
          box: 'Times a day',
          bad: { ...EMPTY, '0': 'too small' },
          good: '2',
          submit: '1 hour',
          result: /(Rest|Wait) 1 hour/,
          neverAsks: true,
        },
      },
    ],
  ],
  [
    'a hazard of the GM’s own',
    () => withoutMap('custom'),
    [
      addCharacter(),
      {
        name: 'the builder',
        open: ['Menu', 'Change the hazard'],
        box: 'Seconds in a round',
        bad: { '2d6': 'expected a number', '0': 'too small' },
        good: '12',
        submit: 'Use these changes',
        result: 'to 12',
        neverAsks: true,
      },
    ],
  ],
  [
    'a map',
    () =>
      after(startingState('under'), {
        do: 'add-source',
        name: 'Core',
        at: { x: 1, y: 1 },
        level: 'low',
        band: 2,
      }),
    [
      {
        name: 'a source’s band',
        open: (gm) => tapSquare(gm.page, [1, 1]),
        box: 'Band',
        bad: { ...EMPTY, ...NOT_WHOLE, '0': 'too small' },
        good: '3',
        result: 'bands of 3 squares',
        neverAsks: true,
      },
      {
        name: 'a map’s name',
        open: ['Menu', 'Maps', 'Rename Mine'],
        box: 'New name for Mine',
        bad: EMPTY,
        good: 'Pit',
        result: 'Pit 12 by',
      },
      {
        name: 'a map’s scale',
        open: ['Menu', 'Maps'],
        box: 'One square is',
        bad: { ...EMPTY, '5 ft': 'is not a number', '0': 'too small' },
        good: '2,5',
        result: 'is now 2.5 feet',
        neverAsks: true,
      },
      {
        name: 'the sight range',
        open: async (gm) => {
          await chooseTool(gm.page, 'Fog');
          await gm.tap('More');
        },
        ...{
          box: 'Sight range in squares',
          bad: NOT_WHOLE,
          good: '6',
          result: 'The party sees 6 squares',
          neverAsks: true,
        },
      },
      {
        name: 'an outing’s odds',
        open: ['Menu', 'Is tonight too deadly?'],
        ...{ box: 'Rounds there', bad: { ...EMPTY, ...NOT_WHOLE }, good: '4', neverAsks: true },
      },
      {
        name: 'a blank map',
        open: ['Menu', 'Maps', /^Blank map/],
        box: 'Squares across',
        bad: { ...EMPTY, '99999': 'limit' },
        good: '9',
        result: 'New map is added',
      },
      {
        name: 'a picture’s grid',
        open: async ({ page }) => drop(page, { 'cave.png': await picture(400, 200) }),
        ...{ box: 'Squares across', bad: { '0': 'too small', '2d': 'is not a number' }, good: '20' },
        ...{ submit: 'Put on the table', result: 'cave is added' },
      },
    ],
  ],
];

for (const [name, state, forms] of TABLES) {
  test(`every form uses what is typed or refuses it, and asks before dropping it: ${name}`, async ({
    page,
    server,
  }) => {
    // Back is one of the ways out, so the campaign is reached from the first screen.
    const gm = await new Gm(page).arrive(server.address);
    await importState(page, state());
    await expect(gm.clock).toBeVisible();
    for (const [nth, form] of forms.entries()) {
      await test.step(form.name, () => tryForm(gm, form, nth));
      if (await gm.dialog.isVisible()) await gm.tap(/^(Close|Cancel)$/);
      await expect(gm.dialog).toBeHidden();
    }
  });
}

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  test('typed dice are complete and possible, and none is lost to another button', async ({
    page,
    server,
  }) => {
    const exposed = after(withoutMap('under'), { do: 'expose', who: ['Ada', 'Bo'], level: 'high' });
    const sure = after(exposed, { do: 'rules', numbers: { levels: { high: { attack: 90 } } } });
    const gm = await gmAt(page, server, rollingByHand(sure, 'damage'));
    const alert = gm.dialog.getByRole('alert');
    await gm.tap('Preview');
    const damage = gm.dialog.getByLabel(/^Ada Damage/);
    await expect(damage).toHaveAttribute('inputmode', 'decimal');
    for (const [text, reason] of [
      ['3 5', 'type all 5'],
      ['30 1 1 1 1', 'cannot show 30'],
      ['10-2', 'is not a roll'],
    ]) {
      await damage.fill(text);
      await gm.tap('Roll these for me');
      await expect(alert).toContainText(reason);
    }
    await damage.fill('1.2.1.2.1');
    await expect(gm.dialog).toContainText('Total 7');
    await gm.inspect('typed-dice');
    await gm.tap('Roll these for me');
    const die = gm.dialog.getByLabel(/^Ada: Damage/);
    await expect(die).toHaveValue('7');
    await die.fill('61');
    await gm.tap('Apply');
    await expect(alert).toContainText('cannot show 61');
    await expect(die).toHaveValue('61');
    await die.fill('9');
    await gm.tap('Apply');
    await expect(gm.log).toContainText('Ada takes 9');
  });

  test('edits outlast the other buttons of their dialog, and go only when they are discarded', async ({
    page,
    server,
  }) => {
    const gm = await gmAt(page, server, withoutMap('labyrinth-lord'));
    const wisdom = gm.dialog.getByLabel('Wisdom');
    await gm.tap('Ada');
    await wisdom.fill('17');
    await gm.dialog.getByLabel('Amount').fill('1');
    for (const button of ['Damage', 'Damage', 'Heal', 'Keep editing']) await gm.tap(button);
    await expect(gm.dialog.getByLabel('HP', { exact: true })).toHaveValue('59');
    await expect(wisdom).toHaveValue('17');
    await gm.tap('Put on');
    await gm.inspect('unsaved-edits');
    await gm.tap('Keep editing');
    await expect(wisdom).toHaveValue('17');
    await gm.tap('Close');
    await gm.tap('Discard');
    await expect(gm.dialog).toBeHidden();
    await expect(gm.log).not.toContainText('Wisdom');

    for (const button of [
      ...SETTINGS,
      'House rules',
      'Delete symptom 1',
      'Campaign',
      'Close',
      'Keep editing',
    ])
      await gm.tap(button);
    await gm.dialog.getByLabel('At the start').fill('36');
    for (const button of ['Rulings', /^Off /, 'House rules']) await gm.tap(button);
    const { numbers } = JSON.parse((await saved(gm, 'Save to a file')).toString()).rules;
    expect([numbers.teeth.start, numbers.symptomTable.length]).toEqual([36, 9]);
    for (const button of ['Use these numbers', 'Close']) await gm.tap(button);
    await expect(gm.log).toContainText('“Teeth, At the start” goes from 32 to 36');
    await expect(gm.card('Ada')).not.toContainText('teeth left');
  });
});

test('each new campaign has a name of its own', async ({ page, server }) => {
  const gm = await new Gm(page).arrive(server.address);
  await gm.start('Under');
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await gm.start('Under');
  await expect(page).toHaveTitle(/^Under campaign 2/);
});
