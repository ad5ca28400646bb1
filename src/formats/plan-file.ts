import { isNode, LineCounter, parseDocument } from 'yaml';
import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue } from '../base/validate.ts';
import type { Plan } from '../campaign/plan.ts';
import { respelt } from './plan-spelling.ts';

const LARGEST_PLAN_BYTES = 5_000_000;

/** Reads a plan from YAML or JSON and hands it to `use`, which checks it. Any fault in it is given its line. */
export function withPlan<T>(bytes: Uint8Array, use: (plan: Plan) => T): T {
  refuseAbove(LARGEST_PLAN_BYTES, bytes.length, 'bytes in a plan');
  // A plan copied from a page or a chat brings hard spaces and a code fence with it.
  const text = new TextDecoder()
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '');
  if (text.includes('\0')) throw new Refusal('bad-input', 'this is not UTF-8 text. Save the plan as UTF-8.');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const lineOf = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault)
    throw new Refusal(
      'bad-input',
      `${lineOf(fault.pos[0])}: this is cut off or is not YAML or JSON. ${fault.message}`,
    );
  if (!document.contents)
    throw new Refusal('bad-input', 'this is empty. A plan has rules, characters and steps.');
  try {
    return use(respelt(contentOf(document)) as Plan);
  } catch (error) {
    if (!(error instanceof InvalidValue)) throw error;
    // A missing value has no line, so the nearest thing around it serves.
    for (let depth = error.path.length; depth > 0; depth--) {
      const node = document.getIn(error.path.slice(0, depth), true);
      if (isNode(node) && node.range)
        throw new Refusal(error.code, `${lineOf(node.range[0])}: ${error.message}`, { cause: error.cause });
    }
    throw error;
  }
}

function contentOf(document: ReturnType<typeof parseDocument>): unknown {
  try {
    // A YAML alias can make a value contain itself. Converting to JSON and back refuses that.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 10_000 })));
  } catch (error) {
    throw new Refusal(
      'bad-input',
      `its anchors and aliases cannot be followed. ${(error as Error).message.split('\n')[0]}`,
    );
  }
}
