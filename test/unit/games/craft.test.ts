import { describe, expect, test } from 'vitest';
import sounds from '../../../assets/sounds/craft.json';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { PIXEL_PER_TICK, pointOf } from '../../../src/engine/movement.ts';
import { game as craft } from '../../../src/games/craft/index.ts';
import { craftRules, NOBODY } from '../../../src/games/craft/rules.ts';
import type { Brush } from '../../../src/games/look.ts';
import { members } from '../../../src/maze/direction.ts';
import { BARRIER, CELL, countCells, SOLID, YUMMY } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';
import { findPicture } from '../../../src/view/picture.ts';
import { placeOf, range, scenario, wayOf } from '../support/scenario.ts';

const play = (map: string, seed = 1) => scenario(craftRules, { map, seed });
const mine = craftRules.maze(1);

/** The names of the sprites that the game's own drawing code asks for at this moment. */
function spritesOf(game: ReturnType<typeof play>['game']) {
  const names: string[] = [];
  const draw = (name: string) => void names.push(name);
  const brush: Brush = { mayFlash: true, draw, drawProgress: draw, fill() {} };
  for (const mob of game.state.ghosts) craft.look.drawGhost(brush, game, mob, mob);
  craft.look.drawOver!(brush, game, game.state.pacman);
  for (const name of names) findPicture(craft.look.sheets, name);
  return names;
}

describe('the mine', () => {
  test('is 19x21, with three crystals, one of each mob and no dead end', () => {
    expect(mine).toMatchObject({ width: 19, height: 21, ghostMarks: 'zsbc' });
    expect(countCells(mine.cells, YUMMY)).toBe(3);
    const { pacman } = exitMapsOf(mine);
    expect(pacman.filter((exits) => members(exits).length === 1)).toHaveLength(0);
  });

  test('lets the mobs go everywhere but the side tunnel', () => {
    const distances = distancesFrom(mine, exitMapsOf(mine).ghosts, mine.ghostStarts[0]!);
    const barred = range(distances.length).filter(
      (cell) => !(mine.terrain[cell]! & SOLID) && distances[cell] === UNREACHABLE,
    );
    expect(barred).toEqual([0, 1, 2, 3, 15, 16, 17, 18].map((column) => 10 * 19 + column));
  });

  test('has a tile for every cell, and its barriers look like any other floor', () => {
    const walls = craft.look.walls(1);
    if (!('tileAt' in walls)) throw new Error('The mine is not tiled.');
    mine.cells.forEach((_, cell) => findPicture(craft.look.sheets, walls.tileAt(mine, cell)[0]));
    expect(walls.tileAt(mine, mine.terrain.indexOf(BARRIER))).toEqual(walls.tileAt(mine, mine.pacmanStart));
  });
});

test('the player goes through a barrier and out of the opposite side', () => {
  const run = play('XXXXXXX\nOWP  WO\nXXXXXXX');
  run.until('dotConsumed');
  expect(Math.round(run.pacman.x / CELL)).toBe(4);
  expect(wayOf(run.pacman)).toBe('left');
});

test.each(['z', 's', 'b', 'c'])('a barrier stops mob %s short of a player just behind it', (mark) => {
  const run = play(`XXXXXXXX\nXPW  ${mark} X\nXXXXXXXX`);
  run.until(() => run.ghost.x <= 3 * CELL + 1);
  run.run(600);
  expect(run.eventsNamed('pacmanCaught')).toEqual([]);
});

test('food scores 100, and clearing it wins although a bonus remains', () => {
  const run = play('X  PBX');
  run.until('dotConsumed');
  expect(run.state.score).toBe(100);
  run.until('gameWon');
  expect(run.state).toMatchObject({ phase: 'won', score: 200, lives: 5 });
  expect(countCells(run.state.cells, YUMMY)).toBe(1);
  expect(craft.ending(run.game).heading).toBe('WINNER!');
});

describe('a touch', () => {
  const map = (mark: string) => `XXXXXXXX\nXOOPO${mark} X\nXXXXXXXX`;

  test('freezes everything for 2 s, then puts everyone back at their start', () => {
    const run = play(map('z'));
    const places = () => [run.pacman, run.ghost].map(placeOf);
    const starts = places();
    run.until('pacmanCaught');
    const frozen = places();
    run.run(119);
    expect(places()).toEqual(frozen);
    run.run(1);
    expect(places()).toEqual(starts);
    expect(run.state.lives).toBe(4);
  });

  test('ends the game the fifth time, and lives are hearts', () => {
    const run = play(map('z'));
    run.until('gameOver');
    expect(run.eventsNamed('pacmanCaught')).toHaveLength(5);
    expect(craft.ending(run.game).heading).toBe('Game over');
    expect(craft.statusBar?.lifeIcon).toBe('heart');
  });

  test('blows the creeper up, with a sight and a sound, until the next life', () => {
    const run = play(map('c'));
    run.until('pacmanCaught');
    expect(run.eventsNamed('explosion')).toMatchObject([placeOf(run.ghost)]);
    expect(sounds).toHaveProperty('explosion');
    expect(spritesOf(run.game)).toContain('blast');
    expect(spritesOf(run.game)).not.toContain('creeper');
    run.until('actorsPlaced');
    expect(run.state.own.exploded).toBe(NOBODY);
    expect(spritesOf(run.game)).toContain('creeper');
  });

  test.each(['z', 's', 'b'])('does not blow up mob %s', (mark) => {
    const run = play(map(mark));
    run.until('actorsPlaced');
    expect(run.eventsNamed('explosion')).toEqual([]);
  });
});

