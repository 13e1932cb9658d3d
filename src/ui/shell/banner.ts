import { effect } from 'nanostores';
import { type Flow, isInPlay } from '../flow.ts';
import { levelNameOf } from '../run.ts';
import { find, write } from './dom.ts';

/** The word or number over the maze while play is about to begin, or has just ended. */
export function connectBanner({ screen, countdown, hud, run }: Flow): void {
  effect([screen, countdown, hud.banner, hud.level, run], (current, count, words, level, played) => {
    const levelName = played && levelNameOf(played.game);
    find('#banner').hidden = !(count || words) || !isInPlay(current);
    find('#banner p').classList.toggle('count', count > 0);
    write('#banner small', count || !levelName ? '' : `${levelName} ${level}`);
    write('#banner span', count || words);
  });
}
