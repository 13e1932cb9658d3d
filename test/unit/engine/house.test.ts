import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { pointOf, stepPixel } from '../../../src/engine/movement.ts';
import type { GhostConfig, Rules } from '../../../src/engine/rules.ts';
import { copyState, type Point, seconds } from '../../../src/engine/state.ts';
import { wander } from '../../../src/engine/strategies.ts';
import { BOARD, startsOf } from '../../../src/games/board/board.ts';
import { members } from '../../../src/maze/direction.ts';
import type { Maze } from '../../../src/maze/maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';
import { checkGhosts } from '../support/invariants.ts';
import { drawMaze, placeOf, range } from '../support/scenario.ts';

const DYING_TICKS = 4;
const BOUND = seconds(8);
const FAR_AWAY = { x: -9999, y: -9999 };
const tile = (column: number, row: number) => ({ x: column * 16, y: row * 16 });

/** Plain rules, with a wandering ghost on each start. */
function stage(
  maze: Maze,
  plan: (id: number) => Partial<GhostConfig> = () => ({}),
  own: Partial<Rules> = {},
) {
  const ghosts = startsOf(maze).ghosts.map((start, id) => ({
    kind: 'ghost',
    strategy: 'wander',
    speed: 1500,
    start,
    delay: 40 * id,
    ...plan(id),
  }));
  const game = GameController.start(
    {
      lives: 1,
      points: { dot: 1, yummy: 5, ghosts: [10] },
      touchDistance: 8,
      ticks: { ready: 1, dying: 1, cleared: 1, ghostEaten: 0, reborn: 10 },
      walkHome: { dyingTicks: DYING_TICKS, speed: 5000 },
      strategies: { wander },
      own: {},
      maze: () => maze,
      level: () => ({ pacmanSpeed: 0, weakSpeed: 1000, frightTicks: 9999, ghosts }),
      ...own,
    },
    1,
  );
  game.step(NO_INPUT);
  return game;
}

/** Plays a checked tick with Pacman far outside the maze, where no ghost meets him. */
function step(game: GameController) {
  Object.assign(game.state.pacman, FAR_AWAY);
  const before = copyState(game.state);
  const events = game.step(NO_INPUT);
  checkGhosts({ game, before, events });
  return events;
}

function until(game: GameController, isReached: () => boolean) {
  for (let tick = 0; !isReached(); tick++) {
    if (tick > BOUND) throw new Error(`Stuck: ${JSON.stringify(game.state.ghosts)}`);
    step(game);
  }
}

/** A copy of the game with only this ghost in it, just eaten. */
function eaten({ rules, state }: GameController, id: number, where: Partial<Point> = {}) {
  const game = new GameController(rules, copyState({ ...state, ghosts: [state.ghosts[id]!] }));
  const ghost = Object.assign(game.state.ghosts[0]!, where);
  Object.assign(game.state.pacman, placeOf(ghost));
  game.ghosts.frighten();
  game.ghosts.meetAll();
  return { game, ghost };
}

function expectComeback({ game, ghost }: ReturnType<typeof eaten>) {
  expect(ghost.status).toBe(game.rules.walkHome ? 'dying' : 'reborn');
  until(game, () => ghost.status === 'strong' && ghost.place === 'maze');
}

const DOOR_ABOVE = `
  ##########
  #P       #
  # ##--## #
  # #G__G# #
  # #____# #
  # #G__G# #
  # ###### #
  #        #
  ##########`;
const NARROW_DOOR = `
  #########
  #P      #
  # ##-## #
  # #G_G# #
  # ##### #
  #       #
  #########`;
const SEALED = DOOR_ABOVE.replace('--', '##');
const NO_HOUSE = `
  #########
  #P  G   #
  # ## ## #
      G   .
  # ##### #
  #G#     #
  #########`;

function turned(map: string, quarters: number): string {
  if (quarters === 0) return map;
  const rows = map.trim().split(/\n */);
  const columns = rows[0]!.split('').map((_, column) =>
    rows
      .map((row) => row[column])
      .toReversed()
      .join(''),
  );
  return turned(columns.join('\n'), quarters - 1);
}