describe('a bonus', () => {
  const corridor = 'XXXXXXXXXXX\nXBPOOOOOc X\nXXXXXXXXXXX';

  test('scores 1,000, has a sound, and gives an aura for 15 s', () => {
    const run = play('XBP X');
    run.until('yummyConsumed');
    expect(run.state.score).toBe(1000);
    expect(sounds).toHaveProperty('yummyConsumed');
    expect(spritesOf(run.game)).toContain('aura');
    // The tick in which it is taken is the first of the 900.
    expect(run.until('frightEnded') + 1).toBe(900);
    expect(spritesOf(run.game)).toEqual([]);
  });

  test('makes a touch score 500 and send the mob to its start at once, every time', () => {
    const run = play(corridor);
    for (const score of [1500, 2000]) {
      run.until('ghostEaten');
      expect(placeOf(run.ghost)).toEqual({ x: 8 * CELL, y: CELL });
      expect(run.state).toMatchObject({ score, lives: 5, holdTicks: 0 });
    }
    expect(run.eventsNamed('explosion')).toEqual([]);
  });

  test('lets a mob that was caught hide for 1 s', () => {
    const run = play(corridor);
    run.until('ghostEaten');
    expect(run.until('ghostRevived')).toBe(60);
  });

  test('protects the player to its last tick and no longer', () => {
    const run = play(corridor);
    run.until('frightEnded');
    expect(run.eventsNamed('pacmanCaught')).toEqual([]);
    run.until('pacmanCaught');
    expect(run.state.score).toBe(1000 + 500 * run.eventsNamed('ghostEaten').length);
  });

  test('pays nothing more to a player who stands on the start, nor hurts him when it ends', () => {
    const run = play('XXXXXXX\nXcOBP X\nXXXXXXX');
    run.until('frightEnded');
    run.run(120);
    expect(placeOf(run.pacman)).toEqual(placeOf(run.ghost));
    expect(run.state).toMatchObject({ score: 1500, phase: 'playing' });
  });
});

describe('the mobs', () => {
  /** The ways that a mob takes, over many seeds, at a crossing that it enters from below. */
  function turnsAtCrossing(mark: string) {
    const map = `
      XXXXXXXXX
      XXXXXOXXX
      XXXOOOOPX
      XXXXX${mark}XXX
      XXXXXXXXX
      X XXXXXXX
      XXXXXXXXX`;
    const turns = range(30).map((seed) => {
      const run = scenario(craftRules, { map, seed, numbers: { pacmanSpeed: 0 } });
      run.until(() => run.ghost.y <= 2 * CELL);
      return wayOf(run.ghost);
    });
    return [...new Set(turns)].sort();
  }

  // The player stands two cells right of the crossing and faces left, so four cells ahead is two cells left of it.
  test.each([
    ['zombie heads for the player', 'z', ['right']],
    ['skeleton heads for a point ahead of him', 's', ['left']],
    ['black skeleton turns at random', 'b', ['left', 'right', 'up']],
    ['creeper turns at random', 'c', ['left', 'right', 'up']],
  ])('the %s', (_, mark, turns) => {
    expect(turnsAtCrossing(mark)).toEqual(turns);
  });

  test.each([
    [3, 'left'],
    [4, 'up'],
    [5, 'right'],
  ])("the skeleton's point is 4 cells ahead: with the player %i cells off, it turns %s", (cells, way) => {
    const map = ['XXOXXXXXX', `XO${'O'.repeat(cells)}P`.padEnd(9, 'X'), 'XXsXXXXXX', 'XXXXXXX X'];
    const run = scenario(craftRules, { map: map.join('\n'), numbers: { pacmanSpeed: 0 } });
    run.until(() => run.ghost.y <= CELL);
    expect(wayOf(run.ghost)).toBe(way);
  });

  test('have their own speeds and waits', () => {
    const { ghosts, pacmanSpeed, weakSpeed } = craftRules.level(1, mine);
    expect(pacmanSpeed).toBe(1.2 * PIXEL_PER_TICK);
    expect(weakSpeed / pacmanSpeed).toBe(0.6);
    expect(ghosts.map(({ kind, speed, delay = 0 }) => [kind, speed / pacmanSpeed, delay])).toEqual([
      ['zombie', 0.9, 0],
      ['skeleton', 1, 30],
      ['blackSkeleton', 1, 60],
      ['creeper', 1.45, 120],
    ]);
  });

  test("go by a maze's letters, or take turns on a maze without any", () => {
    const kinds = (map: string) => craftRules.level(1, readMaze(map)).ghosts.map(({ kind }) => kind);
    expect(kinds('XP ccsX')).toEqual(['creeper', 'creeper', 'skeleton']);
    expect(kinds('#P.GGGGG#')).toEqual(['zombie', 'skeleton', 'blackSkeleton', 'creeper', 'zombie']);
  });

  test('fill 500 starts and play to the end', () => {
    const maze = readMaze(
      ['#'.repeat(27), `#P${'.'.repeat(24)}#`, ...range(20).map(() => `#${'G'.repeat(25)}#`)].join('\n'),
    );
    const game = GameController.start({ ...craftRules, maze: () => maze }, 1);
    expect(game.state.ghosts.map(placeOf)).toEqual(maze.ghostStarts.map((cell) => pointOf(maze, cell)));
    expect(game.state.ghosts).toHaveLength(500);
    while (game.state.phase !== 'over' && game.state.tick < 3000) game.step(NO_INPUT);
    expect(game.state.phase).toBe('over');
  });
});
