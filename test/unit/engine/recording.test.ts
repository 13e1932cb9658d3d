import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { Recording } from '../../../src/engine/recording.ts';
import { copyState, type GameState, hasEnded } from '../../../src/engine/state.ts';
import { games } from '../support/games.ts';
import { restlessPlayer } from '../support/restless-player.ts';

/** Plays on, and adds each tick to the recording and to `truth`. */
function play(game: GameController, recording: Recording, truth: GameState[], seed: number, ticks: number) {
  const player = restlessPlayer(seed);
  for (let left = ticks; left > 0 && !hasEnded(game.state); left--) {
    const input = player(game);
    game.step(input);
    recording.add(game, input);
    truth.push(copyState(game.state));
  }
}

// A state is kept every 600 ticks, so the ticks around those are tried on purpose.
const offsets = fc.oneof(fc.integer({ min: -50, max: 2500 }), fc.constantFrom(0, 1, 599, 600, 601, 1200));
const rounds = fc.array(
  fc.record({
    seed: fc.integer(),
    ticks: fc.integer({ min: 700, max: 2000 }),
    looks: fc.array(offsets, { minLength: 3, maxLength: 3 }),
    cut: offsets,
  }),
  { minLength: 3, maxLength: 3 },
);

describe.each(games)('a recording of $id', ({ rules }) => {
  test('gives back any tick, however often it is cut and played on', () => {
    const property = fc.property(fc.integer(), fc.nat(300), rounds, (seed, unrecorded, plan) => {
      const game = GameController.start(rules, seed);
      play(game, new Recording(game), [], seed, unrecorded);
      const recording = new Recording(game);
      const truth = [copyState(game.state)];
      const within = (offset: number) => Math.max(0, Math.min(offset, truth.length - 1));
      for (const { seed: playerSeed, ticks, looks, cut } of plan) {
        play(game, recording, truth, playerSeed, ticks);
        for (const offset of [...looks, truth.length])
          expect(recording.gameAt(recording.firstTick + offset).state).toEqual(truth[within(offset)]);
        recording.cutAfter(recording.firstTick + cut);
        truth.length = within(cut) + 1;
        expect(recording.lastTick).toBe(truth.at(-1)!.tick);
        game.load(recording.gameAt(recording.lastTick).state);
        expect(game.state).toEqual(truth.at(-1));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});