const STAGES: [string, () => GameController][] = [
  ['the board', () => stage(BOARD)],
  ...['above', 'on the right', 'below', 'on the left'].flatMap((side, quarters): typeof STAGES => [
    [`a wide door ${side}`, () => stage(drawMaze(turned(DOOR_ABOVE, quarters)))],
    [`a narrow door ${side}`, () => stage(drawMaze(turned(NARROW_DOOR, quarters)))],
  ]),
  ['a sealed house', () => stage(drawMaze(SEALED), () => ({ respawnPoint: tile(4, 1) }))],
  ['a nest between cells', () => stage(drawMaze(NO_HOUSE), () => ({ respawnPoint: tile(3.5, 3) }))],
  [
    'a nest in a sealed house',
    () => stage(drawMaze(SEALED), () => ({ start: tile(4, 1), respawnPoint: tile(4, 4) })),
  ],
  ['no house', () => stage(drawMaze(NO_HOUSE))],
  ['a house and no walk home', () => stage(drawMaze(DOOR_ABOVE), undefined, { walkHome: undefined })],
];

describe.each(STAGES)('with %s', (_, begin) => {
  test('a ghost eaten at any moment of its wait and its way out comes out again', () => {
    const game = begin();
    const isOut = () =>
      game.state.ghosts.every(({ place, status }) => place === 'maze' && status === 'strong');
    until(game, () => {
      for (const { id, status } of game.state.ghosts) {
        if (status === 'strong' && (game.state.tick + id) % 3 === 0) expectComeback(eaten(game, id));
      }
      return isOut();
    });
  });

  test('a ghost eaten on any cell, or just off it in any direction, comes out again', () => {
    const game = begin();
    const { maze, state } = game;
    until(game, () => state.ghosts.every(({ place, status }) => place === 'maze' && status === 'strong'));
    const exits = exitMapsOf(maze).ghosts;
    distancesFrom(maze, exits, maze.pacmanStart).forEach((distance, cell) => {
      if (distance === UNREACHABLE) return;
      expectComeback(eaten(game, cell % state.ghosts.length, pointOf(maze, cell)));
      for (const direction of members(exits[cell]!)) {
        const where = { ...pointOf(maze, cell), direction, carry: 0, waitTicks: 0 };
        stepPixel(maze, where);
        expectComeback(eaten(game, (cell + direction) % state.ghosts.length, where));
      }
    });
  });
});

test('ghosts leave after their delays, unless the game says otherwise', () => {
  const releases = (game: GameController) =>
    range(200).flatMap(() =>
      step(game).flatMap((event) =>
        event.type === 'ghostReleased' ? [[event.ghost, game.state.phaseTicks]] : [],
      ),
    );
  expect(releases(stage(drawMaze(DOOR_ABOVE)))).toEqual([
    [0, 1],
    [1, 40],
    [2, 80],
    [3, 120],
  ]);
  expect(
    releases(stage(drawMaze(DOOR_ABOVE), undefined, { ghostMayLeave: (_game, { id }) => id === 3 })),
  ).toEqual([[3, 1]]);
});

test('a ghost dies on the spot, and is strong again while the fright goes on', () => {
  const { game, ghost } = eaten(stage(BOARD), 0, tile(1, 1));
  until(game, () => ghost.status === 'dead');
  expect([game.state.phaseTicks, placeOf(ghost)]).toEqual([DYING_TICKS, tile(1, 1)]);
  until(game, () => ghost.status !== 'dead');
  expect([ghost.status, ghost.place, placeOf(ghost)]).toEqual(['strong', 'home', tile(13.5, 14)]);
  expect(game.state.frightTicks).toBeGreaterThan(0);
});

test.each([
  ['beyond a wall', '#######\n#P  #G#\n#######'],
  ['beyond a barrier', '#######\n#P  =G#\n#######'],
  ['in a house with no door', '########\n#P   G_#\n########'],
])('a dead ghost is put on a nest that is %s', (_, map) => {
  const start = stage(drawMaze(map));
  start.state.ghosts[0]!.place = 'maze';
  const { game, ghost } = eaten(start, 0, tile(2, 1));
  until(game, () => ghost.status === 'strong');
  expect(placeOf(ghost)).toEqual(tile(5, 1));
});

test('in a house one cell high, a waiting ghost keeps still', () => {
  const game = stage(drawMaze(NARROW_DOOR), () => ({ delay: 999 }));
  const poses = range(9).map(() => {
    step(game);
    const { y, direction } = game.state.ghosts[0]!;
    return `${y} ${direction}`;
  });
  expect(new Set(poses).size).toBe(1);
});
