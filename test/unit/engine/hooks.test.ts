import { expect, test, vi } from 'vitest';
import type { Rules } from '../../../src/engine/rules.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { LEFT } from '../../../src/maze/direction.ts';
import { DOT } from '../../../src/maze/maze.ts';
import { placeOf, range, scenario, type Setup } from '../support/scenario.ts';

const MAP = `
  #######
  #o.o1P#
  #######`;
const playWith = (changes: Partial<Rules<typeof pocketRules.own>>, setup: Setup = { map: MAP }) =>
  scenario({ ...pocketRules, ...changes }, setup);

test('clearing the last level wins, and nothing happens after that', () => {
  const play = playWith({ lastLevel: 2 });
  play.until('gameWon');
  expect(play.eventsNamed('levelCleared')).toHaveLength(2);
  play.run(300);
  expect([play.state.phase, play.state.level, play.events.at(-1)?.type]).toEqual(['won', 2, 'gameWon']);
});

test('food that need not be eaten still scores, and does not hold up the level', () => {
  const play = playWith({ mustEat: DOT });
  expect(play.state.foodLeft).toBe(1);
  play.until('levelCleared');
  expect(play.events.map(({ type }) => type)).toEqual(['yummyConsumed', 'dotConsumed', 'levelCleared']);
  expect(play.state.score).toBe(6);
});

test('onFoodGone is called once, in place of clearing the level', () => {
  const onFoodGone = vi.fn();
  const play = playWith({ onFoodGone });
  play.run(300);
  expect([onFoodGone.mock.calls.length, play.state.foodLeft, play.state.phase]).toEqual([1, 0, 'playing']);
});

test('pacmanMayGo can stop him, and onPacmanStep sees every pixel until then', () => {
  const seen: number[] = [];
  const play = playWith(
    {
      pacmanMayGo: ({ state }, direction, usual) => usual && (direction !== LEFT || state.pacman.x > 75),
      onPacmanStep: ({ state }) => void seen.push(state.pacman.x),
    },
    { map: MAP, numbers: { pacmanSpeed: 3000 } },
  );
  play.run(60);
  expect(seen).toEqual([79, 78, 77, 76, 75]);
});

test('from a start between two rows, Pacman sets off along the corridor', () => {
  const map = `
    ###
    #1#
    #P#
    #.#
    ###`;
  const play = playWith({}, { map, numbers: { pacmanStart: { x: 16, y: 24 } } });
  play.run(60);
  expect(placeOf(play.pacman)).toEqual(play.spot(1));
});

test('onClearedTick is called in each tick of the pause between levels', () => {
  const seen: number[] = [];
  playWith({ onClearedTick: ({ state }) => void seen.push(state.phaseTicks) }).until('levelBegan');
  expect(seen).toEqual(range(pocketRules.ticks.cleared, 1));
});

test("a level's own pause replaces the rules'", () => {
  const play = playWith({}, { map: MAP, numbers: { clearedTicks: 7 } });
  play.until('levelCleared');
  expect(play.until('levelBegan')).toBe(7);
});

test("pacmanSpeed overrides the level's speed whenever it gives one", () => {
  const play = playWith(
    { pacmanSpeed: ({ state }) => (state.phaseTicks === 1 ? 5000 : undefined) },
    { map: MAP, numbers: { pacmanSpeed: 1000 } },
  );
  play.run(3);
  expect(play.pacman.pixelsWalked).toBe(7);
});

test('bite sets how far from his middle food goes', () => {
  const play = playWith({ eatDistance: 7 }, { map: MAP, numbers: { pacmanSpeed: 1000 } });
  play.until('yummyConsumed');
  expect(play.pacman.x).toBe(3 * 16 + 7);
});

test('ghostMisses puts off a meeting that is within touch distance', () => {
  const play = playWith(
    { ghostMisses: ({ state }, ghost) => ghost.x !== state.pacman.x },
    { map: '######\n#.1 P#\n######', ghosts: [{ at: 1, speed: 0 }] },
  );
  play.until('pacmanCaught');
  expect(placeOf(play.pacman)).toEqual(play.spot(1));
});
