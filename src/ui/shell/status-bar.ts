import { effect } from 'nanostores';
import type { Flow } from '../flow.ts';
import { createIcon, find, write } from './dom.ts';

export function connectStatusBar({ hud, run }: Flow): void {
  effect([run, hud.score], (current, score) => {
    write('[data-hud=score]', score);
    write('#best', Math.max(score, current?.scoreToBeat ?? 0));
  });
  hud.level.subscribe((level) => write('[data-hud=level]', level));
  effect([run, hud.lives], (current, lives) => {
    const length = Math.max(lives, current?.game.rules.lives ?? 0);
    write('[data-hud=lives]', lives);
    find('#life-icons').replaceChildren(
      ...Array.from({ length }, (_, life) => createIcon('pacman', life < lives ? '' : 'lost')),
    );
  });
  hud.fright.subscribe((share) => (find('#fright').style.transform = `scaleX(${share})`));
}
