import { parse } from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { pointOf } from '../../../src/engine/movement.ts';
import { hasEnded } from '../../../src/engine/state.ts';
import type { Game } from '../../../src/games/game.ts';
import { GAMES } from '../../../src/games/list.ts';
import { glide } from '../../../src/games/rescue/wall-pass.ts';
import type { RescueGame } from '../../../src/games/rescue/own-state.ts';
import { UP } from '../../../src/maze/direction.ts';
import { SOLID } from '../../../src/maze/maze.ts';
import type { Snapshot } from '../../../src/features/saves/snapshot.ts';
import sample from '../../samples/version-1/export.json';
import { fakeStorage, openTab } from '../support/fake-storage.ts';
import { restlessPlayer } from '../support/restless-player.ts';

vi.setConfig({ testTimeout: 30_000 });
fakeStorage();
const { restore, takeSnapshot, Snapshot: Schema } = await openTab();
const games = Object.fromEntries(
  await Promise.all(GAMES.map(async (listing) => [listing.id, (await listing.load()).game] as const)),
);
const [pocket, rescue] = [games.pocket!, games.rescue!];

const throughJson = (game: GameController) => parse(Schema, JSON.parse(JSON.stringify(takeSnapshot(game))));

function playUntil({ rules }: Game, isThere: (game: GameController) => boolean, level = 1) {
  const game = GameController.start(rules, 1, level);
  const player = restlessPlayer(1);
  while (!isThere(game) && !hasEnded(game.state)) game.step(player(game));
  return game;
}
const midGame = (game: Game, level = 1) => playUntil(game, ({ state }) => state.tick === 240, level);
const withRules = (game: Game, changes: Partial<Game['rules']>) => ({
  ...game,
  rules: { ...game.rules, ...changes },
});
const progressOf = ({ score, level, lives }: Snapshot | GameController['state']) => ({ score, level, lives });

test.each(Object.keys(games))('a snapshot of %s stays as it was while the game goes on', (id) => {
  const game = midGame(games[id]!);
  game.state.treat = { kind: 'any', points: 1, ticksLeft: 500, x: 0, y: 0 };
  const snapshot = takeSnapshot(game);
  const text = JSON.stringify(snapshot);
  const player = restlessPlayer(2);
  for (let tick = 0; tick < 300 && !hasEnded(game.state); tick++) game.step(player(game));
  expect(JSON.stringify(snapshot)).toBe(text);
});

test.each(Object.keys(games))('%s, saved and opened all through its games, plays on tick for tick', (id) => {
  const game = games[id]!;
  for (let seed = 1; seed <= 3; seed++) {
    const level = Math.min(seed * 2 - 1, game.rules.lastLevel ?? 9);
    const unbroken = GameController.start(game.rules, seed, level);
    let broken = GameController.start(game.rules, seed, level);
    const player = restlessPlayer(seed);
    while (!hasEnded(unbroken.state) && unbroken.state.tick < 3000) {
      if (unbroken.state.tick % 47 === 0) {
        broken = restore(game, throughJson(broken))!;
        expect(broken.state).toEqual(unbroken.state);
      }
      const input = player(unbroken);
      unbroken.step(input);
      broken.step(input);
    }
    expect(broken.state).toEqual(unbroken.state);
  }
});

test('a wall pass is saved at every pixel of the way', () => {
  const game = playUntil(rescue, ({ isLive }) => isLive);
  Object.assign(game.state.pacman, pointOf(game.maze, 5 * game.maze.width + 3));
  glide(game as RescueGame, UP, 4);
  while (game.state.own.glidePixels! > 0) {
    game.step(NO_INPUT);
    expect(restore(rescue, throughJson(game))!.state).toEqual(game.state);
  }
});

test("Rescue's key, gate and chamber are saved whole", () => {
  const game = restore(rescue, parse(Schema, sample.records['save:rescue'].data.state))!;
  const autopilot = new Autopilot();
  while (!hasEnded(game.state)) {
    if (game.state.tick % 17 === 0) expect(restore(rescue, throughJson(game))!.state).toEqual(game.state);
    game.step(autopilot.decide(game));
  }
  expect(game.state.phase).toBe('won');
});

// Pocket's sample has another number of ghosts than its level, so everyone in it starts again.
test.each(['beans', 'craft', 'rescue', 'closeup'] as const)(
  "%s's sample of version 1 opens with its values, and is saved again with only its figures added",
  (id) => {
    const stored = sample.records[`save:${id}`].data.state;
    const game = restore(games[id]!, parse(Schema, stored))!;
    const { rest, action, ...pacman } = stored.pacman;
    expect(game.state.pacman).toEqual({ ...pacman, waitTicks: rest, pixelsWalked: action });
    expect(game.state.ghosts).toEqual(
      stored.ghosts.map(({ rest, action, ...ghost }) => ({ ...ghost, waitTicks: rest, statusTicks: action })),
    );
    expect(takeSnapshot(game)).toEqual({
      ...stored,
      stats: { playTicks: stored.tick, ghosts: 0, mostGhosts: 0 },
    });
  },
);

test('a new save has the field names of version 1', () => {
  const game = midGame(pocket);
  Object.assign(game.state.pacman, { waitTicks: 2, pixelsWalked: 3 });
  Object.assign(game.state.ghosts[0]!, { waitTicks: 4, statusTicks: 5 });
  const { pacman, ghosts } = takeSnapshot(game);
  const stored = sample.records['save:pocket'].data.state;
  expect(Object.keys(pacman)).toEqual(Object.keys(stored.pacman));
  expect(Object.keys(ghosts[0]!)).toEqual(Object.keys(stored.ghosts[0]!));
  expect([pacman, ghosts[0]]).toMatchObject([
    { rest: 2, action: 3 },
    { rest: 4, action: 5 },
  ]);
  expect(restore(pocket, throughJson(game))!.state).toEqual(game.state);
});

