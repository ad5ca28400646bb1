import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { allRuleSets } from '../src/rules/registry.ts';
import { SHIPPED } from '../src/rules/shipped.ts';

/** Nothing outside a game's folder may name it or know its fields, but the list of games and the migrations. */

const MAY_KNOW = [
  ...SHIPPED.map(({ id }) => `src/rules/${id}/`),
  'src/rules/d20/',
  'src/rules/shipped.ts',
  'src/campaign/save/migrations/',
];

/** Keys that a game happens to use, and that mean something else in the engine. */
const ORDINARY_WORDS = new Set(
  `id name note level levels band radius damage rest start target until amount chance points rounds
   low moderate high severe blast flee recovery effect dice remove attributes
   walls medium restore at dead down every hazard kind steps track times
   harm healing immune death collapse wake caught`.split(/\s+/),
);

/** The engine has keys of its own by these names, but no strings. */
const ORDINARY_KEYS = ['save', 'emitters'];

function keysIn(fields) {
  return Object.entries(fields ?? {}).flatMap(([key, field]) => [key, ...keysIn((field.of ?? field).fields)]);
}

const gameWords = new Set(
  allRuleSets()
    .flatMap((game) => [
      ...[game.sheet, game.body, game.numbers, game.rulings, game.orders, game.overrideFields].flatMap(
        keysIn,
      ),
      ...[game.rolls, game.actions, game.events].flatMap(Object.keys),
      ...Object.values(game.actions).flatMap(({ fields }) => keysIn(fields)),
    ])
    .filter((word) => !ORDINARY_WORDS.has(word)),
);

function namesAGame(text) {
  // "Under" is also a word that may start a sentence.
  return SHIPPED.some(
    ({ id, label }) => text === id || new RegExp(`^${label}$|[a-z,(] ?\\b${label}\\b`).test(text),
  );
}

/** Each string, and each key read from an object or written in one, that belongs to a game. */
function knowledgeIn(path, code) {
  const found = new Set();
  const visit = (node) => {
    const { parent, text } = node;
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node);
    const isKey =
      ts.isIdentifier(node) &&
      !ORDINARY_KEYS.includes(text) &&
      (ts.isBindingElement(parent)
        ? ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === node
        : parent.name === node &&
          (ts.isPropertyAccessExpression(parent) ||
            ts.isObjectLiteralElement(parent) ||
            ts.isPropertySignature(parent)));
    // Zod calls a check of one's own `custom`, which is also the id of a rule set.
    const isZod = /^(code: 'custom'|z\.custom)$/.test(text === 'custom' ? parent.getText() : '');
    if ((isText || isKey) && !isZod && (gameWords.has(text) || namesAGame(text.trim())))
      found.add(`${path}: ${text.trim()}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
  return [...found];
}

test('no other source file names a game or knows its fields', () => {
  const paths = readdirSync('src', { recursive: true })
    .map((name) => `src/${name}`.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !MAY_KNOW.some((start) => path.startsWith(start)));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => knowledgeIn(path, readFileSync(path, 'utf8')))).toEqual([]);
});

test.each([
  "if (rules.system === 'under') run();",
  "const hints = { 'labyrinth-lord': 1 };",
  'const title = <p>Only in Labyrinth Lord</p>;',
  "if (rules.system === 'custom') run();",
  'const { lowersMaxHp } = rules.numbers.track;',
  'const target = creature.bodilyDefense;',
  'const { sickness } = creature;',
  "const isHit = event.type === 'attack';",
  "run({ do: 'wait', mendAfter: 2 });",
])('that check finds %s', (code) => {
  expect(knowledgeIn('sample.tsx', code)).toHaveLength(1);
});
