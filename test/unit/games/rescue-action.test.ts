import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { cellOf, isAligned } from '../../../src/engine/movement.ts';
import { seconds } from '../../../src/engine/state.ts';
import { BOARD } from '../../../src/games/board/board.ts';
import { isCaptiveSeen } from '../../../src/games/rescue/captive.ts';
import { game as rescue } from '../../../src/games/rescue/index.ts';
import {
  type Direction,
  DIRECTIONS,
  DOWN,
  LEFT,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from '../../../src/maze/direction.ts';
import { DOOR, HOME, SOLID } from '../../../src/maze/maze.ts';
import { placeOf, range, scenario, type Setup } from '../support/scenario.ts';

const { rules } = rescue;
const tile = (column: number, row: number) => ({ x: column * 16, y: row * 16 });

function withAction(setup: Setup) {
  const play = scenario(rules, { ...setup, ...(setup.map && { numbers: { pacmanStart: undefined } }) });
  return Object.assign(play, {
    own: play.state.own,
    act: () => void play.events.push(...play.game.step({ ...NO_INPUT, action: true })),
  });
}

function onBoard(column: number, row: number, direction: Direction, passes = 1, level = 3) {
  const play = withAction({ level, ghosts: [] });
  Object.assign(play.pacman, tile(column, row), { direction });
  play.own.passes = passes;
  return play;
}

describe('a wall pass', () => {
  test('from every cell and direction lands in the next corridor, or costs nothing', () => {
    const terrainAt = (column: number, row: number) =>
      column < 0 || column > 27 || row < 0 || row > 30 ? undefined : BOARD.terrain[row * 28 + column];
    const outcomes = { passed: 0, chamber: 0, edge: 0 };
    for (const cell of range(28 * 31).filter((each) => BOARD.terrain[each] === 0)) {
      const [column, row] = [cell % 28, Math.floor(cell / 28)];
      for (const way of DIRECTIONS) {
        const along = (steps: number) => [column + steps * STEP_X[way], row + steps * STEP_Y[way]] as const;
        // An open way needs no pass, and the tunnel's mouths are open.
        if (!terrainAt(...along(1))) continue;
        let steps = 1;
        while (terrainAt(...along(steps)) === SOLID) steps++;
        const beyond = terrainAt(...along(steps));
        const play = onBoard(column, row, way);
        play.game.step({ direction: way, action: true });
        if (beyond === 0) {
          outcomes.passed++;
          play.until(() => play.own.glidePixels <= 2);
          expect(cellOf(BOARD, play.pacman)).toBe(cellOf(BOARD, tile(...along(steps))));
          play.run(40);
          expect(BOARD.terrain[cellOf(BOARD, play.pacman)]).toBe(0);
        } else {
          outcomes[beyond === HOME || beyond === DOOR ? 'chamber' : 'edge']++;
          play.run(40);
          expect(placeOf(play.pacman)).toEqual(tile(column, row));
        }
        expect(play.own.passes).toBe(beyond === 0 ? 0 : 1);
      }
    }
    expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(10);
  });

  test('cannot be turned or repeated on the way, and a turn asked for is taken beyond', () => {
    const play = onBoard(3, 5, UP, 2);
    play.steer('up');
    play.act();
    play.run(10);
    play.act();
    for (const way of ['down', 'left', 'right'] as const) {
      play.steer(way);
      play.run(5);
      expect(play.pacman).toMatchObject({ x: 48, direction: UP });
    }
    play.until(() => play.pacman.direction === RIGHT);
    expect(play.pacman.y).toBe(16);
    expect(play.own.passes).toBe(1);
  });

  test.each([0, 5, 11, 20])('takes a direction that comes %i ticks after Action, at the next cell', (gap) => {
    const play = onBoard(11, 29, LEFT);
    play.act();
    play.run(gap);
    play.steer('up');
    expect(play.until('wallPassed')).toBeLessThanOrEqual(15);
    expect(play.pacman.direction).toBe(UP);
  });

  test.each([0, 20, 60])('takes a direction that came %i ticks before Action, at the next cell', (gap) => {
    const play = onBoard(11, 29, LEFT);
    play.steer('up');
    play.run(gap);
    play.act();
    expect(play.until(() => play.own.passes === 0)).toBeLessThanOrEqual(15);
    expect(play.pacman.direction).toBe(UP);
  });

  test('with Action alone goes through the wall that he faces', () => {
    const play = onBoard(12, 1, RIGHT);
    play.act();
    play.until('wallPassed', seconds(0.25));
    play.until(() => play.pacman.x >= 15 * 16);
    expect(play.pacman.y).toBe(16);
  });

  test('in a corner waits a moment for a direction', () => {
    const play = onBoard(12, 8, RIGHT);
    play.act();
    play.run(8);
    play.steer('up');
    expect(play.pacman.direction).toBe(UP);
    expect(play.own.passes).toBe(0);
  });

  test('is not spent by an Action 0.6 s old', () => {
    const play = onBoard(11, 29, LEFT);
    play.act();
    play.run(seconds(0.6));
    play.steer('up');
    play.run(60);
    expect(play.own.passes).toBe(1);
  });

  test('is needed', () => {
    const play = onBoard(12, 1, RIGHT, 0);
    play.act();
    play.run(60);
    expect(placeOf(play.pacman)).toEqual(tile(12, 1));
  });

  test('is kept through a death, which ends a glide', () => {
    const play = withAction({ level: 3 });
    play.own.passes = 2;
    play.steer('down');
    play.act();
    play.until('wallPassed');
    play.game.catchPacman(play.ghost);
    play.until('playBegan');
    expect(play.own).toMatchObject({ passes: 1, glidePixels: 0 });
  });

  test('crosses a wall that is a line, and never ends in a sealed pocket', () => {
    const play = withAction({ map: '+-+-+-+\n|1| |P|\n+ +-+ +\n|. . .|\n+-+-+-+' });
    play.own.passes = 1;
    play.act();
    play.untilAt(1);
    expect(play.own.passes).toBe(0);
  });
});

describe('the top floor', () => {
  function afterLastPill(setup: Setup = {}) {
    const play = withAction({ level: 5, ghosts: [], ...setup });
    play.state.foodLeft = 1;
    play.until('keyAppeared');
    return play;
  }

  test('goes on after its last pill, with a key that never expires', () => {
    const play = afterLastPill();
    play.pacman.waitTicks = 1e6;
    play.run(seconds(600));
    expect(play.state).toMatchObject({ phase: 'playing', treat: { kind: 'key' } });
  });

  test('keeps the key where it lay, and the captive in view, through a death', () => {
    const play = afterLastPill({ ghosts: undefined });
    const key = placeOf(play.state.treat!);
    play.game.catchPacman(play.ghost);
    play.until('playBegan');
    expect(play.state.treat).toMatchObject({ kind: 'key', ...key });
    expect(isCaptiveSeen(play.game)).toBe(true);
  });

  test('keeps a key that has been picked up through a death', () => {
    const play = afterLastPill({ ghosts: undefined });
    Object.assign(play.pacman, placeOf(play.state.treat!));
    const { score } = play.state;
    play.game.treats.collect();
    expect(play.state.score).toBe(score + 2000);
    play.game.catchPacman(play.ghost);
    play.until('playBegan');
    expect(play.state).toMatchObject({ treat: null, own: { keys: 1 } });
  });

  test('shows the lock without the key, and spends no pass on the gate', () => {
    const play = onBoard(14, 11, LEFT, 1, 5);
    play.steer('down');
    play.act();
    play.run(seconds(1));
    expect(play.eventsNamed('gateLocked')).toHaveLength(1);
    expect(play.own).toMatchObject({ isGateOpen: 0, passes: 1 });
    expect(play.own.lockTicks).toBeGreaterThan(0);
  });

  test('needs Action at the gate as well as the key', () => {
    const play = onBoard(9, 17, LEFT, 0, 5);
    play.own.keys = 1;
    play.act();
    play.run(seconds(1));
    Object.assign(play.pacman, tile(15, 11));
    play.steer('down');
    play.until(() => play.pacman.x <= 12 * 16);
    expect(play.own.isGateOpen).toBe(0);
    expect(play.pacman.y).toBe(11 * 16);
  });

  test('is won by opening the gate and then entering the chamber', () => {
    const play = onBoard(17, 11, LEFT, 1, 5);
    play.own.keys = 1;
    play.act();
    play.until('gateOpened');
    expect(play.state.phase).toBe('playing');
    play.steer('down');
    play.until('gameWon');
    expect(play.game.ghosts.isInHouse(play.pacman) && isAligned(play.pacman)).toBe(true);
    expect(play.own.passes).toBe(1);
    expect(rescue.ending(play.game).heading).toBe('Congratulations!');
  });

  test('sends whoever has the key to an objective that wins', () => {
    const play = onBoard(13, 11, LEFT, 0, 5);
    expect(rules.objective!(play.game)).toBeUndefined();
    play.own.keys = 1;
    const objective = rules.objective!(play.game)!;
    expect(objective).toEqual({ at: tile(13, 11), input: { direction: DOWN, action: true } });
    play.game.step(objective.input);
    play.until('gameWon');
  });

  test('of a maze with no gate is won with the key', () => {
    const play = withAction({ level: 5, map: '#######\n#   .P#\n#######' });
    play.until('keyAppeared');
    play.until('gameWon');
    expect(play.own.keys).toBe(1);
  });
});