describe('under other rules', () => {
  const played = midGame(pocket, 2);
  const saved = throughJson(played);
  const { rules } = pocket;

  test('another maze starts the level again', () => {
    const { state } = restore(withRules(pocket, { maze: () => rules.maze(4) }), saved)!;
    expect(saved.score).toBeGreaterThan(0);
    expect(progressOf(state)).toEqual(progressOf(saved));
    expect([state.phase, state.cells]).toEqual(['ready', rules.maze(4).cells]);
  });

  const withGhosts =
    (change: (ghosts: ReturnType<typeof rules.level>['ghosts']) => typeof ghosts) => (level: number) => {
      const usual = rules.level(level, rules.maze(level));
      return { ...usual, ghosts: change(usual.ghosts) };
    };
  test.each([
    ['fewer ghosts', { level: withGhosts((ghosts) => ghosts.slice(1)) }],
    ['more ghosts', { level: withGhosts((ghosts) => [...ghosts, ghosts[0]!]) }],
    [
      'renamed strategies',
      {
        strategies: { roam: rules.strategies.wander! },
        level: withGhosts((ghosts) => ghosts.map((ghost) => ({ ...ghost, strategy: 'roam' }))),
      },
    ],
  ])('%s put everyone back at the start, and keep what was eaten', (_, changes) => {
    const { state, level } = restore(withRules(pocket, changes), saved)!;
    expect(progressOf(state)).toEqual(progressOf(saved));
    expect([state.cells, state.foodLeft]).toEqual([played.state.cells, played.state.foodLeft]);
    expect(state.ghosts).toMatchObject(level.ghosts.map(({ start, strategy }) => ({ ...start, strategy })));
  });

  test('a new field of its own starts fresh, an old one goes, and the rest is whole', () => {
    const later = withRules(pocket, { own: { ...rules.own, combo: 7 } });
    const { state } = restore(later, { ...saved, own: { ...saved.own, retired: 3 } })!;
    expect(state).toEqual({ ...played.state, own: { ...played.state.own, combo: 7 } });
  });

  test('a treat that is no longer drawn goes', () => {
    const treat = { kind: 'constructor', points: 5, ticksLeft: 99, x: 0, y: 0 };
    expect(restore(pocket, { ...saved, treat })!.state).toEqual({ ...played.state, treat: null });
  });

  test('a level past the last becomes the last', () => {
    const { state } = restore(withRules(pocket, { lastLevel: 1 }), saved)!;
    expect(progressOf(state)).toEqual({ ...progressOf(saved), level: 1 });
  });

  test('a life that was being lost is lost', () => {
    const dying = throughJson(playUntil(pocket, ({ state }) => state.phase === 'dying'));
    const game = restore(withRules(pocket, { maze: () => rules.maze(4) }), dying)!;
    while (game.state.phase === 'dying') game.step(NO_INPUT);
    expect(game.state.lives).toBe(dying.lives - 1);
  });
});

describe('an impossible state is junk', () => {
  const played = midGame(rescue);
  const saved = throughJson(played);
  const wall = pointOf(played.maze, played.maze.terrain.indexOf(SOLID));
  const moveGhost = (to: object) => saved.ghosts.map((ghost, id) => (id ? ghost : { ...ghost, ...to }));

  test.each<[string, Partial<Snapshot>]>([
    ['Pacman in a wall', { pacman: { ...saved.pacman, ...wall } }],
    ['Pacman off the maze', { pacman: { ...saved.pacman, x: 5000 } }],
    ['Pacman off the grid', { pacman: { ...saved.pacman, x: 17, y: 17 } }],
    ['a ghost in a wall', { ghosts: moveGhost(wall) }],
    ['a ghost off the maze', { ghosts: moveGhost({ y: 5000 }) }],
    ['a ghost at home in a corridor', { ghosts: moveGhost({ place: 'home', x: 16, y: 16 }) }],
    ['food in a wall', { food: '1'.repeat(saved.food.length) }],
    ['too few cells', { food: '0' }],
  ])('%s', (_, changes) => {
    expect(restore(rescue, saved)).toBeDefined();
    expect(restore(rescue, { ...saved, ...changes })).toBeUndefined();
  });
});

test.each(Object.keys(games))("%s plays and draws on, whatever is in the game's own state", (id) => {
  const game = games[id]!;
  const saved = throughJson(midGame(game));
  const names = new Set<string>();
  const note = (name: string) => void names.add(name);
  const brush = { mayFlash: true, mayMove: true, draw: note, drawProgress: note, fill() {} };
  for (const field of Object.keys(saved.own)) {
    for (const value of [-(2 ** 31), -2, 1, 99, 2 ** 31 - 1]) {
      for (const phase of ['playing', 'dying'] as const) {
        const opened = restore(game, {
          ...saved,
          phase,
          phaseTicks: 0,
          own: { ...saved.own, [field]: value },
        })!;
        const player = restlessPlayer(1);
        for (let tick = 0; tick < 200; tick++) {
          game.look.drawUnder?.(brush, opened);
          for (const ghost of opened.state.ghosts) game.look.drawGhost(brush, opened, ghost, ghost);
          game.look.drawOver?.(brush, opened, opened.state.pacman);
          opened.step(player(opened));
        }
      }
    }
  }
  expect([...names].filter((name) => !game.look.sheets.some(({ sprites }) => name in sprites))).toEqual([]);
});
