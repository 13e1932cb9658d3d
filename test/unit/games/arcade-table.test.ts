// The Pac-Man Dossier's table of levels, against what is measured in play.
import { describe, expect, test } from 'vitest';
import { elroyOf } from '../../../src/games/arcade/elroy.ts';
import { levelRow } from '../../../src/games/arcade/table.ts';
import { isScattering } from '../../../src/games/arcade/waves.ts';
import { DOT, FOOD } from '../../../src/maze/maze.ts';
import { arcadeScene, type ArcadeScene, put } from '../support/arcade-scene.ts';
import { range } from '../support/scenario.ts';

// prettier-ignore
const COLUMNS = [
  'level', 'fruit', 'points', 'pacman', 'ghost', 'tunnel', 'elroy1Dots', 'elroy1', 'elroy2Dots', 'elroy2',
  'fright', 'flashes', 'bold', 'weak',
] as const;
const TABLE = [
  [1, 'cherries', 100, 80, 75, 40, 20, 80, 10, 85, 6, 5, 90, 50],
  [2, 'strawberry', 300, 90, 85, 45, 30, 90, 15, 95, 5, 5, 95, 55],
  [3, 'peach', 500, 90, 85, 45, 40, 90, 20, 95, 4, 5, 95, 55],
  [4, 'peach', 500, 90, 85, 45, 40, 90, 20, 95, 3, 5, 95, 55],
  [5, 'apple', 700, 100, 95, 50, 40, 100, 20, 105, 2, 5, 100, 60],
  [6, 'apple', 700, 100, 95, 50, 50, 100, 25, 105, 5, 5, 100, 60],
  [7, 'grapes', 1000, 100, 95, 50, 50, 100, 25, 105, 2, 5, 100, 60],
  [8, 'grapes', 1000, 100, 95, 50, 50, 100, 25, 105, 2, 5, 100, 60],
  [9, 'rocket', 2000, 100, 95, 50, 60, 100, 30, 105, 1, 3, 100, 60],
  [10, 'rocket', 2000, 100, 95, 50, 60, 100, 30, 105, 5, 5, 100, 60],
  [11, 'bell', 3000, 100, 95, 50, 60, 100, 30, 105, 2, 5, 100, 60],
  [12, 'bell', 3000, 100, 95, 50, 80, 100, 40, 105, 1, 3, 100, 60],
  [13, 'key', 5000, 100, 95, 50, 80, 100, 40, 105, 1, 3, 100, 60],
  [14, 'key', 5000, 100, 95, 50, 80, 100, 40, 105, 3, 5, 100, 60],
  [15, 'key', 5000, 100, 95, 50, 100, 100, 50, 105, 1, 3, 100, 60],
  [16, 'key', 5000, 100, 95, 50, 100, 100, 50, 105, 1, 3, 100, 60],
  [17, 'key', 5000, 100, 95, 50, 100, 100, 50, 105, 0, 0, 0, 0],
  [18, 'key', 5000, 100, 95, 50, 100, 100, 50, 105, 1, 3, 100, 60],
  [19, 'key', 5000, 100, 95, 50, 120, 100, 60, 105, 0, 0, 0, 0],
  [20, 'key', 5000, 100, 95, 50, 120, 100, 60, 105, 0, 0, 0, 0],
  [21, 'key', 5000, 90, 95, 50, 120, 100, 60, 105, 0, 0, 0, 0],
  [256, 'key', 5000, 90, 95, 50, 120, 100, 60, 105, 0, 0, 0, 0],
].map((row) => Object.fromEntries(COLUMNS.map((name, index) => [name, row[index]]))) as Record<
  (typeof COLUMNS)[number],
  number
>[];

/** At 100% an actor covers 40 of our pixels in the 16 ticks of one speed cycle. */
function percentOf(play: ArcadeScene, actor: { x: number }) {
  const from = actor.x;
  play.run(16);
  return (Math.abs(actor.x - from) / 40) * 100;
}

