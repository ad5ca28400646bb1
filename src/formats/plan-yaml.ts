import {
  type Document,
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

export interface PlanYaml {
  content: unknown;
  /** The line of the value at `path`, or else of the nearest thing around it. */
  lineAt(path: readonly PropertyKey[]): number | undefined;
}

type Refuse = (node: unknown, cause: string) => never;

/** Parses a plan's text, and refuses whatever YAML would silently lose of it. */
export function parsePlanYaml(text: string): PlanYaml {
  refuseAbove(MOST_TOKENS, tokensIn(text), 'words and marks in a plan');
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
    throw new Refusal('bad-input', `line ${line}: this is cut off or is not YAML or JSON. ${fault.message}`);
  }
  if (!document.contents)
    throw new Refusal('bad-input', 'this is empty. A plan has rules, characters and steps.');
  keepWhatWasTyped(document, (node, cause) => {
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

function keepWhatWasTyped(document: Document, refuse: Refuse): void {
  visit(document, {
    Map(_, { items }) {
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
      const { value, source, comment } = scalar;
      const isName = place !== 'key' && isUnderName(path) && scalar.type === 'PLAIN';
      if (isName && comment && /^\d/.test(comment))
        refuse(scalar, `a # starts a comment. Put ${quote(`${source} #${comment}`)} in quotation marks.`);
      if ((isName && value !== null) || (typeof value === 'number' && !Number.isFinite(value)))
        scalar.value = source;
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
