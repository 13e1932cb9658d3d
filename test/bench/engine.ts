import { GameController } from '../../src/engine/game-controller.ts';
import type { TickInput } from '../../src/engine/input.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { hasEnded, seconds } from '../../src/engine/state.ts';
import { GAMES } from '../browser/support/scripts.ts';
import { restlessPlayer } from '../unit/support/restless-player.ts';
import type { Bench } from './figure.ts';

const SAMPLE_MS = 250;

/** The milliseconds that one call takes, once it has been compiled. */
export function timeCall(call: (turn: number) => unknown) {
  const sample = () => {
    const began = performance.now();
    let turns = 0;
    while (performance.now() - began < SAMPLE_MS) call(turns++);
    return (performance.now() - began) / turns;
  };
  sample();
  return sample();
}

/** Counts only ticks in which the actors move. The player's choices are made beforehand. */
export function ticksPerSecond(rules: Rules) {
  const inputs: TickInput[] = [];
  const rehearsal = GameController.start(rules, 1);
  const player = restlessPlayer(1);
  let liveTicks = 0;
  while (!hasEnded(rehearsal.state) && inputs.length < seconds(60)) {
    if (rehearsal.isLive) liveTicks++;
    inputs.push(player(rehearsal));
    rehearsal.step(inputs.at(-1)!);
  }
  const ms = timeCall(() => {
    const game = GameController.start(rules, 1);
    for (const input of inputs) game.step(input);
  });
  return (1000 * liveTicks) / ms;
}

/** Each game's rules in Node, with no view. */
export function engine({ games, report }: Bench) {
  for (const { id, game } of GAMES.filter((listing) => games.includes(listing.id))) {
    const { length } = GameController.start(game.rules, 1).state.ghosts;
    report(id, `${length} ghosts`, ticksPerSecond(game.rules), 'ticks/s', { atLeast: 1e6 });
  }
}
