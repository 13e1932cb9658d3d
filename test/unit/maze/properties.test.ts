import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { copyState, hasEnded } from '../../../src/engine/state.ts';
import { findProblems } from '../../../src/maze/check-maze.ts';
import { findMazes, readSketch } from '../../../src/maze/read-maze.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { LIMITS, MARKS, sketchOf } from '../../../src/maze/sketch.ts';
import { writeSketch } from '../../../src/maze/write-maze.ts';
import { games } from '../support/games.ts';
import { checkInvariants } from '../support/invariants.ts';
import { playableMazes, sketches } from '../support/random-mazes.ts';
import { restlessPlayer } from '../support/restless-player.ts';

const anySketch = sketches([MARKS.replace('P', ''), ' ', '# ', '####.', '-=_', '# Go']);

test('a sketch that is written reads back the same, with its name', () => {
  const property = fc.property(anySketch, fc.string(), (sketch, name) => {
    const reading = readSketch(writeSketch(sketch, name));
    expect(reading.sketch).toEqual(sketch);
    expect(reading.name ?? '').toBe(name.replace(/\s+/g, ' ').trim());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(games)("$id's first maze has the same walls and starts when written and read", ({ rules }) => {
  const sketch = sketchOf(rules.maze(1));
  expect(sketchOf(buildMaze(readSketch(writeSketch(sketch)).sketch).maze)).toEqual(sketch);
});

/** The reader's own refusals are plain Errors. Anything else is a crash. */
function readOrRefuse(text: string) {
  let sketch;
  try {
    ({ sketch } = findMazes(text)[0]!());
  } catch (error) {
    expect((error as Error).constructor).toBe(Error);
    return;
  }
  expect(sketch.marks).toHaveLength(sketch.width * sketch.height);
  expect(sketch.marks.length).toBeGreaterThan(0);
  expect(sketch.marks.every((mark) => mark.length === 1 && MARKS.includes(mark))).toBe(true);
  findProblems(buildMaze(sketch).maze);
}

const SCRAPS = [
  ...'#%X.oP G+-|"\',;\t\n\n[]{}=`_'.split(''),
  '😀',
  '+-+',
  '19, ',
  '26,',
  '0x1c ',
  '0 ',
  'a[2]',
  '//',
  '/*',
  '*/',
  '"""',
  '\\n',
];

test('no text crashes the reader', () => {
  const scraps = fc
    .array(fc.constantFrom(...SCRAPS), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(''));
  const damaged = fc
    .tuple(anySketch, fc.nat(120), fc.nat(9), fc.constantFrom(...SCRAPS))
    .map(([sketch, at, cut, scrap]) => {
      const text = writeSketch(sketch);
      return text.slice(0, at) + scrap + text.slice(at + cut);
    });
  fc.assert(fc.property(fc.oneof(scraps, damaged, fc.string({ unit: 'binary' })), readOrRefuse), {
    seed: 2,
    numRuns: 1500,
  });
}, 60_000);

// Work that grew with the square of the text would take minutes here.
test.each(['#', ' ', '"', '[', 'a', '1,', '/*', '# ', 'a['])(
  'the longest run of %j does not hang the reader',
  { timeout: 60_000 },
  (scrap) => {
    for (const start of ['#', '19,26,22,']) readOrRefuse(`${start.padEnd(LIMITS.bytes - 1, scrap)}?`);
  },
);

test.each(games)(
  'a maze called playable keeps every invariant in $id',
  ({ rules }) => {
    const property = fc.property(playableMazes, fc.integer(), (maze, seed) => {
      const game = GameController.start({ ...rules, maze: () => maze }, seed);
      const player = restlessPlayer(seed);
      while (game.state.tick < 900 && !hasEnded(game.state)) {
        const before = copyState(game.state);
        const events = game.step(player(game));
        checkInvariants({ game, before, events });
      }
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  },
  60_000,
);
