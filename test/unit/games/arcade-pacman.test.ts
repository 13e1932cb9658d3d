import { parse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { game as arcade } from '../../../src/games/arcade/index.ts';
import { arcadeRules } from '../../../src/games/arcade/rules.ts';
import { BANNER_TICKS, INTERMISSION_TICKS } from '../../../src/games/arcade/table.ts';
import { restore } from '../../../src/features/saves/restore.ts';
import { Snapshot, takeSnapshot } from '../../../src/features/saves/snapshot.ts';
import { arcadeScene, isOn, put } from '../support/arcade-scene.ts';
import { placeOf, range, wayOf } from '../support/scenario.ts';

describe('cornering', () => {
  const map = `
    #######
    ###3 .#
    ### ###
    ### ###
    #2 1 P#
    #######`;

  test('a waiting turn is taken on entering the tile, diagonally, and saves half a tile', () => {
    const play = arcadeScene({ map });
    const { x, y } = play.spot(1);
    play.steer('up');
    play.until(() => play.pacman.y < y);
    const path = range(4).map(() => {
      const offset = [play.pacman.x - x, play.pacman.y - y];
      play.run(1);
      return offset;
    });
    expect(path).toEqual([
      [6, -1],
      [4, -3],
      [2, -5],
      [0, -7],
    ]);
    play.untilAt(3);
    expect(play.pacman.pixelsWalked).toBe(5 * 16 - 7);
  });

  test.each([
    [-2, 'up'],
    [-8, 'up'],
    [-10, 'left'],
  ])('asked %i pixels from the middle, he goes %s', (offset, way) => {
    const play = arcadeScene({ map });
    play.until(() => play.pacman.x === play.spot(1).x + offset);
    play.steer('up');
    play.run(60);
    expect([wayOf(play.pacman), placeOf(play.pacman)]).toEqual([way, play.spot(way === 'up' ? 3 : 2)]);
  });

  test('a second turn, queued behind a corner, does not undo it', () => {
    const play = arcadeScene({ map });
    play.until(() => play.pacman.x === play.spot(1).x + 14);
    play.steer('up', 'right');
    play.until('levelCleared');
    expect(play.pacman.y).toBe(play.spot(3).y);
  });

  test('he eats the dot of a corner that he cuts', () => {
    const play = arcadeScene({ map: map.replace('1', '.') });
    play.steer('up');
    play.untilAt(3);
    expect(play.state.score).toBe(10);
  });

  test('he may turn back at any pixel', () => {
    const play = arcadeScene({ map });
    play.run(3);
    play.steer('right');
    expect(play.pacman).toMatchObject({ x: 5 * 16 - 4, direction: 2 });
  });

  test('a game saved in the middle of a corner opens as it was', () => {
    const game = GameController.start(arcadeRules, 1);
    const { state } = game;
    while (state.pacman.y % 16 === 0) game.step({ direction: 1, action: false });
    expect(state.pacman.x % 16).not.toBe(0);
    const saved = parse(Snapshot, JSON.parse(JSON.stringify(takeSnapshot(game))));
    expect(restore(arcade, saved)!.state).toEqual(state);
  });
});

test.each([
  ['.', 10, 1],
  ['o', 50, 3],
])('"%s" scores %i and stops him for %i ticks', (food, points, ticks) => {
  const play = arcadeScene({ map: `########\n#.  ${food} P#\n########` });
  play.until(() => play.state.score > 0);
  const { x } = play.pacman;
  expect([play.state.score, Math.round(x / 16)]).toEqual([points, 4]);
  expect(play.until(() => play.pacman.x !== x)).toBe(ticks + 1);
});

test('the tunnel wraps, and does not slow him', () => {
  const play = arcadeScene({ isHarmless: true });
  put(play.pacman, [4, 14], 'left');
  play.run(64);
  expect(play.pacman.x).toBe(24 * 16);
});

describe('meetings', () => {
  test.each([
    [7, 8, 'playing'],
    [-8, 7, 'dying'],
  ])('at pixel %i, with a ghost at %i, the phase is %s', (his, its, phase) => {
    const play = arcadeScene();
    put(play.pacman, [4 + his / 16, 29], 'right');
    put(play.ghost, [4 + its / 16, 29], 'left');
    play.game.ghosts.meetAll();
    expect(play.state.phase).toBe(phase);
  });

  test.each([1, 2, 5])('head on, on level %i, he never passes through', (level) => {
    for (const gap of range(32, 32)) {
      const play = arcadeScene({ level });
      put(play.pacman, [3, 29], 'right');
      put(play.ghost, [3 + gap / 16, 29], 'left');
      play.until('pacmanCaught', 30);
      expect(play.pacman.x).toBeLessThanOrEqual(play.ghost.x);
      expect(isOn(play.ghost, [Math.round(play.pacman.x / 16), 29])).toBe(true);
    }
  });

  test('ghosts score 200 to 1,600, each holds play for a second, and the next energizer starts again', () => {
    const play = arcadeScene({ isPacmanStill: true });
    const eat = (id: number) => {
      Object.assign(play.state.ghosts[id]!, placeOf(play.pacman), { place: 'maze', status: 'weak' });
      play.run(1);
      return play.until(() => play.game.isLive);
    };
    play.eatYummy();
    expect(range(4).map(eat)).toEqual([60, 60, 60, 60]);
    play.eatYummy();
    eat(0);
    expect(play.eventsNamed('ghostEaten')).toMatchObject(
      [200, 400, 800, 1600, 200].map((points) => ({ points })),
    );
  });
});

test('fruit comes at the 70th and the 170th dot, and stays for 9 to 10 s', () => {
  const stays = range(10).flatMap((seed) => {
    const play = arcadeScene({ seed, isHarmless: true });
    return [70, 100].map((dots) => {
      play.eatDots(dots - 1);
      expect(play.state.treat).toBeNull();
      play.eatDots(1);
      return play.until(() => play.state.treat === null);
    });
  });
  expect(Math.min(...stays)).toBeGreaterThanOrEqual(540);
  expect(Math.max(...stays)).toBeLessThanOrEqual(600);
  expect(new Set(stays).size).toBeGreaterThan(5);
});

test('there is one extra life, at 10,000 points', () => {
  const play = arcadeScene();
  const lives = [9980, 9990, 10_000, 19_990].map((score) => {
    play.state.score = score;
    play.eatDots(1);
    return play.state.lives;
  });
  expect(lives).toEqual([3, 4, 4, 4]);
  expect(play.eventsNamed('extraLife')).toHaveLength(1);
});

test.each([...range(22, 1), 255, 256])(
  'level %i leads to the next, by an intermission if it has one',
  (level) => {
    const play = arcadeScene({ level });
    const hasIntermission = [2, 5, 9, 13, 17].includes(level);
    play.game.clearLevel();
    play.run(BANNER_TICKS - 1);
    expect(play.eventsNamed('intermission')).toEqual([]);
    expect(play.until('levelBegan')).toBe(1 + (hasIntermission ? INTERMISSION_TICKS : 0));
    expect(play.eventsNamed('intermission')).toHaveLength(Number(hasIntermission));
    expect(play.state).toMatchObject({ level: level + 1, foodLeft: 244 });
  },
);
