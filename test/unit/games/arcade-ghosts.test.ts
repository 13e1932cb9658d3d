import { describe, expect, test } from 'vitest';
import { pointOf } from '../../../src/engine/movement.ts';
import { randomBelow } from '../../../src/maze/random.ts';
import { elroyOf } from '../../../src/games/arcade/elroy.ts';
import { chooseExit } from '../../../src/games/arcade/turns.ts';
import { isScattering } from '../../../src/games/arcade/waves.ts';
import { BOARD } from '../../../src/games/board/board.ts';
import { DOWN, LEFT, members, RIGHT, UP } from '../../../src/maze/direction.ts';
import { cellAt } from '../../../src/maze/maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';
import { arcadeScene, type ArcadeScene, isOn, put } from '../support/arcade-scene.ts';
import { range, wayOf } from '../support/scenario.ts';

const quiet = (level = 1) => arcadeScene({ level, isPacmanStill: true, isHarmless: true });

test('everyone starts in their place', () => {
  const { pacman, state } = quiet();
  expect([pacman, ...state.ghosts].map((actor) => [actor.x / 16, actor.y / 16, wayOf(actor)])).toEqual([
    [13.5, 23, 'left'],
    [13.5, 11, 'left'],
    [13.5, 14, 'down'],
    [11.5, 14, 'up'],
    [15.5, 14, 'up'],
  ]);
});

describe('turns', () => {
  test.each([
    [8.25, 'up'],
    [6.75, 'down'],
  ])('Pacman moves while red is at column %f, and red goes %s', (column, way) => {
    const play = quiet();
    play.state.own.wave = 1;
    put(play.pacman, [6, 23], 'left');
    put(play.ghost, [8.5, 5], 'left');
    play.until(() => play.ghost.x <= column * 16);
    put(play.pacman, [6, 1], 'left');
    play.until(() => play.ghost.y !== 5 * 16);
    expect(wayOf(play.ghost)).toBe(way);
  });

  test.each([
    [12, 11],
    [15, 11],
    [12, 23],
    [15, 23],
  ])('at %i, %i a strong ghost may not go up, and a weak one may', (column, row) => {
    const { game, state, pacman, ghost } = quiet();
    const choose = () => chooseExit(game, ghost, cellAt(BOARD, column, row), LEFT);
    state.own.wave = 1;
    put(pacman, [column, row - 3], 'left');
    expect(choose()).toBe(LEFT);
    ghost.status = 'weak';
    expect(range(40).map(choose)).toContain(UP);
  });

  test('a frightened ghost draws a direction from the seed, and tries clockwise from it', () => {
    const { game, state, ghost } = quiet();
    ghost.status = 'weak';
    // Coming along the top row, it can go only right or down.
    const taken = { [LEFT]: RIGHT, [UP]: RIGHT, [RIGHT]: RIGHT, [DOWN]: DOWN } as Record<number, number>;
    const dice = { random: state.random };
    expect(range(40).map(() => chooseExit(game, ghost, cellAt(BOARD, 6, 1), RIGHT))).toEqual(
      range(40).map(() => taken[randomBelow(dice, 4)]),
    );
  });
});

describe('reversals', () => {
  /** The column at which red, sent along the bottom row, turns round. */
  function turnsAt(play: ArcadeScene, cause: () => void) {
    put(play.ghost, [3.25, 29], 'right');
    cause();
    let furthest = 0;
    for (let tick = 0; tick < 20; tick++, play.run(1)) furthest = Math.max(furthest, play.ghost.x);
    return wayOf(play.ghost) === 'left' ? Math.round(furthest / 16) : undefined;
  }

  test('a change of wave turns a ghost round on its next tile', () => {
    const play = quiet();
    play.run(419);
    expect(turnsAt(play, () => play.run(2))).toBe(4);
  });

  test.each([1, 17])('so does an energizer on level %i, fright or none', (level) => {
    const play = quiet(level);
    expect(turnsAt(play, play.eatYummy)).toBe(4);
    expect(play.state.score).toBe(50);
  });

  test('the end of a fright does not', () => {
    const play = quiet();
    play.eatYummy();
    play.until(() => play.state.frightTicks === 1);
    expect(turnsAt(play, () => play.until('frightEnded'))).toBeUndefined();
  });

  test('the clock stands still during a fright, and restarts with a life', () => {
    const play = quiet();
    play.eatYummy();
    play.until('frightEnded');
    expect(play.until(() => !isScattering(play.game))).toBe(420);
    play.die();
    expect(play.until(() => !isScattering(play.game))).toBe(421);
  });
});

describe('eyes', () => {
  test('cover four pixels a tick, in the tunnel too, and ignore an energizer', () => {
    const play = quiet();
    put(play.ghost, [1, 14], 'right');
    play.ghost.status = 'dead';
    play.eatYummy();
    play.run(11);
    expect(play.ghost).toMatchObject({ x: 4 * 16, status: 'dead' });
  });

  test('get home from every tile and heading, and red leaves again at once', () => {
    const exits = exitMapsOf(BOARD).ghosts;
    distancesFrom(BOARD, exits, BOARD.pacmanStart).forEach((steps, cell) => {
      for (const direction of steps === UNREACHABLE ? [] : members(exits[cell]!)) {
        const play = quiet();
        Object.assign(play.ghost, pointOf(BOARD, cell), { direction, status: 'dead' });
        play.until('ghostRevived', 600);
        play.run(1);
        expect(play.ghost).toMatchObject({ status: 'strong', place: 'leaving' });
      }
    });
  }, 60_000);
});

