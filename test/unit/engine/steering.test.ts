import { describe, expect, test } from 'vitest';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { placeOf, range, scenario, wayOf } from '../support/scenario.ts';

describe('turning', () => {
  const map = `
    #########
    #5 3   4#
    ### #####
    #1 2   P#
    #########`;

  test('Pacman sets off to the left and stops square at a wall', () => {
    const play = scenario(pocketRules, { map });
    play.run(300);
    expect(placeOf(play.pacman)).toEqual(play.spot(1));
  });

  test('a turn asked for early is taken at the first opening', () => {
    const play = scenario(pocketRules, { map });
    play.steer('up');
    expect(wayOf(play.pacman)).toBe('left');
    play.run(300);
    expect(placeOf(play.pacman)).toEqual(play.spot(3));
  });

  test('a newer request replaces a turn that is still far off', () => {
    const play = scenario(pocketRules, { map });
    play.steer('up', 'left');
    play.run(300);
    expect(placeOf(play.pacman)).toEqual(play.spot(1));
  });

  test('reversing is immediate from every pixel, even with a far turn waiting', () => {
    for (const ticks of range(32)) {
      const play = scenario(pocketRules, { map });
      play.steer('up');
      play.run(ticks);
      const { x } = play.pacman;
      play.steer('right');
      expect(play.pacman.x).toBe(x + 1);
    }
  });

  test.each([
    ['a fast U-turn', 'right', 4],
    ['a fast sidestep', 'left', 5],
  ] as const)('%s takes both turns in order', (_, second, end) => {
    for (const pixelsShort of range(15, 2)) {
      const play = scenario(pocketRules, { map });
      const corner = play.spot(2);
      play.until(() => play.pacman.x === corner.x + pixelsShort);
      play.steer('up', second);
      play.run(300);
      expect(placeOf(play.pacman)).toEqual(play.spot(end));
    }
  });

  test('asking for the opposite of a waiting turn is a change of mind', () => {
    const play = scenario(pocketRules, { map });
    play.until(() => play.pacman.x === play.spot(2).x + 6);
    play.steer('up', 'down');
    play.run(300);
    expect(placeOf(play.pacman)).toEqual(play.spot(1));
  });

  test('no speed carries him past a junction', () => {
    for (const pacmanSpeed of [333, 1250, 2700, 7000]) {
      const play = scenario(pocketRules, { map, numbers: { pacmanSpeed } });
      play.steer('up');
      play.run(400);
      expect(placeOf(play.pacman)).toEqual(play.spot(3));
    }
  });
});

describe('a tunnel', () => {
  const across = `
    #####
    1 P 2
    #####`;
  const down = `
    #1#
    # #
    #P#
    # #
    #2#`;

  test.each([
    ['left', across, 2],
    ['right', across, 1],
    ['up', down, 2],
    ['down', down, 1],
  ] as const)('is crossed going %s with no jump', (way, map, farEnd) => {
    const play = scenario(pocketRules, { map });
    play.steer(way);
    expect(1 + play.untilAt(farEnd)).toBe(3 * 16);
  });

  test('can be left the way it was entered, from every pixel of the seam', () => {
    for (const pixels of range(17)) {
      const play = scenario(pocketRules, { map: across });
      play.untilAt(1);
      play.run(pixels);
      play.steer('right');
      play.run(pixels + 15);
      expect(placeOf(play.pacman)).toEqual({ x: 16, y: 16 });
    }
  });

  test('ignores up and down all the way through', () => {
    const play = scenario(pocketRules, { map: across });
    for (const tick of range(48)) play.steer(tick % 2 ? 'up' : 'down');
    expect(placeOf(play.pacman)).toEqual(play.spot(2));
  });

  test('takes ghosts too', () => {
    const map = `
      #####
      1   2
      #####
      ##P##`;
    const play = scenario(pocketRules, { map, ghosts: [{ at: 1, facing: 'left', speed: 1000 }] });
    expect(play.untilAt(2, play.ghost)).toBe(16);
  });
});
