import { type Command, InvalidArgumentError, Option } from 'commander';
import { DIAGONAL_RULES } from '../base/squares.ts';
import { COPIES, STYLES } from '../formats/drawing.ts';
import type { Square } from '../map/game-map.ts';
import type { FieldOptions } from './field.ts';
import { repeated, square } from './flag-values.ts';

const HELP = `
Maps: Universal VTT (.dd2vtt, .uvtt, .df2vtt), a Foundry scene, pack or
adventure, a Watabou or donjon dungeon, a PNG, JPEG or WebP, or plain text with
# for rock, . for floor, + for a closed door and ' for an open one. The content
tells the format.

Squares count from 0,0 at the top left. Squares of 10 feet are split into four
first, and X,Y count the split ones. Levels are low, moderate, high and severe.
A level holds for BAND squares (4 unless given), then drops by one each band.
With --rules, the levels go by that game's names, and spread as it has them.

Examples:
  hotzone field mine.txt --source 3,2:severe
  hotzone field tomb.dd2vtt --source 20,12:high:8 --source 5,5:low --doors open
  hotzone field tomb.dd2vtt --source 20,12:high --out handout.png --copy players --seen-from 4,9
  hotzone field tomb.dd2vtt --source 20,12:high --out glow.png --style overlay
  hotzone field scene.json --source 9,9:severe --picture inn.webp --out inn.svg
  hotzone field scene.json --source 9,9:severe --floor 2 --out macro.js`;

function aboveZero(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError('It must be a number above 0.');
  return value;
}

/** Gives a command a map and its sources. One that also takes another kind of file says so, and can do without them. */
export function onMap(command: Command, orOther?: string): Command {
  return command
    .argument(orOther ? '<file>' : '<map>', orOther ?? 'the map file')
    .addOption(
      new Option('-s, --source <X,Y:LEVEL[:BAND]>', 'a source, such as 3,2:severe:8; repeat it for more')
        .argParser(repeated)
        .makeOptionMandatory(!orOther),
    )
    .addOption(
      new Option('--doors <state>', 'set every door, whatever the file says').choices(['open', 'closed']),
    )
    .addOption(
      new Option('--diagonals <rule>', 'a diagonal step counts 1, 1.5 or 2')
        .choices(DIAGONAL_RULES)
        .default('equal'),
    )
    .addOption(
      new Option(
        '--walls <effect>',
        'whether the hazard passes through walls (default: as the rules have it)',
      ).choices(['pass', 'block']),
    )
    .option('--scene <scene>', 'the number or name of a scene, in a Foundry pack or adventure')
    .option('--floor <floor>', 'the number or name of a floor, in a scene with several')
    .option('--feet <feet>', "the side of the file's squares; 5 keeps them as they are", aboveZero)
    .option('--grid <pixels>', 'the side of a square, when the map is a bare picture', aboveZero);
}

export function addFieldCommand(program: Command): void {
  onMap(program.command('field'))
    .description('show how far a hazard reaches on a map')
    .option('--rules <rules>', 'take level names, band, walls and diagonals from this rule set')
    .addOption(new Option('--plan <file>', 'take them from the rules of a plan').conflicts('rules'))
    .addOption(new Option('--json', 'print only the levels, as JSON').conflicts('out'))
    .option('-o, --out <file>', 'write a picture (.png, .svg), a Foundry macro (.js) or its Regions (.json)')
    .option('--force', 'let --out replace a file that this command did not make')
    .option('--picture <file>', "the map's picture, for a file that does not hold one")
    .addOption(
      new Option(
        '--copy <whose>',
        "the players' copy shows no sources or secret doors, and needs one of the next two",
      )
        .choices(COPIES)
        .default('gm'),
    )
    .addOption(
      new Option(
        '--seen-from <X,Y>',
        "fog the players' copy but for what is seen from here; repeat it for more",
      )
        .argParser((text, earlier: Square[] = []) => [...earlier, square(text)])
        .conflicts('json'),
    )
    .addOption(new Option('--whole-map', "let the players' copy show every room").conflicts('seenFrom'))
    .addOption(
      new Option(
        '--style <style>',
        'print is black and white; overlay is the field alone, to lay over the picture',
      )
        .choices(STYLES)
        .default('colour'),
    )
    .addHelpText('after', HELP)
    .action(async (path: string, options: FieldOptions, command: Command) => {
      const { runField } = await import('./field.ts');
      await runField(path, {
        ...options,
        setsDiagonals: command.getOptionValueSource('diagonals') === 'cli',
      });
    });
}