function pacmanPercent(play: ArcadeScene) {
  play.state.cells = play.state.cells.map((byte) => byte & ~FOOD);
  put(play.pacman, [2, 29], 'right');
  play.pacman.waitTicks = 0;
  return percentOf(play, play.pacman);
}

/** Along a stretch with no junction: the bottom corridor, unless another is given. */
function redPercent(play: ArcadeScene, from: [number, number] = [2, 29]) {
  put(play.ghost, from, 'right');
  // It forgets any order to turn round.
  play.ghost.memo = 0;
  return percentOf(play, play.ghost);
}

describe.each(TABLE)('level $level', (row) => {
  const { level } = row;

  test('has its speeds', () => {
    const play = arcadeScene({ level });
    expect(redPercent(play)).toBeCloseTo(row.ghost);
    expect(redPercent(play, [1, 14])).toBeCloseTo(row.tunnel);
    expect(pacmanPercent(play)).toBeCloseTo(row.pacman);
  });

  test('has its two stages of Elroy', () => {
    const play = arcadeScene({ level, isPacmanStill: true });
    const counts = [row.elroy1Dots + 1, row.elroy1Dots, row.elroy2Dots + 1, row.elroy2Dots];
    const stages = counts.map((dots) => {
      play.state.foodLeft = dots;
      return [elroyOf(play.game), Math.round(redPercent(play))];
    });
    expect(stages).toEqual([
      [0, row.ghost],
      [1, row.elroy1],
      [1, row.elroy1],
      [2, row.elroy2],
    ]);
  });

  test('has its fright', () => {
    const play = arcadeScene({ level, isHarmless: true });
    play.eatYummy();
    expect(levelRow(level).flashes).toBe(row.flashes);
    expect(play.ghost.status).toBe(row.fright ? 'weak' : 'strong');
    if (row.fright === 0) return;
    // It begins in the tick of the bite.
    const began = play.state.tick - 1;
    expect(redPercent(play)).toBeCloseTo(row.weak);
    expect(pacmanPercent(play)).toBeCloseTo(row.bold);
    play.until('frightEnded');
    expect(play.state.tick - began).toBe(60 * row.fright);
  });

  test('has its fruit', () => {
    const play = arcadeScene({ level, isHarmless: true });
    play.state.foodLeft -= 69;
    play.eatDots(1);
    const { score } = play.state;
    put(play.pacman, [16, 17], 'left');
    play.until('treatTaken');
    expect(play.eventsNamed('treatTaken')).toMatchObject([{ kind: row.fruit, x: 216, y: 272 }]);
    expect(play.state.score - score).toBe(row.points);
  });
});

test.each([
  [1, 71],
  [2, 79],
  [5, 87],
])('on level %i a corridor of dots slows Pacman to %i percent', (level, percent) => {
  const play = arcadeScene({ level, isHarmless: true });
  put(play.pacman, [1, 29], 'right');
  play.until(() => play.eventsNamed('dotConsumed').length === 2);
  const ticks = play.until(() => play.eventsNamed('dotConsumed').length === 26);
  expect(play.state.cells.slice(29 * 28, 30 * 28).some((byte) => byte & DOT)).toBe(false);
  expect(Math.abs((100 * 24 * 16) / (2.5 * ticks) - percent)).toBeLessThan(1);
});

test.each([
  [1, [420, 1200, 420, 1200, 300, 1200, 300]],
  [2, [420, 1200, 420, 1200, 300, 61_980, 1]],
  [4, [420, 1200, 420, 1200, 300, 61_980, 1]],
  [5, [300, 1200, 300, 1200, 300, 62_220, 1]],
])('on level %i scatter and chase last %j ticks, and then the chase goes on', (level, lengths) => {
  const play = arcadeScene({ level, isPacmanStill: true, isHarmless: true });
  play.run(1);
  const measured = range(7).map((wave) =>
    play.until(() => isScattering(play.game) === (wave % 2 === 1), 70_000),
  );
  expect(measured).toEqual(lengths);
  expect(() => play.until(() => isScattering(play.game), 70_000)).toThrow('Waited');
});
