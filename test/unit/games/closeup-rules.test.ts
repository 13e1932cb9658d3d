import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { cellOf, pointOf } from '../../../src/engine/movement.ts';
import { respawnPointOf } from '../../../src/engine/way-home.ts';
import { BOARD } from '../../../src/games/board/board.ts';
import { game as closeup } from '../../../src/games/closeup/index.ts';
import { SEALED_BOARD } from '../../../src/games/closeup/maze.ts';
import { bit, LEFT, opposite, RIGHT } from '../../../src/maze/direction.ts';
import { houseOf } from '../../../src/maze/house.ts';
import { countCells, DOT, FOOD, HOME, YUMMY } from '../../../src/maze/maze.ts';
import { drawMaze, placeOf, range, scenario, wayOf } from '../support/scenario.ts';

const { rules } = closeup;
const tile = (column: number, row: number) => ({ x: column * 16, y: row * 16 });
const DRAIN = tile(14, 11);

/** The real board, on which nobody meets Pacman: he rests in a wall. */
function unmet(seed = 1) {
  const play = scenario(rules, { seed });
  Object.assign(play.pacman, tile(2, 11), { waitTicks: 1e6 });
  return play;
}

/** Puts a ghost in the streets. */
function loose(play: ReturnType<typeof unmet>, id: number, at: object) {
  return Object.assign(play.state.ghosts[id]!, { place: 'maze', direction: RIGHT }, at);
}

describe('the board', () => {
  const { cells, terrain } = SEALED_BOARD;

  test('has the shared board’s corridors, and a chamber with no door', () => {
    expect([SEALED_BOARD.width, SEALED_BOARD.height]).toEqual([28, 31]);
    expect([...terrain].map(Boolean)).toEqual([...BOARD.terrain].map(Boolean));
    expect(houseOf(SEALED_BOARD)).toBeUndefined();
  });

  test('has 288 pellets, four of them big, on every corridor cell but the ends of the tunnel', () => {
    expect([countCells(cells, FOOD), countCells(cells, YUMMY)]).toEqual([288, 4]);
    const bare = range(cells.length).filter((cell) => !terrain[cell] && !(cells[cell]! & FOOD));
    expect(bare).toEqual([...range(6, 14 * 28), ...range(6, 14 * 28 + 22)]);
  });

  test('starts Pacman at (14, 23), facing left, with three lives', () => {
    const { state } = GameController.start(rules, 1);
    expect([placeOf(state.pacman), wayOf(state.pacman), state.lives]).toEqual([tile(14, 23), 'left', 3]);
  });

  test('is refilled when cleared, and everyone restarts', () => {
    const play = scenario(rules);
    loose(play, 0, tile(1, 1));
    play.state.cells = cells.map((byte) => byte & ~FOOD);
    play.state.cells[SEALED_BOARD.pacmanStart - 2]! |= DOT;
    play.state.foodLeft = 1;
    play.until('levelBegan');
    expect(play.state).toMatchObject({ level: 2, foodLeft: 288, cells, pacman: tile(14, 23) });
    expect(play.ghost.place).toBe('home');
  });
});

describe('speed', () => {
  test('Pacman takes 10 ticks a cell, eating or not', () => {
    const play = scenario(rules);
    for (const column of [13, 12, 11, 10]) {
      play.run(10);
      expect(placeOf(play.pacman)).toEqual(tile(column, 23));
    }
  });

  test.each(['strong', 'weak', 'dead'])(
    'a %s ghost takes 10 ticks a cell, through the tunnel too',
    (status) => {
      const play = unmet();
      play.state.frightTicks = 300;
      const ghost = loose(play, 0, { ...tile(25, 14), status });
      for (const column of [26, 27, 0, 1]) {
        play.run(10);
        expect(placeOf(ghost)).toEqual(tile(column, 14));
      }
    },
  );

  test('Pacman wraps without a pause', () => {
    const play = scenario(rules);
    Object.assign(play.pacman, tile(1, 14));
    play.run(30);
    expect(placeOf(play.pacman)).toEqual(tile(26, 14));
  });
});

