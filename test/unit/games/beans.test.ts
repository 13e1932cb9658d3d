import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { pointOf } from '../../../src/engine/movement.ts';
import { seconds } from '../../../src/engine/state.ts';
import { game as beans } from '../../../src/games/beans/index.ts';
import { speedBonus } from '../../../src/games/beans/rules.ts';
import type { Brush } from '../../../src/games/look.ts';
import { members } from '../../../src/maze/direction.ts';
import { countCells, DOT, SOLID, YUMMY } from '../../../src/maze/maze.ts';
import { exitMapsOf } from '../../../src/maze/exit-maps.ts';
import { drawMaze, placeOf, range, scenario, wayOf } from '../support/scenario.ts';

const { rules, look } = beans;
const garden = rules.maze(1);

/** Pacman eats the big bean, then meets the ghost from spot 1, far from its nest. */
const HUNT = `
  ###############
  #G  #.#2#######
  # # ###########
  #        1 oP.#
  ###############`;

function hunt(ghosts = [{ at: 1, facing: 'right' as const }]) {
  return scenario(rules, { map: HUNT, ghosts });
}

function recordingBrush() {
  const drawn: string[] = [];
  const brush: Brush = {
    mayFlash: true,
    draw: (sprite, frame) => void drawn.push(`${sprite} ${frame}`),
    drawProgress() {},
    fill() {},
  };
  return { brush, drawn };
}

describe('the garden', () => {
  test('is 19x19, with 156 beans and 4 big ones', () => {
    expect([garden.width, garden.height]).toEqual([19, 19]);
    expect([countCells(garden.cells, DOT), countCells(garden.cells, YUMMY)]).toEqual([156, 4]);
  });

  test('has no dead end', () => {
    const paths = range(garden.cells.length).filter((cell) => garden.terrain[cell] !== SOLID);
    expect(paths.filter((cell) => members(exitMapsOf(garden).pacman[cell]!).length < 2)).toEqual([]);
  });

  test('has four different spooks, which share the nest at the centre and set off 0.75 s apart', () => {
    const { ghosts } = rules.level(1, garden);
    expect(ghosts.map(({ kind }) => kind)).toEqual(['moth', 'turnip', 'toadstool', 'pumpkin']);
    expect(ghosts.map(({ respawnPoint }) => respawnPoint)).toEqual(
      range(4).map(() => pointOf(garden, 9 * 19 + 9)),
    );
    expect(ghosts.map(({ delay }) => delay)).toEqual([0, 45, 90, 135]);
  });

  test('lets Pacman outrun every spook but the moth', () => {
    const level = rules.level(1, garden);
    expect([level.pacmanSpeed, level.weakSpeed, rules.walkHome!.speed]).toEqual([1250, 600, 1500]);
    expect(level.ghosts.map(({ speed }) => speed)).toEqual([1400, 1200, 1100, 1000]);
  });
});

describe('winning and losing', () => {
  test('takes every bean, big ones included', () => {
    const play = scenario(rules, { map: '#######\n#o ..P#\n#######' });
    play.until(() => play.eventsNamed('dotConsumed').length === 2);
    expect([play.state.score, play.state.phase]).toEqual([20, 'playing']);
    play.until('gameWon');
    expect(play.state.score).toBe(20 + 50 + speedBonus(play.game));
    expect(play.state.level).toBe(1);
  });

  test('the first catch ends the game, with no bonus', () => {
    const play = scenario(rules, { map: '########\n#G .P..#\n########', ghosts: [{}] });
    play.until('gameOver');
    expect(play.eventsNamed('pacmanCaught')).toHaveLength(1);
    expect(play.state).toMatchObject({ lives: 0, score: 10 });
    expect(beans.ending(play.game)).toMatchObject({ heading: 'Game over', text: 'The spooks keep 2 beans.' });
  });
});

describe('the speed bonus', () => {
  const WAITING = '####\n#P.#\n####';

  test('reads 3,000 after the countdown, loses 10 each half second and stops at 0 after 150 s', () => {
    const play = scenario(rules, { map: WAITING });
    const readings = [0, 29, 1, seconds(149), 30, seconds(10)].map((ticks) => {
      play.run(ticks);
      return beans.statusBar!.counters![0]!.count(play.game);
    });
    expect(readings).toEqual([3000, 3000, 2990, 10, 0, 0]);
  });

  test('stops at the last bean, is paid once and is shown in the ending', () => {
    const play = scenario(rules, { map: WAITING });
    play.run(seconds(10));
    play.steer('right');
    play.until('gameWon');
    play.run(seconds(5));
    expect(play.state.score).toBe(2810);
    expect(beans.ending(play.game).text).toBe('Picked in 10.2 seconds. Speed bonus: 2800.');
  });
});

