import { parseArgs } from 'node:util';
import { nameOfSymbol } from '../maze/legend/legend.ts';
import { isGuessed } from '../maze/read-grid.ts';
import { isGhostMark, sketchOf } from '../maze/sketch.ts';
import { writeSketch } from '../maze/write-maze.ts';
import { displayName, type MazeFile, READING_OPTIONS, readMazeFile } from './maze-file.ts';
import { print } from './print.ts';

/** Reads a maze, and prints how it was read and what keeps it from being played. */
export async function check(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { ...READING_OPTIONS, json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [path, extra] = positionals;
  if (path === undefined || extra !== undefined)
    throw new Error('Name one file, or - for stdin: pocket-pac check FILE.');
  const file = await readMazeFile(path, values).catch((cause: Error) => {
    throw new Error(`Cannot read ${displayName(path)}: ${cause.message}`, { cause });
  });
  const { problems, form, notes, grid, grids } = file;
  const legend = Object.fromEntries(file.legend.map(({ symbol, meaning }) => [symbol, meaning]));
  const playable = problems.length === 0;
  const report = {
    ...countsOf(file),
    playable,
    problems,
    legend,
    guessed: isGuessed(file),
    grid,
    grids,
    form,
    notes,
  };
  print(values.json ? JSON.stringify(report) : describe(file));
  if (problems[0]) throw new Error(`Cannot play ${displayName(path)}: ${problems[0].message}`);
}

/** What the file itself has, with nothing filled in. */
function countsOf({ sketch }: MazeFile): Record<'width' | 'height' | 'dots' | 'yummies' | 'ghosts', number> {
  const { width, height, marks } = sketch;
  const count = (wanted: string): number => marks.filter((mark) => mark === wanted).length;
  return { width, height, dots: count('.'), yummies: count('o'), ghosts: marks.filter(isGhostMark).length };
}

function describe(file: MazeFile): string {
  const { width, height, dots, yummies, ghosts } = countsOf(file);
  return [
    writeSketch(sketchOf(file.maze)),
    `A ${file.form}, ${width}x${height}. Dots: ${dots}. Yummies: ${yummies}. Ghosts: ${ghosts}.`,
    ...file.legend.map(
      ({ symbol, count, meaning, isGuess }) =>
        `${nameOfSymbol(symbol).padStart(8)} = ${meaning.padEnd(8)}${String(count).padStart(5)}${isGuess ? '  a guess' : ''}`,
    ),
    ...(isGuessed(file) ? ['The legend is a guess. Correct it with --legend "SYMBOL=MEANING,...".'] : []),
    ...file.notes.map((note) => `Note: ${note}`),
    ...file.problems.map(({ message }) => `Problem: ${message}`),
    file.problems.length === 0 ? 'Playable.' : 'Not playable.',
  ].join('\n');
}
