import { describe, expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { cellOf } from '../../../src/engine/movement.ts';
import { copyState, hasEnded } from '../../../src/engine/state.ts';
import { chaseInputsAt, chaseTarget, scatterTarget } from '../../../src/games/board/hunters.ts';
import { rescueRules } from '../../../src/games/rescue/rules.ts';
import { forecastGhosts } from '../../../src/features/practice/ghost-forecast.ts';
import { games } from '../support/games.ts';
import { restlessPlayer } from '../support/restless-player.ts';

/** Copies of a game, at every so many ticks of play. */
function* moments(game: GameController) {
  const player = restlessPlayer(1);
  while (game.state.tick < 3000 && !hasEnded(game.state)) {
    game.step(player(game));
    if (game.isLive && game.state.tick % 97 === 0)
      yield new GameController(game.rules, copyState(game.state));
  }
}

describe.each(games)('foresight in $id', ({ rules }) => {
  test('neither changes the game nor depends on its random numbers', () => {
    for (const game of moments(GameController.start(rules, 1))) {
      const before = copyState(game.state);
      const forecasts = forecastGhosts(game);
      expect(game.state).toEqual(before);
      game.state.random++;
      expect(forecastGhosts(game)).toEqual(forecasts);
    }
  });

  test('calls certain what nearly always comes true', () => {
    let promised = 0;
    let kept = 0;
    for (const game of [1, 2, 3].flatMap((seed) => [...moments(GameController.start(rules, seed))])) {
      const forecasts = forecastGhosts(game);
      const visited = forecasts.map(() => new Set<number>());
      for (let tick = 0; tick < 200 && game.state.phase === 'playing'; tick++) {
        game.step(NO_INPUT);
        for (const ghost of game.state.ghosts) visited[ghost.id]!.add(cellOf(game.maze, ghost));
      }
      forecasts.forEach(({ certain }, id) => {
        promised += certain.length;
        kept += certain.filter(({ to }) => visited[id]!.has(to)).length;
      });
    }
    expect(promised).toBeGreaterThan(10);
    expect(kept / promised).toBeGreaterThan(0.9);
  });
});

test('a hunter has its target, and a frightened one that wanders has none', () => {
  const targets = new Set<string>();
  for (const game of moments(GameController.start(rescueRules, 1))) {
    const { maze, state } = game;
    const red = state.ghosts[0]!;
    if (red.place !== 'maze' || red.status !== 'strong') continue;
    const chase = chaseTarget(maze, 'red', chaseInputsAt(game, cellOf(maze, red)));
    const { target } = forecastGhosts(game)[0]!;
    expect([chase, scatterTarget(maze, 'red')]).toContainEqual(target);
    targets.add(String(target));
    red.status = 'weak';
    expect(forecastGhosts(game)[0]!.target).toBeUndefined();
  }
  expect(targets.size).toBeGreaterThan(1);
});