describe('the house', () => {
  /** How many more dots each of pink, cyan and orange waits for, eaten quickly. */
  function dotsWaited(play: ArcadeScene, dots: number) {
    const waited: (number | undefined)[] = [undefined, undefined, undefined];
    for (const eaten of range(dots + 1)) {
      play.run(1);
      for (const { id, place } of play.state.ghosts.slice(1)) if (place !== 'home') waited[id - 1] ??= eaten;
      if (eaten < dots) play.eatDots(1);
    }
    return waited;
  }

  test.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
  ])('on level %i ghosts leave at dots %j', (level, dots) => {
    expect(dotsWaited(quiet(level), 100)).toEqual(dots);
  });

  test('after a death they leave at 7 and 17, and from 32 orange goes by the count that he had', () => {
    const play = quiet();
    play.until('ghostReleased');
    play.eatDots(40);
    play.die();
    expect(dotsWaited(play, 100)).toEqual([7, 17, 32 + 50]);
  });

  test('if orange is out at the 32nd dot, the global count stays on and dots let nobody out', () => {
    const play = quiet(3);
    play.die();
    play.until(() => play.state.ghosts.every(({ place }) => place === 'maze'));
    play.eatDots(33);
    const pink = play.state.ghosts[1]!;
    put(pink, [13.5, 14], 'up');
    pink.place = 'home';
    expect(dotsWaited(play, 50)[0]).toBeUndefined();
  });

  test('a new level zeroes every counter', () => {
    const play = quiet();
    play.eatDots(60);
    play.die();
    play.game.clearLevel();
    play.until('playBegan');
    expect(dotsWaited(play, 60)).toEqual([0, 0, 50]);
  });

  test.each([
    [4, 240],
    [5, 180],
  ])('on level %i, %i ticks with no dot let the first in the queue out', (level, ticks) => {
    const play = quiet(level);
    play.die();
    play.run(100);
    play.eatDots(1);
    play.events.length = 0;
    expect(range(3).map(() => play.until('ghostReleased'))).toEqual([ticks, ticks, ticks]);
    expect(play.eventsNamed('ghostReleased')).toMatchObject([{ ghost: 1 }, { ghost: 2 }, { ghost: 3 }]);
  });

  test('a ghost leaves at a pixel a tick, to the left, or to the right if the mode changed while it was in', () => {
    const play = quiet();
    const wayOut = (id: number) => {
      const ghost = play.state.ghosts[id]!;
      play.until(() => ghost.place === 'maze');
      play.until(() => !isOn(ghost, [13, 11]) && !isOn(ghost, [14, 11]));
      return wayOf(ghost);
    };
    expect(play.until(() => play.state.ghosts[1]!.place === 'maze')).toBe(3 * 16);
    expect([1, 2, 3].map(wayOut)).toEqual(['left', 'left', 'right']);
  });
});

test('after a death Elroy waits until orange starts to leave', () => {
  const play = quiet();
  play.state.foodLeft = 10;
  play.die();
  play.until(() => play.state.ghosts[3]!.place === 'leaving');
  expect(elroyOf(play.game)).toBe(0);
  play.run(1);
  expect(elroyOf(play.game)).toBe(2);
});

test.each([
  [4.25, 1],
  [5, 2],
  [22, 2],
  [22.5, 1],
  [27, 1],
])('at column %f of the tunnel row a ghost covers %i pixels in a tick', (column, pixels) => {
  const play = quiet();
  put(play.ghost, [column, 14], 'right');
  play.ghost.carry = 500;
  play.run(1);
  expect(play.ghost.x - column * 16).toBe(pixels);
});

describe("a player's maze", () => {
  test.each([
    [1, 4],
    [500, 500],
  ])('with %i starts and no house has %i ghosts, who hunt him down', (starts, ghosts) => {
    const cells = 'G'.repeat(starts).padEnd(624, '.') + 'P';
    const rows = cells.match(/.{25}/g)!.map((row) => `#${row}#`);
    const play = arcadeScene({ map: ['#'.repeat(27), ...rows, '#'.repeat(27)].join('\n') });
    expect(play.state.ghosts).toHaveLength(ghosts);
    play.until('gameOver', 20_000);
  });

  test('has fruit and Elroy at the same shares of its dots', () => {
    const row = `#${'.'.repeat(61)}P#`;
    const play = arcadeScene({ map: ['#'.repeat(64), row, '#'.repeat(64)].join('\n') });
    const eatenAt = (goal: string | (() => boolean)) => {
      play.until(goal);
      return 61 - play.state.foodLeft;
    };
    expect(['treatAppeared', 'treatAppeared', () => elroyOf(play.game) === 1].map(eatenAt)).toEqual([
      18, 43, 56,
    ]);
  });
});
