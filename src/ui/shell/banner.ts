import { effect } from 'nanostores';
import type { Phase } from '../../engine/state.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { find, write } from './dom.ts';

const WORDS: Partial<Record<Phase, string>> = { ready: 'Ready!', cleared: 'Clear!' };

/** The word or number over the maze while play is about to begin. */
export function connectBanner({ screen, countdown, hud }: Flow): void {
  effect([screen, countdown, hud.phase, hud.level], (current, count, phase, level) => {
    const words = count || WORDS[phase];
    find('#banner').hidden = !words || !isInPlay(current);
    find('#banner p').classList.toggle('count', count > 0);
    write('#banner small', count ? '' : `Level ${level}`);
    write('#banner span', words ?? '');
  });
}
