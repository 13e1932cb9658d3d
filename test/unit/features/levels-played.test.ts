import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { cellOf } from '../../../src/engine/movement.ts';
import { Recording } from '../../../src/engine/recording.ts';
import { hasEnded, seconds } from '../../../src/engine/state.ts';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { levelsPlayed, traceTrail } from '../../../src/features/replay/levels-played.ts';
import { games } from '../support/games.ts';
import { restlessPlayer } from '../support/restless-player.ts';

test.each(games)('a levelsPlayed of $id finds each death and every cell walked', ({ rules }) => {
  const game = GameController.start(rules, 3);
  const { state, maze } = game;
  const recording = new Recording(game);
  const player = restlessPlayer(3);
  const deaths = [];
  const walked = new Set<number>();
  while (!hasEnded(state) && state.tick < seconds(120)) {
    const input = player(game);
    const events = game.step(input);
    recording.add(game, input);
    if (state.phase === 'playing') walked.add(cellOf(maze, state.pacman));
    if (events.some(({ type }) => type === 'pacmanCaught'))
      deaths.push({ tick: state.tick, x: state.pacman.x, y: state.pacman.y });
  }
  const [visit] = levelsPlayed(recording);
  expect(deaths.length).toBeGreaterThan(0);
  expect(visit).toMatchObject({ level: 1, firstTick: 0, lastTick: state.tick, score: state.score, deaths });
  const marked = new Set(traceTrail(recording, visit!).map((spot) => cellOf(maze, spot)));
  // A spot is rounded, so a turn on a cell's very edge may fall to its neighbour.
  expect([...walked].filter((cell) => marked.has(cell)).length).toBeGreaterThan(walked.size * 0.9);
  expect(marked.size).toBeLessThan(walked.size * 1.2);
});

test('each level has a trail of its own', () => {
  const game = GameController.start(games[0]!.rules, 1);
  const recording = new Recording(game);
  const autopilot = new Autopilot();
  while (game.state.level === 1 && !hasEnded(game.state)) {
    const input = autopilot.decide(game);
    game.step(input);
    recording.add(game, input);
  }
  const [first, second] = levelsPlayed(recording);
  expect(traceTrail(recording, first!).length).toBeGreaterThan(100);
  expect(second).toMatchObject({ level: 2, firstTick: first!.lastTick + 1, deaths: [] });
  expect(traceTrail(recording, second!)).toEqual([]);
});

function standStillUntilCaught() {
  const game = GameController.start(games[0]!.rules, 1);
  const recording = new Recording(game);
  while (game.state.phase !== 'dying') {
    game.step(NO_INPUT);
    recording.add(game, NO_INPUT);
  }
  return recording;
}

test('a death that has been cut away is forgotten', () => {
  const recording = standStillUntilCaught();
  expect(levelsPlayed(recording)[0]!.deaths).toHaveLength(1);
  recording.cutAfter(recording.lastTick - 1);
  expect(levelsPlayed(recording)[0]!.deaths).toEqual([]);
});

test('standing still is one pass', () => {
  const recording = standStillUntilCaught();
  const passes = traceTrail(recording, levelsPlayed(recording)[0]!).map((spot) => spot.passes);
  expect(new Set(passes)).toEqual(new Set([1]));
});
