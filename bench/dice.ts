import peer from 'dice-roller-parser';
import { rollDice, seededGenerator } from '../src/dice/generator.ts';
import { parseDice } from '../src/dice/notation.ts';
import { median, type Row } from './measure.ts';

const BATCH = 2000;
const MEAN = 10 * 6.5 + 40 * 10.5;

/** Rolls a second. Both sides parse once, and must give fifty dice with the right average. */
function pace<Roll>(roll: () => Roll, facesOf: (rolled: Roll) => number[]): number {
  const samples = Array.from({ length: BATCH }, () => facesOf(roll()));
  const mean = samples.flat().reduce((sum, face) => sum + face) / BATCH;
  if (samples.some((faces) => faces.length !== 50) || Math.abs(mean - MEAN) > 5)
    throw new Error('These are other dice');
  return (1000 * BATCH) / median(() => Array.from({ length: BATCH }, roll));
}

export async function run(): Promise<Row[]> {
  const [dice, generator] = [parseDice('10d12 + 40d20'), seededGenerator(1)];
  const ours = pace(
    () => rollDice(dice, generator),
    (faces) => faces,
  );
  const roller = new peer.DiceRoller();
  const parsed = roller.parse('10d12 + 40d20');
  const value = pace(
    () => roller.rollParsed(parsed) as unknown as { dice: { rolls: { value: number }[] }[] },
    (rolled) => rolled.dice.flatMap(({ rolls }) => rolls.map((die) => die.value)),
  );
  const work = 'Rolling 10d12 + 40d20, keeping each die';
  return [
    {
      work,
      ours,
      unit: 'per second',
      peer: { name: 'dice-roller-parser', value },
      target: '3x',
      met: ours >= 3 * value,
    },
  ];
}
