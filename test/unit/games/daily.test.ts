import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { seconds } from '../../../src/engine/state.ts';
import { game as daily } from '../../../src/games/daily/index.ts';

const DAY = 20_820;
const { rules } = daily;
const start = (day = DAY, seed = 1, level = 1) => GameController.start(rules, seed, level, day);
const bonusIn = (game: ReturnType<typeof start>) => daily.statusBar!.counters![0]!.count(game);

function wait(game: ReturnType<typeof start>, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) game.step(NO_INPUT);
}

test('the day chooses three mazes of its own, and the seed none', () => {
  const mazes = [DAY, DAY + 1].flatMap((day) =>
    [1, 2, 3].map((level) => start(day, 1, level).maze.cells.join()),
  );
  expect(new Set(mazes).size).toBe(6);
  expect(start(DAY, 99).maze).toBe(start(DAY, 1).maze);
});

test('each maze is harder than the last', () => {
  const [first, second, third] = [1, 2, 3].map((level) => start(DAY, 1, level).level);
  expect(first!.frightTicks).toBeGreaterThan(second!.frightTicks);
  expect(second!.frightTicks).toBeGreaterThan(third!.frightTicks);
  expect([first, second].map((level) => level!.ghosts[0]!.strategy)).toEqual(['wander', 'track']);
  expect(third!.ghosts.at(-1)!.kind).toBe('charger');
});

test('the bonus runs down in play only, is paid for each maze, and the third wins', () => {
  const game = start();
  for (const level of [1, 2, 3]) {
    expect(game.maze).toBe(rules.maze(level, DAY));
    wait(game, rules.ticks.ready);
    expect(bonusIn(game)).toBe(150);
    wait(game, seconds(1));
    const before = game.state.score;
    game.clearLevel();
    expect(game.state.score - before).toBe(149);
    wait(game, rules.ticks.cleared);
  }
  expect(game.state).toMatchObject({ phase: 'won', lives: 3, day: DAY });
  expect(daily.shareText!(game)).toBe(`Pocket Pac Daily: ${game.state.score} points, 3 of 3 mazes.`);
});

test('the bonus stops at nothing, and a death does not refill it', () => {
  const game = start();
  game.state.own.bonusTicks = 5;
  wait(game, rules.ticks.ready + 10);
  game.catchPacman(game.state.ghosts[0]!);
  wait(game, rules.ticks.dying);
  expect([game.state.lives, game.state.own.bonusTicks]).toEqual([2, 0]);
});
