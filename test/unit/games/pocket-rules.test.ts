import { describe, expect, test } from 'vitest';
import { cellOf, pointOf } from '../../../src/engine/movement.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { placeOf, range, scenario, wayOf } from '../support/scenario.ts';

const levelOf = (level: number) => pocketRules.level(level, pocketRules.maze(level));
const CENTRE = { x: 7 * 16, y: 7 * 16 };

describe('numbers', () => {
  test('a dot scores 1, a yummy 5 and every ghost 10', () => {
    const map = '###########\n#12o.P#.#G#\n###########';
    const play = scenario(pocketRules, { map, ghosts: [1, 2].map((at) => ({ at, delay: 999 })) });
    const scores = ['dotConsumed', 'yummyConsumed', 'ghostEaten', 'ghostEaten'].map((event) => {
      play.until(event);
      return play.state.score;
    });
    expect(scores).toEqual([1, 6, 16, 26]);
  });

  test('there are three lives', () => {
    const play = scenario(pocketRules, { map: '######\n#G  P#\n######' });
    play.until('gameOver');
    expect(play.eventsNamed('pacmanCaught')).toHaveLength(3);
  });

  test('Pacman covers 2 px a frame on every level, eating or not', () => {
    for (const level of [1, 2, 9, 30]) {
      const play = scenario(pocketRules, { map: '#########\n#.#..  P#\n#########', level });
      play.run(2 * 30);
      expect(play.pacman.x).toBe(7 * 16 - 2 * 30);
    }
  });

  test('ghosts cover 1 or 2 px a frame at first, and 1 when scared', () => {
    const play = scenario(pocketRules, {
      map: `${'#'.repeat(24)}\n#G${' '.repeat(19)}#P#\n${'#'.repeat(24)}`,
    });
    const paces = () => {
      const before = play.state.ghosts.map(({ x }) => x);
      play.run(2);
      return play.state.ghosts.map(({ x }, id) => x - before[id]!);
    };
    play.run(150);
    expect(paces()).toEqual([1, 1, 1, 2]);
    play.game.ghosts.frighten();
    expect(paces()).toEqual([1, 1, 1, 1]);
  });

  test('four ghosts start at the centre, and later levels have more', () => {
    expect(scenario(pocketRules).state.ghosts.map(placeOf)).toEqual([CENTRE, CENTRE, CENTRE, CENTRE]);
    const counts = range(12, 1).map((level) => levelOf(level).ghosts.length);
    expect(counts).toEqual(counts.toSorted((one, other) => one - other));
    expect(counts.at(-1)).toBeGreaterThan(4);
  });

  test('fright is shorter on each level, down to one second', () => {
    for (const level of range(27, 2))
      expect(levelOf(level).frightTicks).toBeLessThan(levelOf(level - 1).frightTicks);
    expect(levelOf(500).frightTicks).toBe(60);
  });
});

describe('at a junction', () => {
  /** The ways that a ghost coming up from spot 1 takes at spot 2, over many seeds. */
  function choices(level: number, map: string, isScared = false) {
    const ways = range(40).map((seed) => {
      const play = scenario(pocketRules, { map, level, seed, ghosts: [{ at: 1 }] });
      if (isScared) play.game.ghosts.frighten();
      play.untilAt(2, play.ghost);
      return wayOf(play.ghost);
    });
    return [...new Set(ways)].toSorted();
  }
  const aboveRight = `
    ######P#
    ## #####
    # 2 ####
    ##1#####
    ########`;

  test('level 1 turns at random', () => {
    expect(choices(1, aboveRight)).toEqual(['left', 'right', 'up']);
  });

  test.each([2, 3, 12])('level %i picks among the ways that lead towards Pacman', (level) => {
    expect(choices(level, aboveRight)).toEqual(['right', 'up']);
  });

  test('a tracker turns at random when no way leads towards him', () => {
    const behind = `
      #####
      ## ##
      # 2 #
      ##1##
      #####
      ##P##`;
    expect(choices(2, behind)).toEqual(['left', 'right', 'up']);
  });

  test('a scared ghost does not track', () => {
    expect(choices(2, aboveRight, true)).toEqual(['left', 'right', 'up']);
  });
});

describe.each(range(6, 1))('no ghost sticks on level %i', (level) => {
  const maze = pocketRules.maze(level);
  const corridors = range(maze.cells.length).filter((cell) => !maze.terrain[cell]);
  const untouchable = { ...pocketRules, touchDistance: 0, lives: 99 };

  test('in a minute with nothing eaten, each roams widely', () => {
    const play = scenario(untouchable, { level, numbers: { pacmanSpeed: 0 } });
    const visited = play.state.ghosts.map(() => new Set());
    for (let ticks = 0; ticks < 3600; ticks += 8) {
      play.run(8);
      for (const ghost of play.state.ghosts) visited[ghost.id]!.add(cellOf(maze, ghost));
    }
    expect(Math.min(...visited.map(({ size }) => size))).toBeGreaterThan(12);
  });

  test('no cell is a hiding place that leaves a tracker circling for ever', () => {
    for (const cell of corridors) {
      const ghosts = [{ strategy: 'track', speed: 4000 }];
      const play = scenario(pocketRules, { level, seed: cell, ghosts, numbers: { pacmanSpeed: 0 } });
      Object.assign(play.pacman, pointOf(maze, cell));
      play.until('pacmanCaught');
      expect(cellOf(maze, play.pacman)).toBe(cell);
    }
  });

  test('each, eaten on any cell, is out again within six seconds of Pacman leaving', () => {
    for (const cell of corridors) {
      const play = scenario(pocketRules, { level, seed: cell, numbers: { pacmanSpeed: 0 } });
      const { ghosts } = play.state;
      play.game.ghosts.frighten();
      for (const actor of [play.pacman, ...ghosts]) Object.assign(actor, pointOf(maze, cell));
      play.game.ghosts.meetAll();
      expect(play.state.score).toBe(10 * ghosts.length);
      Object.assign(play.pacman, pointOf(maze, maze.pacmanStart));
      play.until(() => ghosts.every(({ x, y }) => x !== CENTRE.x || y !== CENTRE.y), 360);
    }
  });
});
