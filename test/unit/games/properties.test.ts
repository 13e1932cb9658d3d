import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eventName } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import type { TickInput } from '../../../src/engine/input.ts';
import { copyState, type GameState, hasEnded } from '../../../src/engine/state.ts';
import { rescueRules } from '../../../src/games/rescue/rules.ts';
import { games } from '../support/games.ts';
import { checkInvariants } from '../support/invariants.ts';
import { PLAYERS_MAZES } from '../support/players-mazes.ts';
import { restlessPlayer } from '../support/restless-player.ts';
import { drawMaze } from '../support/scenario.ts';

const MOST_TICKS = 4000;

function throughJson(state: GameState): GameState {
  const saved = JSON.parse(JSON.stringify({ ...state, cells: [...state.cells] }));
  return { ...saved, cells: Uint8Array.from(saved.cells) };
}

/** Plays to the end, or for long enough, and keeps what went in and what came out. */
function record(game: GameController, playerSeed: number, ticks = MOST_TICKS) {
  const player = restlessPlayer(playerSeed);
  const inputs: TickInput[] = [];
  const events: unknown[] = [];
  while (inputs.length < ticks && !hasEnded(game.state)) {
    inputs.push(player(game));
    events.push(...game.step(inputs.at(-1)!));
  }
  return { inputs, outcome: { events, state: game.state } };
}

/** Checks every tick, and returns the names of all that happened. */
function playChecked(game: GameController, playerSeed: number, ticks = MOST_TICKS) {
  const player = restlessPlayer(playerSeed);
  const names: string[] = [];
  while (game.state.tick < ticks && !hasEnded(game.state)) {
    const before = copyState(game.state);
    const events = game.step(player(game));
    checkInvariants({ game, before, events });
    names.push(...events.map(eventName));
  }
  return names;
}

function replay(game: GameController, inputs: TickInput[]) {
  return { events: inputs.flatMap((input) => game.step(input)), state: game.state };
}

describe.each(games)('$id', ({ rules }) => {
  const anyRun = fc.record({
    seed: fc.integer(),
    playerSeed: fc.integer(),
    level: fc.integer({ min: 1, max: rules.lastLevel ?? 14 }),
  });

  test('keeps every invariant in every tick', () => {
    const seen = new Set<string>();
    const property = fc.property(anyRun, ({ seed, playerSeed, level }) => {
      for (const name of playChecked(GameController.start(rules, seed, level), playerSeed)) seen.add(name);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect([...seen]).toEqual(expect.arrayContaining(['ghostEaten', 'pacmanCaught', 'gameOver']));
  }, 60_000);

  test.each(Object.entries(PLAYERS_MAZES))('keeps them on a maze with %s', (_, map) => {
    const maze = drawMaze(map);
    const property = fc.property(anyRun, ({ seed, playerSeed, level }) => {
      const game = GameController.start({ ...rules, maze: () => maze }, seed, level);
      expect(playChecked(game, playerSeed, 2000)).toContain('dotConsumed');
    });
    fc.assert(property, { seed: 4, numRuns: 8 });
  });

  test('gives the same game for the same seed and inputs, whatever was played in between', () => {
    const property = fc.property(anyRun, ({ seed, playerSeed, level }) => {
      const { inputs, outcome } = record(GameController.start(rules, seed, level), playerSeed);
      record(GameController.start(rules, playerSeed, level), seed);
      expect(replay(GameController.start(rules, seed, level), inputs)).toEqual(outcome);
    });
    fc.assert(property, { seed: 2, numRuns: 15 });
  });

  test('gives another game for another seed', () => {
    const outcomes = [1, 2, 3, 4].map((seed) => record(GameController.start(rules, seed), 1).outcome);
    expect(new Set(outcomes.map(({ events }) => JSON.stringify(events))).size).toBeGreaterThan(1);
  });

  test.each([
    ['copyState', copyState],
    ['JSON', throughJson],
  ])('plays on identically from a copy made by %s', (_, copy) => {
    const property = fc.property(anyRun, fc.nat(1200), ({ seed, playerSeed, level }, ticks) => {
      const game = GameController.start(rules, seed, level);
      record(game, playerSeed, ticks);
      const saved = copy(game.state);
      const { inputs, outcome } = record(game, seed);
      expect(replay(new GameController(rules, saved), inputs)).toEqual(outcome);
    });
    fc.assert(property, { seed: 3, numRuns: 15 });
  });
});

test('every invariant holds while Pacman glides through walls', () => {
  const rules = { ...rescueRules, own: { ...rescueRules.own, passes: 99 } };
  const seen: string[] = [];
  const property = fc.property(fc.integer(), fc.integer(), (seed, playerSeed) => {
    seen.push(...playChecked(GameController.start(rules, seed), playerSeed));
  });
  fc.assert(property, { seed: 5, numRuns: 15 });
  expect(seen.filter((name) => name === 'wallPassed').length).toBeGreaterThan(50);
});