describe('releases', () => {
  test('ghosts pace in the chamber until their turn', () => {
    const play = unmet();
    const heights = new Set<number>();
    for (const _ of range(299)) {
      play.run(1);
      heights.add(play.ghost.y);
      for (const ghost of play.state.ghosts)
        expect(SEALED_BOARD.terrain[cellOf(SEALED_BOARD, ghost)]).toBe(HOME);
    }
    expect(heights.size).toBeGreaterThan(8);
  });

  test('one appears at (14, 11) every 5 s: orange, red, cyan, purple', () => {
    const play = unmet();
    ['wick', 'fang', 'drip', 'hex'].forEach((kind, id) => {
      expect(play.until('ghostReleased')).toBe(300);
      const ghost = play.state.ghosts[id]!;
      expect([play.game.ghosts.configOf(ghost).kind, placeOf(ghost)]).toEqual([kind, DRAIN]);
    });
  });

  test('one that appears on Pacman does not kill him', () => {
    const play = unmet();
    Object.assign(play.pacman, DRAIN);
    play.run(500);
    expect([play.ghost.status, play.state.phase]).toEqual(['reborn', 'playing']);
  });

  test('begin again after a death, which costs a life; the third ends the game', () => {
    const play = scenario(rules);
    for (const lives of [2, 1]) {
      loose(play, 0, placeOf(play.pacman));
      play.until('playBegan');
      expect(play.state).toMatchObject({ lives, pacman: tile(14, 23) });
      expect(play.until('ghostReleased')).toBe(300);
    }
    loose(play, 0, placeOf(play.pacman));
    play.until('gameOver');
    expect(closeup.ending(play.game).text).toBe(`Board 1. Pellets left: ${play.state.foodLeft}.`);
  });
});

describe('steering', () => {
  test('ghosts never reverse on the board, which has no dead end', () => {
    const play = unmet();
    play.run(1300);
    for (const _ of range(2000)) {
      const back = play.state.ghosts.map(({ direction }) => opposite(direction));
      play.run(1);
      play.state.ghosts.forEach(({ direction }, id) => expect(direction).not.toBe(back[id]));
    }
  });

  test('a ghost reverses at a dead end', () => {
    const map = '#######\n#P.#1 #\n#######';
    const play = scenario(rules, { map, ghosts: [{ at: 1, facing: 'right', delay: 0 }] });
    play.run(15);
    expect(wayOf(play.ghost)).toBe('left');
  });

  test.each([
    [1, 0],
    [2, 0.1],
    [5, 0.4],
    [10, 0.9],
    [30, 0.9],
  ])('on board %i they track in %f of their choices', (level, share) => {
    const play = scenario(rules, { level });
    const ghost = loose(play, 0, tile(21, 23));
    const choices = range(4000).map(() => rules.strategies.roam!(play.game, ghost, bit(LEFT) | bit(RIGHT)));
    // Half of the choices that wander lead away from him, and none of those that track.
    const away = choices.filter((direction) => direction === RIGHT).length / choices.length;
    expect(Math.abs(1 - 2 * away - share)).toBeLessThan(0.04);
  });
});

