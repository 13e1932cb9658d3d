import { expect, test } from 'vitest';
import { seconds } from '../../../src/engine/state.ts';
import { GAMES } from '../../../src/games/list.ts';
import { scenario } from '../support/scenario.ts';

test.each(GAMES)(
  'in a minute of $name with nothing eaten, every ghost comes out and roams',
  async (listing) => {
    const { rules } = (await listing.load()).game;
    const play = scenario(rules, { numbers: { pacmanSpeed: 0 } });
    // A death would send them all home again.
    play.game.catchPacman = () => {};
    const places = play.state.ghosts.map(() => new Set<string>());
    for (let tick = 0; tick < seconds(60); tick++) {
      play.run(1);
      for (const { id, place, x, y } of play.state.ghosts) if (place === 'maze') places[id]!.add(`${x},${y}`);
    }
    expect(play.eventsNamed('dotConsumed')).toEqual([]);
    expect(Math.min(...places.map(({ size }) => size))).toBeGreaterThan(100);
  },
);
