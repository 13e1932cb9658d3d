import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { copyState } from '../../../src/engine/state.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { placeOf, scenario, wayOf } from '../support/scenario.ts';

const DOOMED = { map: '##########\n#G  .P #.#\n##########', ghosts: [{}] };

test('nobody moves during the countdown', () => {
  const game = GameController.start(pocketRules, 1);
  const { pacman, ghosts } = copyState(game.state);
  for (let tick = 1; tick < pocketRules.ticks.ready; tick++) expect(game.step(NO_INPUT)).toEqual([]);
  expect(game.step(NO_INPUT)).toEqual([{ type: 'playBegan' }]);
  expect(game.state).toMatchObject({ phase: 'playing', pacman, ghosts });
});

test('a death costs a life and puts everyone back, but not the dots', () => {
  const play = scenario(pocketRules, DOOMED);
  const starts = [play.pacman, play.ghost].map(placeOf);
  play.until('pacmanCaught');
  expect(play.until('actorsPlaced')).toBe(pocketRules.ticks.dying);
  expect([play.pacman, play.ghost].map(placeOf)).toEqual(starts);
  expect(play.state).toMatchObject({ phase: 'ready', lives: 2, score: 1, foodLeft: 1 });
});

test('a turn asked for in the countdown is kept; one asked for while dying is not', () => {
  const play = scenario(pocketRules, DOOMED);
  const firstWay = () => {
    play.until('playBegan');
    play.run(1);
    return wayOf(play.pacman);
  };
  play.until('pacmanCaught');
  play.steer('right');
  expect(firstWay()).toBe('left');
  play.until('actorsPlaced');
  play.steer('right');
  expect(firstWay()).toBe('right');
});

test('after the last life nothing more happens', () => {
  const play = scenario(pocketRules, DOOMED);
  play.until('gameOver');
  play.run(600);
  expect(play.state).toMatchObject({ phase: 'over', lives: 0 });
  expect(play.events.at(-1)).toEqual({ type: 'gameOver' });
});

test('eating everything, yummies too, starts the next level with a full maze and no fright', () => {
  const play = scenario(pocketRules, { map: '######\n#o..P#\n######' });
  play.until('playBegan');
  expect(play.events.map(({ type }) => type)).toEqual([
    'dotConsumed',
    'dotConsumed',
    'yummyConsumed',
    'levelCleared',
    'levelBegan',
    'actorsPlaced',
    'playBegan',
  ]);
  expect(play.state).toMatchObject({ level: 2, lives: 3, score: 7, foodLeft: 3, frightTicks: 0 });
  expect(play.state.cells).toEqual(play.game.maze.cells);
});