describe('spooks', () => {
  test('take every way on from a junction about equally, wherever Pacman is, and never the way back', () => {
    const map = `
      #######
      ### ###
      #1 2 ##
      ### ###
      #######
      ###P.##
      #######`;
    const taken: Record<string, number> = {};
    for (const seed of range(150)) {
      const play = scenario(rules, { map, seed, ghosts: [{ at: 1, facing: 'right' }] });
      play.until(() => play.ghost.x >= play.spot(2).x);
      taken[wayOf(play.ghost)] = (taken[wayOf(play.ghost)] ?? 0) + 1;
    }
    expect(Object.keys(taken).toSorted()).toEqual(['down', 'right', 'up']);
    expect(Math.min(...Object.values(taken))).toBeGreaterThan(30);
  });

  test('are all weak for 6 s after a big bean', () => {
    const play = scenario(rules, { map: '########\n#oP.#G #\n########' });
    play.until('yummyConsumed');
    expect(play.state.ghosts.map(({ status }) => status)).toEqual(range(4).map(() => 'weak'));
    // The tick of the bite is the first of them.
    expect(1 + play.until('frightEnded')).toBe(seconds(6));
    expect(play.state.ghosts.map(({ status }) => status)).toEqual(range(4).map(() => 'strong'));
  });

  test('score 100, 200, 400 and 800 on one big bean', () => {
    const play = hunt(range(4).map(() => ({ at: 1, facing: 'right' })));
    play.until(() => play.eventsNamed('ghostEaten').length === 4);
    expect(play.eventsNamed('ghostEaten')).toMatchObject([100, 200, 400, 800].map((points) => ({ points })));
    expect(play.state.score).toBe(1550);
  });

  test('die on the spot in four animation steps', () => {
    const play = hunt();
    play.until('ghostEaten');
    const spot = placeOf(play.ghost);
    const { brush, drawn } = recordingBrush();
    while (play.ghost.status === 'dying') {
      look.drawGhost(brush, play.game, play.ghost, play.ghost);
      play.run(1);
    }
    expect([...new Set(drawn)]).toEqual(range(4).map((step) => `spook.dying ${step}`));
    expect(play.ghost).toMatchObject({ ...spot, status: 'dead' });
  });

  test('are harmless when dead, and take no notice of a big bean', () => {
    const play = scenario(rules, {
      map: '############\n#G    1 oPo#\n#.##########\n############',
      ghosts: [{ at: 1, facing: 'right' }],
    });
    play.until('ghostEaten');
    play.steer('right');
    play.until('yummyConsumed');
    play.until(() => play.ghost.status === 'dead');
    play.game.ghosts.frighten();
    Object.assign(play.pacman, placeOf(play.ghost));
    play.run(3);
    expect([play.ghost.status, play.state.phase]).toEqual(['dead', 'playing']);
    expect(play.eventsNamed('ghostEaten')).toHaveLength(1);
  });

  test('travel to the nest and hatch strong after 1 s, while others are still weak', () => {
    const play = hunt([1, 2].map((at) => ({ at, facing: 'right' })));
    play.until('ghostEaten');
    play.steer('right');
    play.until(() => play.ghost.status === 'dead');
    // Eight cells at 1.5 px a tick.
    expect(play.until(() => play.ghost.status === 'reborn')).toBeGreaterThan(85);
    expect(placeOf(play.ghost)).toEqual({ x: 16, y: 16 });
    expect(play.until('ghostRevived')).toBe(seconds(1));
    expect(play.state.ghosts.map(({ status }) => status)).toEqual(['strong', 'weak']);
  });
});

test.each([
  [1, 4],
  [7, 7],
  [500, 500],
])('a maze with %i ghost starts gets %i spooks, and can be painted and played', (starts, spooks) => {
  const width = Math.min(starts, 100);
  const wall = '#'.repeat(width + 6);
  const rows = 'G'
    .repeat(starts)
    .match(/G{1,100}/g)!
    .map((crowd, row) => `#${row ? '####' : 'P.. '}${crowd}#`);
  const maze = drawMaze([wall, ...rows, wall].join('\n'));
  const game = GameController.start({ ...rules, maze: () => maze }, 1);
  const { brush, drawn } = recordingBrush();
  look.paintScenery!(brush, game, [...game.maze.cells.keys()]);
  expect(drawn).toContain('hedge 0');
  expect(game.state.ghosts).toHaveLength(spooks);
  while (game.state.phase !== 'over' && game.state.tick < 5000) game.step(NO_INPUT);
  expect(game.state.phase).toBe('over');
});
