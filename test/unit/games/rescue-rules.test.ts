import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { isAligned } from '../../../src/engine/movement.ts';
import { seconds } from '../../../src/engine/state.ts';
import { BOARD } from '../../../src/games/board/board.ts';
import { type ChaseInputs, chaseTarget, HUNTERS, scatterTarget } from '../../../src/games/board/hunters.ts';
import { isCaptiveSeen } from '../../../src/games/rescue/captive.ts';
import { game as rescue } from '../../../src/games/rescue/index.ts';
import { FLOORS } from '../../../src/games/rescue/table.ts';
import { ALL_DIRECTIONS, RIGHT } from '../../../src/maze/direction.ts';
import { countCells, FOOD, YUMMY } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { restlessPlayer } from '../support/restless-player.ts';
import { placeOf, range, scenario, type Setup } from '../support/scenario.ts';

const { rules } = rescue;
const LEVELS = range(5, 1);

/** Pacman starts on the map's P, and not where he would on the board. */
const onMap = (setup: Setup) =>
  scenario(rules, { ...setup, numbers: { pacmanStart: undefined, ...setup.numbers } });

/** The board, with ghosts that cannot reach Pacman. */
const harmless = (level = 1, seed = 1) => {
  const play = scenario(rules, { level, seed });
  Object.assign(play.pacman, { x: 32, y: 48, waitTicks: 1e6 });
  return play;
};

describe('the building', () => {
  test('starts on floor 1 with three lives, no pass and no key', () => {
    expect(GameController.start(rules, 1).state).toMatchObject({
      level: 1,
      lives: 3,
      own: { passes: 0, keys: 0 },
    });
  });

  test.each(LEVELS)('floor %i is the board of 244 pills, four of them power pellets', (level) => {
    const { width, height, cells } = rules.maze(level);
    expect([width, height, countCells(cells, FOOD), countCells(cells, YUMMY)]).toEqual([28, 31, 244, 4]);
  });

  test('the last pill starts the climb, and lives and passes go up too', () => {
    const play = scenario(rules, { ghosts: [] });
    Object.assign(play.state, { foodLeft: 1, lives: 2 });
    play.state.own.passes = 2;
    play.until('levelCleared');
    expect(play.until('climbBegan')).toBe(90);
    expect(play.until('levelBegan')).toBe(seconds(3.5));
    expect(play.state).toMatchObject({ level: 2, lives: 2, foodLeft: 244, own: { passes: 2 } });
  });

  test('the advice differs below, on and above floor 3', () => {
    const advice = LEVELS.map((level) => {
      const play = scenario(rules, { level });
      play.until('gameOver', 50_000);
      return rescue.ending(play.game).text;
    });
    expect(advice.map((text) => advice.indexOf(text))).toEqual([0, 0, 2, 3, 3]);
  });

  test.each([1, 500])('a maze of its own with %i ghost starts can be played', (count) => {
    const width = Math.min(count, 100);
    const crowd = `\n ${'G'.repeat(width)}.`.repeat(count / width);
    const maze = readMaze(`P${'.'.repeat(width)}o\n#${'#'.repeat(width)}.${crowd}`);
    const game = GameController.start({ ...rules, maze: () => maze }, 1);
    const player = restlessPlayer(1);
    while (game.state.tick < 1000) game.step(player(game));
    expect(game.state.ghosts).toHaveLength(Math.max(count, 4));
    expect(game.state.score).toBeGreaterThan(0);
  });
});

describe('eating', () => {
  test('a pill scores 10 and a power pellet 50', () => {
    const play = onMap({ map: '#######\n#.#o.P#\n#######' });
    play.until('dotConsumed');
    expect(play.state.score).toBe(10);
    play.until('yummyConsumed');
    expect(play.state.score).toBe(60);
  });

  test('each pill holds Pacman up for a tick', () => {
    const ticksAlong = (row: string) => onMap({ map: `############\n#.#1${row}P#\n############` }).untilAt(1);
    expect(ticksAlong('......') - ticksAlong('      ')).toBe(6);
  });

  test('fright lasts 8 s, and half a second less on each floor from the third', () => {
    const lengths = LEVELS.map((level) => {
      const play = onMap({ level, map: '######\n#.#oP#\n######' });
      play.until('yummyConsumed');
      return play.until('frightEnded') + 1;
    });
    expect(lengths).toEqual([8, 8, 7.5, 7, 6.5].map(seconds));
  });

  test('ghosts on one pellet score 200, 400, 800 and 1,600', () => {
    const play = onMap({
      map: '################\n#.#1 2 3 4   oP#\n################',
      ghosts: range(4, 1).map((at) => ({ at, speed: 0, facing: 'right' })),
      numbers: { weakSpeed: 0 },
    });
    play.until(() => play.eventsNamed('ghostEaten').length === 4);
    expect(play.eventsNamed('ghostEaten')).toMatchObject([200, 400, 800, 1600].map((points) => ({ points })));
  });

  test('eyes hurry home and revive', () => {
    const play = harmless();
    play.run(seconds(5));
    play.ghost.status = 'dead';
    expect(play.game.ghosts.speedOf(play.ghost)).toBeGreaterThan(2 * play.game.level.pacmanSpeed);
    play.until('ghostRevived');
    expect(play.game.ghosts.isInHouse(play.ghost)).toBe(true);
    play.until(() => play.ghost.place === 'maze');
    expect(play.ghost.status).toBe('strong');
  });
});

