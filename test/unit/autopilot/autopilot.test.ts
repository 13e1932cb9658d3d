import { expect, test } from 'vitest';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { pointOf } from '../../../src/engine/movement.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { copyState, seconds } from '../../../src/engine/state.ts';
import type { PocketState } from '../../../src/games/pocket/own-state.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { speed } from '../../../src/games/pocket/table.ts';
import { LEFT, RIGHT, UP } from '../../../src/maze/direction.ts';
import { DOT } from '../../../src/maze/maze.ts';
import { drawMaze } from '../support/scenario.ts';

const PATIENCE = 120_000;

/** Plays until the level is cleared or the game is over, and returns the events' types. */
function playLevel(game: GameController, mostTicks = seconds(300)) {
  const autopilot = new Autopilot();
  const types: string[] = [];
  while (!['cleared', 'over'].includes(game.state.phase) && game.state.tick < mostTicks) {
    for (const { type } of game.step(autopilot.decide(game))) types.push(type);
  }
  return types;
}

/** One life, and a slow tracking ghost on each G. */
function scenario(rows: string[], pacmanSpeed = speed(2), changes: Partial<Rules<PocketState>> = {}) {
  const maze = drawMaze(rows.join('\n'));
  const ghosts = maze.ghostStarts.map((cell) => ({
    kind: 'ghost',
    strategy: 'track',
    speed: speed(1),
    start: pointOf(maze, cell),
  }));
  const level = { pacmanSpeed, weakSpeed: speed(1), frightTicks: seconds(8), ghosts };
  return GameController.start(
    { ...pocketRules, lives: 1, maze: () => maze, level: () => level, ...changes },
    1,
  );
}

test("clears Pocket's first level on each of 2 seeds", { timeout: PATIENCE }, () => {
  const seeds = Array.from({ length: 2 }, (_, index) => index + 1);
  const cleared = seeds.filter((seed) =>
    playLevel(GameController.start(pocketRules, seed)).includes('levelCleared'),
  );
  expect(cleared).toEqual(seeds);
});

test('changes nothing, and answers alike whatever the random numbers to come', { timeout: PATIENCE }, () => {
  const game = GameController.start(pocketRules, 3, 5);
  const autopilot = new Autopilot();
  const twin = new Autopilot();
  for (let tick = 0; tick < seconds(30); tick++) {
    const before = copyState(game.state);
    const input = autopilot.decide(game);
    expect(game.state).toEqual(before);
    expect(twin.decide(new GameController(pocketRules, { ...before, random: tick }))).toEqual(input);
    game.step(input);
  }
  expect(game.state.score).toBeGreaterThan(30);
});

test.each([speed(2), 1263, 2500])('takes the tunnel round a ghost, at speed %i', (pacmanSpeed) => {
  const game = scenario(['###########', '  P   G  . ', '###########'], pacmanSpeed);
  expect(playLevel(game, seconds(5))).toContain('levelCleared');
});

test('suggests the way to food, unless a ghost is in it', () => {
  const autopilot = new Autopilot();
  expect(autopilot.suggest(scenario(['##########', '#   P  ..#', '##########']))).toBe(RIGHT);
  expect(autopilot.suggest(scenario(['##########', '    PG .. ', '##########']))).toBe(LEFT);
});

test('plays a new game as a new autopilot would', () => {
  const [used, fresh] = [new Autopilot(), new Autopilot()];
  const other = GameController.start(pocketRules, 1, 7);
  while (other.state.tick < seconds(4)) other.step(used.decide(other));
  const game = GameController.start(pocketRules, 2);
  while (game.state.tick < seconds(8)) {
    const input = used.decide(game);
    expect(input).toEqual(fresh.decide(game));
    game.step(input);
  }
});

test('uses a yummy to get through a ghost', () => {
  const types = playLevel(scenario(['############', '#o P    G .#', '############']));
  expect(types).toEqual(expect.arrayContaining(['yummyConsumed', 'ghostEaten', 'levelCleared']));
});

test('goes out of its way for a treat', () => {
  const game = scenario(['############', '#  P      .#', '############']);
  game.treats.offer({ kind: 'pear', points: 10, ticksLeft: seconds(9), x: 16, y: 16 });
  expect(playLevel(game)).toEqual(expect.arrayContaining(['treatTaken', 'levelCleared']));
});

test('crosses a treat that lies between two cells, however short the touch distance', () => {
  const game = scenario(['############', '#   P     .#', '############'], speed(2), { touchDistance: 2 });
  game.treats.offer({ kind: 'pear', points: 10, ticksLeft: seconds(9), x: 24, y: 16 });
  expect(playLevel(game)).toEqual(expect.arrayContaining(['treatTaken', 'levelCleared']));
});

test.each([112, 120])('goes to an objective at x = %i once the food is gone', (x) => {
  const game = scenario(['############', '#. P       #', '############'], 1263, {
    onFoodGone: () => {},
    objective: ({ state }) =>
      state.foodLeft > 0 ? undefined : { at: { x, y: 16 }, input: { direction: UP, action: true } },
    onTick: (now, { action }) => (action ? now.clearLevel() : undefined),
  });
  expect(playLevel(game, seconds(5))).toContain('levelCleared');
  expect(Math.abs(game.state.pacman.x - x)).toBeLessThanOrEqual(2);
});

test('leaves a yummy that need not be eaten', () => {
  const types = playLevel(scenario(['#########', '#o  P ..#', '#########'], speed(2), { mustEat: DOT }));
  expect(types).toContain('levelCleared');
  expect(types).not.toContain('yummyConsumed');
});

test('walks to a dot far beyond its horizon without turning back', () => {
  const game = scenario(['#'.repeat(100), `#  P${' '.repeat(94)}.#`, '#'.repeat(100)]);
  playLevel(game);
  expect(game.state.phase).toBe('cleared');
  expect(game.state.pacman.pixelsWalked).toBeLessThanOrEqual(95 * 16);
});

test('plays an open 128x128 maze with 500 ghosts', { timeout: PATIENCE }, () => {
  const row = (y: number) => (y >= 40 && y < 50 ? 'G.'.repeat(50) : y === 0 ? 'P' : '').padEnd(128, '.');
  const game = scenario(Array.from({ length: 128 }, (_, y) => row(y)));
  expect(game.state.ghosts).toHaveLength(500);
  expect(playLevel(game, seconds(15))).not.toContain('pacmanCaught');
  expect(game.state.score).toBeGreaterThan(40);
});
