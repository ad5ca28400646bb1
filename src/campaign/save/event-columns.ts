import type { GameEvent } from '../event.ts';

/**
 * Events as a save holds them. Their moments count from that of their entry, so that one round's read like the
 * last one's. A long wait has thousands that differ only in their numbers, and those are kept as a table.
 */
export type StoredEvents = GameEvent[] | EventColumns;

interface EventColumns {
  /** Each different event with its numbers made 0, and a column of values for each of those numbers. */
  shapes: [shape: GameEvent, ...columns: Column[]][];
  /** Which shape each event has. */
  order: Column;
}

/** Numbers as they are; small ones as a character each; or the step from each number to the next. */
type Column = number[] | string | { steps: Column };

export const MOST_EVENTS_IN_A_LIST = 200;
/** The characters from "#" to "[", none of which needs an escape in JSON. */
const [FIRST_CHARACTER, CHARACTERS] = [35, 57];

function plainColumn(numbers: number[]): Column {
  const areSmall = numbers.every((number) => Number.isInteger(number) && number >= 0 && number < CHARACTERS);
  return areSmall ? numbers.map((number) => String.fromCharCode(FIRST_CHARACTER + number)).join('') : numbers;
}

function columnOf(numbers: number[]): Column {
  const steps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
  const isSteady =
    [numbers, steps].every((all) => all.every(Number.isSafeInteger)) &&
    new Set(steps).size < new Set(numbers).size;
  return isSteady ? { steps: plainColumn(steps) } : plainColumn(numbers);
}

function numbersIn(column: Column): number[] {
  if (typeof column === 'string')
    return Array.from(column, (character) => character.charCodeAt(0) - FIRST_CHARACTER);
  if (Array.isArray(column)) return column;
  let sum = 0;
  return numbersIn(column.steps).map((step) => {
    sum += step;
    return sum;
  });
}

/** A copy of a JSON value with each number in it replaced, in the order that they are written. */
function withNumbers<Value>(value: Value, replace: (number: number) => number): Value {
  if (typeof value === 'number') return replace(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withNumbers(item, replace)) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = withNumbers(copy[key], replace);
  return copy;
}

export function storedEvents(events: readonly GameEvent[], moment: number): StoredEvents {
  const relative = (event: GameEvent): GameEvent => ({ ...event, at: event.at - moment });
  if (events.length <= MOST_EVENTS_IN_A_LIST) return events.map(relative);
  const tables = new Map<string, { place: number; shape: GameEvent; columns: number[][] }>();
  const order = events.map((event) => {
    const numbers: number[] = [];
    const shape = withNumbers(relative(event), (number) => 0 * numbers.push(number));
    const key = JSON.stringify(shape);
    const table = tables.get(key) ?? { place: tables.size, shape, columns: numbers.map((): number[] => []) };
    tables.set(key, table);
    for (const [index, number] of numbers.entries()) table.columns[index]!.push(number);
    return table.place;
  });
  const shapes = [...tables.values()].map(({ shape, columns }): EventColumns['shapes'][number] => [
    shape,
    ...columns.map(columnOf),
  ]);
  return { shapes, order: columnOf(order) };
}

export function eventsFrom(stored: StoredEvents, moment: number): GameEvent[] {
  if (Array.isArray(stored)) return stored.map((event) => ({ ...event, at: event.at + moment }));
  const { shapes, order } = stored;
  const tables = shapes.map(([shape, ...columns]) => ({ shape, columns: columns.map(numbersIn), row: -1 }));
  return numbersIn(order).map((place) => {
    const table = tables[place]!;
    let column = 0;
    table.row++;
    const event = withNumbers(table.shape, () => table.columns[column++]![table.row]!);
    event.at += moment;
    return event;
  });
}