describe('meetings', () => {
  test.each([
    [16, 0, 'dying'],
    [17, 0, 'playing'],
    [11, 11, 'dying'],
    [12, 11, 'playing'],
  ])('a ghost %i px across and %i px down leaves the game %s', (dx, dy, phase) => {
    const play = scenario(rules);
    loose(play, 0, { x: play.pacman.x + dx, y: play.pacman.y + dy });
    play.game.ghosts.meetAll();
    expect(play.state.phase).toBe(phase);
  });

  test('a pellet scores 10, and a big one 50 and 5 s of weak ghosts', () => {
    const play = scenario(rules, { map: '#######\n#o.P#G#\n#######' });
    play.state.foodLeft++;
    play.until('dotConsumed');
    expect(play.state.score).toBe(10);
    play.until('yummyConsumed');
    expect([play.state.score, play.ghost.status]).toEqual([60, 'weak']);
    // The tick of the bite is the first of the 300.
    expect(play.until('frightEnded')).toBe(299);
    expect(play.ghost.status).toBe('strong');
  });

  test('ghosts on one big pellet score 200, 400, 800 and 1,600', () => {
    const play = scenario(rules);
    play.game.ghosts.frighten();
    const scores = range(4).map((id) => {
      loose(play, id, placeOf(play.pacman));
      play.game.ghosts.meetAll();
      return play.state.score;
    });
    expect(scores).toEqual([200, 600, 1400, 3000]);
  });

  test('an eaten ghost is harmless, walks to (14, 11) and revives there', () => {
    const play = scenario(rules);
    play.game.ghosts.frighten();
    const ghost = loose(play, 0, placeOf(play.pacman));
    play.pacman.waitTicks = 1e6;
    play.game.ghosts.meetAll();
    play.until(() => ghost.status === 'dead');
    play.game.ghosts.meetAll();
    expect(play.state.phase).toBe('playing');
    // The shortest way is 20 cells.
    expect(play.until(() => ghost.status !== 'dead')).toBe(200);
    play.until(() => ghost.status === 'strong');
    expect(placeOf(ghost)).toEqual(DRAIN);
  });

  test('a heartbeat sounds while a ghost that can kill is within seven cells', () => {
    const play = scenario(rules);
    const loopWith = (ghost: object) => (loose(play, 0, ghost), closeup.loopingSound!(play.game));
    expect(loopWith(tile(6, 23))).toBeUndefined();
    expect(loopWith(tile(7, 23))).toBe('heartbeat');
    expect(loopWith({ status: 'dead' })).toBeUndefined();
  });
});

describe('cherries', () => {
  test('appear below the chamber after 15 to 30 s, stay 10 s, and come again', () => {
    const waits = range(6, 1).flatMap((seed) => {
      const play = unmet(seed);
      return range(2).map(() => {
        const wait = play.until('treatAppeared');
        expect(play.state.treat).toMatchObject({ kind: 'cherries', ...tile(14, 17) });
        expect(play.until(() => !play.state.treat)).toBe(599);
        return wait;
      });
    });
    expect(waits.filter((wait) => wait < 900 || wait > 1800)).toEqual([]);
    expect(new Set(waits).size).toBeGreaterThan(6);
  });

  test('score 300', () => {
    const play = unmet();
    play.until('treatAppeared');
    Object.assign(play.pacman, tile(14, 17));
    play.game.treats.collect();
    expect(play.state.score).toBe(300);
  });
});

describe('on other mazes', () => {
  test('a ghost that starts next to Pacman lets him get away', () => {
    const play = scenario(rules, { map: '#########\n#.#...PG#\n#########' });
    play.run(100);
    expect([play.state.phase, play.ghost.status]).toEqual(['playing', 'strong']);
  });

  test.each([
    ['one start', '#####\n#P.G#\n#####', 4],
    [
      '500 starts',
      range(5)
        .map((row) => `#${row ? '###' : 'P..'}${'G'.repeat(100)}#`)
        .join('\n'),
      500,
    ],
    ['no start', '####\n#P.#\n####', 0],
    ['a sealed house', '#######\n#G_#P.#\n#######', 4],
    ['a house in the last row', '#P.#\n####\n#G_#', 4],
  ])('a maze with %s plays', (_, map, ghosts) => {
    const maze = drawMaze(map);
    const game = GameController.start({ ...rules, maze: () => maze }, 1);
    for (const _ of range(2000)) game.step(NO_INPUT);
    expect(game.state.ghosts).toHaveLength(ghosts);
    for (const ghost of game.state.ghosts)
      expect(maze.terrain[cellOf(maze, respawnPointOf(game, ghost))]).toBe(0);
    expect(placeOf(game.state.pacman).y).toBe(pointOf(maze, maze.pacmanStart).y);
  });
});