describe('the hunters', () => {
  const sighting: ChaseInputs = { pacman: [10, 20], ahead: [1, 0], self: [10, 12], red: [6, 23] };

  test('each has a target and a corner of its own', () => {
    const shown = (target: readonly number[]) => target.join();
    expect(HUNTERS.map((hunter) => shown(chaseTarget(BOARD, hunter, sighting)))).toEqual([
      '10,20',
      '14,20',
      '18,17',
      '10,20',
    ]);
    expect(HUNTERS.map((hunter) => shown(scatterTarget(BOARD, hunter)))).toEqual([
      '25,-4',
      '2,-4',
      '27,31',
      '0,31',
    ]);
  });

  test('orange makes for his corner when he is nearer than 8 cells', () => {
    expect(chaseTarget(BOARD, 'orange', { ...sighting, self: [10, 13] })).toEqual([0, 31]);
  });

  test.each(LEVELS)('on floor %i they leave one at a time', (level) => {
    const play = harmless(level);
    expect(range(3).map(() => play.until('ghostReleased'))).toEqual(Array(3).fill(seconds(7 - level)));
  });

  test('they are faster, scatter less and choose better on each floor', () => {
    const hits = LEVELS.map((level) => {
      const { game, state, ghost, pacman } = scenario(rules, { level });
      Object.assign(ghost, { x: 96, y: 80 });
      Object.assign(pacman, { x: 320, y: 80 });
      state.phaseTicks = seconds(10);
      return range(4000).filter(() => rules.strategies.red!(game, ghost, ALL_DIRECTIONS) === RIGHT).length;
    });
    for (const floor of range(4, 1)) {
      expect(hits[floor]).toBeGreaterThan(hits[floor - 1]!);
      expect(FLOORS[floor]!.ghostSpeed).toBeGreaterThan(FLOORS[floor - 1]!.ghostSpeed);
      expect(FLOORS[floor]!.scatterTicks).toBeLessThan(FLOORS[floor - 1]!.scatterTicks);
    }
  });

  test('red scatters to the top right and then comes for Pacman', () => {
    const play = scenario(rules, { level: 5, ghosts: [{}] });
    play.until(() => isAligned(play.pacman));
    play.run(seconds(5.2));
    expect(play.ghost.x).toBeGreaterThan(16 * 16);
    expect(play.ghost.y).toBeLessThan(11 * 16);
    expect(play.until('pacmanCaught')).toBeLessThan(seconds(20));
  });
});

describe('treats', () => {
  test.each([
    [1, 'pear', 300, 0],
    [2, 'banana', 500, 0],
    [3, 'star', 700, 1],
    [4, 'star', 1000, 1],
  ])('floor %i offers a %s for %i points below the chamber', (level, kind, points, passes) => {
    const play = scenario(rules, { level, ghosts: [] });
    play.until('treatAppeared');
    expect(placeOf(play.state.treat!)).toEqual({ x: 13.5 * 16, y: 17 * 16 });
    const { score } = play.state;
    Object.assign(play.pacman, { x: 15 * 16, y: 17 * 16 });
    play.until('treatTaken');
    expect(play.eventsNamed('treatTaken')).toMatchObject([{ kind, points }]);
    expect(play.state).toMatchObject({ score: score + points, own: { passes } });
  });

  test('floor 5 offers none', () => {
    const play = harmless(5);
    play.run(seconds(120));
    expect(play.eventsNamed('treatAppeared')).toEqual([]);
  });

  test('one comes after 12 to 28 s, and stays for 12', () => {
    const waits = range(12).map((seed) => {
      const play = harmless(1, seed);
      const wait = play.until('treatAppeared');
      expect(play.until(() => !play.state.treat)).toBe(seconds(12) - 1);
      return wait;
    });
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(seconds(12));
    expect(Math.max(...waits)).toBeLessThanOrEqual(seconds(28));
    expect(new Set(waits).size).toBeGreaterThan(6);
  });
});

describe('the captive', () => {
  test('is not seen on floor 1', () => {
    const play = harmless(1);
    play.run(seconds(40));
    expect(play.eventsNamed('captiveCried')).toEqual([]);
  });

  test('cries from floor 2 whenever every ghost is out and no eyes are returning', () => {
    const play = harmless(2);
    play.until('captiveCried');
    expect(play.state.ghosts.map(({ place }) => place)).toEqual(Array(4).fill('maze'));
    play.ghost.status = 'dead';
    expect(isCaptiveSeen(play.game)).toBe(false);
    play.until('captiveCried');
    expect(play.ghost).toMatchObject({ place: 'maze', status: 'strong' });
  });
});

describe('the loop', () => {
  test('the siren steps up at 180 and at 230 pills', () => {
    const { game, state } = harmless();
    const loops = [0, 179, 180, 229, 230, 244].map((eaten) => {
      state.foodLeft = 244 - eaten;
      return rescue.loopingSound(game);
    });
    expect(loops).toEqual(['siren1', 'siren1', 'siren2', 'siren2', 'siren3', 'siren3']);
  });

  test('the siren stops for blue ghosts, and eyes have a loop of their own', () => {
    const { game, ghost } = harmless();
    game.ghosts.frighten();
    expect(rescue.loopingSound(game)).toBeUndefined();
    ghost.status = 'dead';
    expect(rescue.loopingSound(game)).toBe('eyes');
  });
});
