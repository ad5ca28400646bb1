import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { programWith } from '../../tests/support/commands.ts';
import { FOUNDRY_SCENE, PARTY_CSV, TEXT_MAP } from '../../tests/support/map-files.ts';
import { addFieldCommand } from './field-command.ts';
import { addPartyCommand } from './party-command.ts';

const folder = mkdtempSync(join(tmpdir(), 'hotzone-field-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content?) {
  if (content) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const mine = file('mine.txt', TEXT_MAP);
const scene = file('scene.json', JSON.stringify(FOUNDRY_SCENE));

const hotzone = programWith(addFieldCommand, addPartyCommand);

test('--json prints only the levels', async () => {
  const levels = async (...more) =>
    JSON.parse(await hotzone('field', mine, '--source', '0,0:Severe:1', '--json', ...more));
  expect(await levels('--doors', 'closed')).toEqual({
    width: 5,
    height: 3,
    levels: ['44000', '44000', '03000'],
  });
  expect((await levels('--doors', 'open', '--source', '4,0:low')).levels).toEqual([
    '44021',
    '44321',
    '03321',
  ]);
});

test('--rules gives a game’s level names and its ruling on walls, which --walls overrides', async () => {
  const walled = file('walled.txt', '.#..');
  const field = (...more) =>
    hotzone('field', walled, '--source', '0,0:medium:2', '--rules', 'starfinder', ...more);
  expect(JSON.parse(await field('--json')).levels).toEqual(['2021']);
  expect(JSON.parse(await field('--json', '--walls', 'block')).levels).toEqual(['2000']);
  expect(await field()).toContain('2 Medium    2 squares');
});

test('people get the report and a chart, with walls between squares', async () => {
  const text = await hotzone('field', scene, '--source', '0,0:high');
  expect(text).toContain('A Foundry scene, "Adit", of 4 by 3 squares.');
  expect(text).toContain('   0 33*33333#........\n');
  expect(text).toContain('3 High      6 squares');
  expect(text).toContain('S secret door');
  expect(
    await hotzone('field', scene, '--source', '0,0:high', '--copy', 'players', '--whole-map'),
  ).not.toMatch(/secret|\*|3S/);
});

test('a huge map is cropped to the field, and shrunk only if it must be', async () => {
  const plain = file('plain.txt', `${'.'.repeat(600)}\n`.repeat(600));
  expect(await hotzone('field', plain, '--source', '300,300:low')).toContain('Showing 293,293 to 307,307');
  const wide = await hotzone('field', plain, '--source', '300,300:severe:70');
  expect(wide).toContain('Each character is the worst of');
  expect(wide.split('\n').length).toBeLessThan(100);
});

test('a PNG shows a WebP picture under the field', async () => {
  const webp = await sharp({ create: { width: 40, height: 30, channels: 3, background: '#00f' } })
    .webp({ lossless: true })
    .toBuffer();
  await hotzone(
    'field',
    scene,
    '--source',
    '0,0:low',
    '--picture',
    file('adit.webp', webp),
    '--out',
    file('out.png'),
  );
  const pixel = async (left) => [
    ...(await sharp(file('out.png'))
      .extract({ left, top: 100, width: 1, height: 1 })
      .removeAlpha()
      .raw()
      .toBuffer()),
  ];
  expect(await pixel(210)).toEqual([0, 0, 255]);
  expect((await pixel(100))[0]).toBeGreaterThan(60);
});

test.each([
  ['1,1', 'write a source as X,Y:LEVEL'],
  ['1,1:sever', 'Did you mean "severe"?'],
  ['1,1:low:0', 'the band must be'],
  ['-1,1:low', 'off the map'],
])('--source %s is refused and writes nothing', async (source, message) => {
  await expect(hotzone('field', mine, '--source', source, '--out', file('never.svg'))).rejects.toThrow(
    message,
  );
  expect(existsSync(file('never.svg'))).toBe(false);
});

test('the input is never overwritten, even through a link', async () => {
  symlinkSync(scene, file('link.json'));
  for (const out of [scene, file('link.json')])
    await expect(hotzone('field', scene, '--source', '0,0:low', '--out', out)).rejects.toThrow(
      'the file being read',
    );
  expect(JSON.parse(readFileSync(scene, 'utf8'))).toEqual(FOUNDRY_SCENE);
  await expect(hotzone('field', scene, '--source', '0,0:low', '--out', file('no/such.svg'))).rejects.toThrow(
    'cannot be written',
  );
});

test('a party prints as the start of a plan, and its CSV reads back', async () => {
  const party = file('party.csv', PARTY_CSV);
  const plan = parse(await hotzone('party', party));
  expect(plan).toMatchObject({
    rules: 'labyrinth-lord',
    characters: [{ name: 'Mara', hp: 12 }, { name: 'Bo, Jr' }],
  });
  await hotzone('party', party, '--out', file('copy.csv'));
  expect(JSON.parse(await hotzone('party', file('copy.csv'), '--json'))).toEqual(plan);
});

test('a players’ copy holds no EXIF data, and with --seen-from nothing that is out of sight', async () => {
  const copy = async (rows, right, ending, ...more) => {
    const left = { create: { width: 40, height: 20, channels: 3, background: '#08f' } };
    const photo = sharp({ create: { width: 100, height: 20, channels: 3, background: right } })
      .composite([{ input: left, left: 0, top: 0 }])
      .withExif({ IFD0: { Artist: 'The GM' } });
    const out = file(`players.${ending}`);
    const said = await hotzone(
      ...['field', file('row.txt', rows), '--source', '0,0:high:9', '--copy', 'players', '--out', out],
      ...['--picture', file('photo.png', await photo.png().toBuffer()), ...more],
    );
    return { said, written: readFileSync(out, 'latin1') };
  };
  const whole = await copy('..#..', '#f00', 'svg', '--whole-map');
  const picture = await sharp(Buffer.from(/base64,([^"]+)/.exec(whole.written)[1], 'base64')).metadata();
  expect([picture.width, picture.exif]).toEqual([100, undefined]);
  await expect(copy('..#..', '#f00', 'svg')).rejects.toThrow('Add --seen-from X,Y');
  for (const ending of ['svg', 'png', 'js', 'json']) {
    const { written } = await copy('..#..', '#f00', ending, '--seen-from', '0,0');
    const other = await copy('..#+#', '#0f0', ending, '--seen-from', '0,0', '--source', '3,0:low');
    expect(other.written).toBe(written);
  }
  const seen = (...more) => hotzone('field', file('row.txt', '..#..'), '--source', '0,0:low', ...more);
  expect(await seen('--copy', 'players', '--seen-from', '1,0')).toContain('1111##????');
  await expect(seen('--seen-from', '1,0')).rejects.toThrow('add --copy players');
  await expect(seen('--copy', 'players', '--seen-from', '9,0')).rejects.toThrow('--seen-from');
});

test('a GM’s own file is replaced only with --force, and an earlier result freely', async () => {
  const party = file('newcomers.csv', PARTY_CSV);
  const sheet = file('own.csv', 'Name,HP,Save\nIlse,4,12\n');
  await expect(hotzone('party', party, '--out', sheet)).rejects.toThrow('--force');
  expect(readFileSync(sheet, 'utf8')).toContain('Ilse');
  await hotzone('party', party, '--out', sheet, '--force');
  await hotzone('party', party, '--out', sheet);
  expect(readFileSync(sheet, 'utf8')).toContain('Mara');
  for (const ending of ['png', 'svg', 'js', 'json']) {
    const out = file(`own.${ending}`, '<svg></svg>');
    const draw = (level, ...more) =>
      hotzone('field', scene, '--source', `0,0:${level}`, '--out', out, ...more);
    await expect(draw('low')).rejects.toThrow('--force');
    await draw('low', '--force');
    const first = readFileSync(out);
    await draw('high');
    expect(readFileSync(out).equals(first)).toBe(false);
  }
});

test.each([
  ['js', 'const name', '// Mine\nconst name'],
  ['js', /\/\/ Checksum.*\n/, ''],
  ['svg', '</svg>', '<text>Mine</text></svg>'],
])('a .%s result that the GM has edited is replaced only with --force', async (ending, from, to) => {
  const out = file(`edited.${ending}`);
  const draw = (...more) => hotzone('field', scene, '--source', '0,0:low', '--out', out, ...more);
  await draw('--force');
  const edited = readFileSync(out, 'utf8').replace(from, to);
  writeFileSync(out, edited);
  await expect(draw()).rejects.toThrow('--force');
  expect(readFileSync(out, 'utf8')).toBe(edited);
});
