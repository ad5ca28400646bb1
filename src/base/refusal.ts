export type RefusalCode =
  | 'bad-input'
  | 'bad-roll'
  | 'unknown-name'
  | 'off-map'
  | 'blocked'
  | 'not-allowed'
  | 'too-large'
  | 'unsupported'
  | 'missing-rule-set'
  | 'damaged-save'
  | 'newer-save';

/** Input that Hotzone will not act on. The message is fit to show a user, and nothing has changed. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Runs `work`, and puts `place` (a file, a step, a row) in front of any refusal. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.code, `${place}: ${error.message}`, { cause: error.cause })
      : error;
  }
}

/** What `work` gives, or nothing if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
