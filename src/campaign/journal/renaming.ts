import type { Made } from '../context.ts';

const IDS = /@[0-9a-z]+/g;

/** The ids that things have in a corrected story, where those are not the ids that the log knows them by. */
export class Renaming {
  private readonly newIds: Map<string, string>;

  constructor(pairs: Iterable<[oldId: string, newId: string]> = []) {
    this.newIds = new Map(pairs);
  }

  get isEmpty(): boolean {
    return this.newIds.size === 0;
  }

  /** A command, or anything else that is JSON, with the new ids in it. */
  applyTo<Value>(value: Value): Value {
    if (this.isEmpty || value === undefined) return value;
    return JSON.parse(JSON.stringify(value).replace(IDS, (id) => this.newIds.get(id) ?? id));
  }

  readonly oldIdOf = (id: string): string => {
    for (const [oldId, newId] of this.newIds) if (newId === id) return oldId;
    return id;
  };

  /** What an entry made before, for it to make again. The keys say what each thing was made from, by id. */
  madeAgain(before: Made | undefined): Made | undefined {
    if (this.isEmpty || !before) return before;
    return Object.fromEntries(Object.entries(before).map(([origin, thing]) => [this.applyTo(origin), thing]));
  }

  /** Notes each thing that could not have its old id back, because something else had it. */
  follow(before: Made | undefined, now: Made = {}): void {
    for (const [origin, { id }] of Object.entries(before ?? {})) {
      const newId = now[this.applyTo(origin)]?.id ?? id;
      if (newId === id) this.newIds.delete(id);
      else this.newIds.set(id, newId);
    }
  }
}
