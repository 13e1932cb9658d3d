import { describe, expect, test } from 'vitest';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { speed } from '../../../src/games/pocket/table.ts';
import { range, scenario } from '../support/scenario.ts';

const CORRIDOR = `
  #########
  #1     P#
  #########`;
const SEAM = `
  ############
    P      1
  ############`;
const SPAN = 12 * 16;

describe.each([
  ['in a corridor', CORRIDOR],
  ['on the seam', SEAM],
])('head-on %s', (_, map) => {
  describe.each([
    ['strong', 'pacmanCaught'],
    ['weak', 'ghostEaten'],
  ] as const)('with a %s ghost', (status, outcome) => {
    test.each([1, 2, 4, 8] as const)(
      'at speed %i, they meet as they first overlap, from every offset',
      (pace) => {
        for (const offset of range(32)) {
          const play = scenario(pocketRules, {
            map,
            ghosts: [{ at: 1, facing: 'right', speed: speed(pace) }],
            numbers: { weakSpeed: speed(pace) },
          });
          play.ghost.x += offset;
          if (status === 'weak') play.game.ghosts.frighten();
          play.until(outcome, 80);
          const [event] = play.events;
          const ghostX = event?.type === 'ghostEaten' ? event.x : play.ghost.x;
          expect((play.pacman.x - ghostX + SPAN) % SPAN).toBe(pocketRules.touchDistance);
        }
      },
    );
  });
});

test('a ghost catches Pacman standing still, and Pacman runs into a ghost standing still', () => {
  const waiting = scenario(pocketRules, { map: CORRIDOR, ghosts: [{ at: 1 }], numbers: { pacmanSpeed: 0 } });
  const running = scenario(pocketRules, { map: CORRIDOR, ghosts: [{ at: 1, delay: 999 }] });
  expect(waiting.until('pacmanCaught')).toBe(2 * 88);
  expect(running.until('pacmanCaught')).toBe(88);
});

test('two ghosts on one spot cost one life', () => {
  const play = scenario(pocketRules, { map: CORRIDOR, ghosts: [{ at: 1 }, { at: 1 }] });
  play.until('actorsPlaced');
  expect(play.eventsNamed('pacmanCaught')).toHaveLength(1);
  expect(play.state.lives).toBe(2);
});

test.each([8, 16])('nobody is caught through a thin wall, with a touch distance of %i', (touchDistance) => {
  const map = `
    +-+-+-+-+
    |1      |
    +-+-+-+-+
    |      P|
    +-+-+-+-+`;
  const play = scenario({ ...pocketRules, touchDistance }, { map, ghosts: [{ at: 1 }] });
  play.run(600);
  expect(play.events).toEqual([]);
});

test('a ghost that starts within touch distance is harmless until Pacman has got clear', () => {
  const map = `
    ##############
    #.         PG#
    ##############`;
  const play = scenario({ ...pocketRules, touchDistance: 16 }, { map, ghosts: [{}] });
  play.until('ghostRevived');
  expect(play.eventsNamed('pacmanCaught')).toEqual([]);
  expect(play.ghost.x - play.pacman.x).toBeGreaterThan(32);
});
