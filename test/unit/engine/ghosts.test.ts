import { describe, expect, test } from 'vitest';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { opposite } from '../../../src/maze/direction.ts';
import { placeOf, range, scenario, wayOf } from '../support/scenario.ts';

describe('reversing', () => {
  test.each(['wander', 'track'])('a ghost told to %s never turns back, scared or not', (strategy) => {
    const map = `
      #########
      #1      #
      # ## ## #
      #       #
      #########
      ####P####`;
    const play = scenario(pocketRules, { map, ghosts: [{ at: 1, strategy }] });
    const ways = new Set();
    for (const tick of range(3000)) {
      const { direction } = play.ghost;
      if (tick % 777 === 100) play.game.ghosts.frighten();
      play.run(1);
      expect(play.ghost.direction).not.toBe(opposite(direction));
      ways.add(wayOf(play.ghost));
    }
    expect(ways.size).toBe(4);
  });

  test('a ghost turns back at a dead end', () => {
    const play = scenario(pocketRules, { map: '#######\n#1 2#P#\n#######', ghosts: [{ at: 1 }] });
    play.untilAt(2, play.ghost);
    expect(wayOf(play.ghost)).toBe('left');
  });

  test('a ghost with no way out stays where it is', () => {
    const play = scenario(pocketRules, { map: '#####\n#1#P#\n#####', ghosts: [{ at: 1 }] });
    play.run(100);
    expect(placeOf(play.ghost)).toEqual(play.spot(1));
  });
});

describe('fright', () => {
  const setup = { map: '###########\n#o  oP#.#G#\n###########', ghosts: [{}], numbers: { frightTicks: 200 } };

  test('ends one period after a second yummy', () => {
    const play = scenario(pocketRules, setup);
    play.until('yummyConsumed');
    play.until('yummyConsumed');
    expect(play.ghost.status).toBe('weak');
    // The tick in which the yummy is eaten is the first of the period.
    expect(1 + play.until('frightEnded')).toBe(200);
    expect(play.ghost.status).toBe('strong');
    expect(play.eventsNamed('frightEnded')).toHaveLength(1);
  });

  test('does not begin on a level that has none', () => {
    const play = scenario(pocketRules, { ...setup, numbers: { frightTicks: 0 } });
    play.until('yummyConsumed');
    expect(play.ghost.status).toBe('strong');
  });

  test('ghosts on one yummy score the prizes in order, and the last repeats', () => {
    const rules = { ...pocketRules, points: { dot: 0, yummy: 0, ghosts: [200, 400] } };
    const map = '###########\n#123oP#.#G#\n###########';
    const play = scenario(rules, { map, ghosts: [1, 2, 3].map((at) => ({ at, delay: 999 })) });
    play.untilAt(1);
    expect(play.eventsNamed('ghostEaten')).toMatchObject([{ points: 200 }, { points: 400 }, { points: 400 }]);
    expect(play.state.score).toBe(1000);
  });
});

describe('rebirth', () => {
  test('an eaten ghost vanishes on the spot and comes back strong at its start', () => {
    const map = '##########\n#1 oP#.#G#\n##########';
    const play = scenario(pocketRules, { map, ghosts: [{ at: 1, facing: 'right' }] });
    play.until('ghostEaten');
    expect(play.ghost).toMatchObject({ ...play.game.level.ghosts[0]!.start, status: 'reborn' });
    expect(play.until('ghostRevived')).toBe(pocketRules.ticks.ghostEaten + pocketRules.ticks.reborn);
    expect(play.ghost.status).toBe('strong');
    expect(play.state.frightTicks).toBeGreaterThan(0);
  });

  test('it waits, harmless, for as long as Pacman stands on its start', () => {
    const map = '############\n#G 1 oP  #.#\n############';
    const play = scenario(pocketRules, { map, ghosts: [{ at: 1, facing: 'right' }] });
    play.until('ghostEaten');
    play.run(1000);
    expect(placeOf(play.pacman)).toEqual(placeOf(play.ghost));
    expect(play.state).toMatchObject({ phase: 'playing', lives: 3 });
    play.steer('right');
    play.until('ghostRevived');
    expect(play.pacman.x - play.ghost.x).toBeGreaterThan(32);
  });
});
