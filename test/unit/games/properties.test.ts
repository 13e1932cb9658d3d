import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import type { TickInput } from '../../../src/engine/input.ts';
import { copyState, type GameState, hasEnded } from '../../../src/engine/state.ts';
import { GAMES } from '../../../src/games/list.ts';
import { checkInvariants } from '../support/invariants.ts';
import { restlessPlayer } from '../support/restless-player.ts';

const MOST_TICKS = 4000;
const games = await Promise.all(
  GAMES.map(async (listing) => ({ id: listing.id, ...(await listing.load()).game })),
);
const anyRun = fc.record({
  seed: fc.integer(),
  playerSeed: fc.integer(),
  level: fc.integer({ min: 1, max: 14 }),
});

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

function replay(game: GameController, inputs: TickInput[]) {
  return { events: inputs.flatMap((input) => game.step(input)), state: game.state };
}

describe.each(games)('$id', ({ rules }) => {
  test('keeps every invariant in every tick', () => {
    const seen = new Set<string>();
    const property = fc.property(anyRun, ({ seed, playerSeed, level }) => {
      const game = GameController.start(rules, seed, level);
      const player = restlessPlayer(playerSeed);
      while (game.state.tick < MOST_TICKS && !hasEnded(game.state)) {
        const before = copyState(game.state);
        const events = game.step(player(game));
        checkInvariants({ game, before, events });
        for (const { type } of events) seen.add(type);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
    expect([...seen]).toEqual(expect.arrayContaining(['ghostEaten', 'pacmanCaught', 'gameOver']));
  }, 60_000);

  test('gives the same game for the same seed and inputs, whatever was played in between', () => {
    const property = fc.property(anyRun, ({ seed, playerSeed, level }) => {
      const { inputs, outcome } = record(GameController.start(rules, seed, level), playerSeed);
      record(GameController.start(rules, playerSeed, level), seed);
      expect(replay(GameController.start(rules, seed, level), inputs)).toEqual(outcome);
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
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
    fc.assert(property, { seed: 3, numRuns: 30 });
  });
});
