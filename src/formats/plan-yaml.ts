import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
} from 'yaml';
import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { bare, quote } from '../base/words.ts';

/** The parser needs several hundred bytes for each word or mark. A step has about ten. */
const MOST_TOKENS = 200_000;
const MOST_LETTERS = 10_000_000;
const NAME_KEYS = ['name', 'who', 'item', 'level'];
/** Numbers whose spelling says something that YAML would lose: a bonus, or a point between thousands. */
const TELLING_NUMBER = /^\+\d+$|^[1-9]\d{0,2}\.\d{3}$/;
/** After a name, `#2`, `#A` or `# 2` is more of it. A comment has a space after its #, or is set well apart. */
const REST_OF_NAME = /^(?:[ \t]+#\d| #[^\s#]| # (?:\d+|\p{Lu}) *(?=\n|$)).*/u;

const KEY_ADVICE = 'Put a colon and a space after each key, and line it up with the keys beside it.';
const ITEM_ADVICE =
  'Start each item of a list with a hyphen and a space, line it up with the others, and put text that holds a colon in quotation marks.';
/** What to do about the slips that the parser names only in its own terms. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BLOCK_IN_FLOW: 'Inside { }, put a comma before each key but the first.',
  BLOCK_AS_IMPLICIT_KEY: ITEM_ADVICE,
  MULTILINE_IMPLICIT_KEY: KEY_ADVICE,
  TAB_AS_INDENT: 'Indent with spaces, and not with tabs.',
};

export interface PlanYaml {
  content: unknown;
  /** The line of the value at `path`, or else of the nearest thing around it. */
  lineAt(path: readonly PropertyKey[]): number | undefined;
}

type Refuse = (node: unknown, cause: string) => never;

/** Parses a plan, or other settings that a GM types, and refuses whatever YAML would silently lose of it. */
export function parsePlanYaml(text: string, what: string = 'a plan'): PlanYaml {
  refuseAbove(MOST_TOKENS, tokensIn(text), `words and marks in ${what}`);
  const lineCounter = new LineCounter();
  // The parser's own check for repeated keys takes minutes on a long list of them.
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const lineOf = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined;
  const [fault] = [
    ...document.errors,
    ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ];
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    if (fault.code === 'MULTIPLE_DOCS')
      throw new Refusal(
        'bad-input',
        `line ${line}: --- starts a second plan. Take it out, or use a file for each.`,
      );
    const advice =
      ADVICE[fault.code] ?? (/^Implicit map keys/.test(fault.message) ? KEY_ADVICE : fault.message);
    throw new Refusal('bad-input', `line ${line}: this is cut off or is not YAML or JSON. ${advice}`);
  }
  if (!document.contents)
    throw new Refusal('bad-input', 'this is empty. A plan has rules, characters and steps.');
  keepWhatWasTyped(document, text, (node, cause) => {
    throw new Refusal('bad-input', `line ${lineOf(node) ?? 1}: ${cause}`);
  });
  const lineAt: PlanYaml['lineAt'] = (path) => {
    let node: unknown = document.contents;
    let line: number | undefined;
    for (const step of path) {
      // The path has each key as it should be spelt, which may not be how it was typed.
      if (isMap(node)) node = node.items.find(({ key }) => bare(String(key)) === bare(String(step)))?.value;
      else node = isSeq(node) ? node.get(step, true) : undefined;
      line = lineOf(node) ?? line;
    }
    return line;
  };
  return { content: contentOf(document), lineAt };
}

function tokensIn(text: string): number {
  let count = 0;
  // Spaces cost little, and the lexer's own signs are control characters.
  for (const token of new Lexer().lex(text)) if (/\n|[^\s\p{Cc}]/u.test(token)) count++;
  return count;
}

function keepWhatWasTyped(document: Document, text: string, refuse: Refuse): void {
  const anchors = new Set<string | undefined>();
  visit(document, {
    Map(_, { items, anchor }) {
      anchors.add(anchor);
      const seen = new Set<string>();
      for (const pair of items) {
        if (!isScalar(pair.key) || typeof pair.key.value === 'symbol') continue;
        const key = pair.key.source ?? '';
        if (seen.has(key)) refuse(pair.key, `the key ${quote(key)} is given twice`);
        seen.add(key);
        if (pair.value === null) refuse(pair.key, loneWordFault(key));
        // A key such as 007 or Null is a name.
        pair.key.value = key;
      }
    },
    Scalar(place, scalar, path) {
      const { value, source, range, anchor } = scalar;
      anchors.add(anchor);
      const isName = place !== 'key' && isUnderName(path) && scalar.type === 'PLAIN';
      const [rest] = (isName && REST_OF_NAME.exec(text.slice(range![1] - (source ? 0 : 1)))) || [];
      if (rest)
        refuse(
          scalar,
          `a # starts a comment. Put ${quote(`${source}${rest}`.trim())} in quotation marks or, if it is a comment, put two spaces before the # and one after it.`,
        );
      const [, runOn] = (isName && /\s([a-z]\w+:\S+)/.exec(source!)) || [];
      if (runOn)
        refuse(
          scalar,
          `${quote(runOn)} would be part of the name. Put a comma before it and a space after its colon, or the whole name in quotation marks.`,
        );
      const isLost = typeof value === 'number' && (!Number.isFinite(value) || TELLING_NUMBER.test(source!));
      if ((isName && value !== null) || isLost) scalar.value = source;
    },
    Seq(_, { anchor }) {
      anchors.add(anchor);
    },
    Alias(_, alias) {
      if (!anchors.has(alias.source))
        refuse(
          alias,
          `no &${alias.source} comes before this. Put text that starts with * in quotation marks.`,
        );
    },
  });
}

/** Whether a value is a name, or one in a list of names. */
function isUnderName(path: readonly unknown[]): boolean {
  const { key } = (path.slice(-2).findLast(isPair) ?? {}) as Partial<Pair<Scalar>>;
  return NAME_KEYS.includes(bare(String(key?.value)));
}

function loneWordFault(word: string): string {
  return word.includes(':')
    ? `${quote(word)} needs a space after its colon: ${word.replace(':', ': ')}`
    : `${quote(word)} stands alone. Inside { }, a comma starts a new key: put a list in [ ], and text with a comma in quotation marks.`;
}

function contentOf(document: Document): unknown {
  let [values, letters] = [0, 0];
  const counted = (key: string, value: unknown): unknown => {
    letters += key.length + (typeof value === 'string' ? value.length : 0);
    if (++values > MOST_TOKENS || letters > MOST_LETTERS)
      throw new Error('They repeat more than the limit of a plan.');
    return value;
  };
  try {
    // A YAML alias can make a value contain itself. Converting to JSON and back refuses that.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 10_000 }), counted));
  } catch (error) {
    throw new Refusal(
      'bad-input',
      `its anchors and aliases cannot be followed. ${(error as Error).message.split('\n')[0]}`,
    );
  }
}
