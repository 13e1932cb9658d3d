import { effect } from 'nanostores';
import type { Flow } from '../flow.ts';
import { FRIGHT_STEPS } from '../hud.ts';
import { levelNameOf } from '../run.ts';
import { createIcon, find, findAll, write } from './dom.ts';

/** More lives than this are shown as a number. */
const MOST_ICONS = 5;

/** `count` lit icons, and dim ones up to `room`. */
function showIcons(element: Element, icon: string, count: number, room: number): void {
  const length = Math.max(count, room);
  if (length > MOST_ICONS) element.replaceChildren(createIcon(icon, ''), `×${count}`);
  else
    element.replaceChildren(...Array.from({ length }, (_, at) => createIcon(icon, at < count ? '' : 'lost')));
}

export function connectStatusBar({ hud, run }: Flow): void {
  run.listen((current) => {
    if (!current) return;
    const levelName = levelNameOf(current.game);
    const isChallenge = current.setup.target !== undefined;
    // A full bar gives up Best, or in a challenge the level. A run that is not ranked has no best.
    const isFull = current.game.status?.readings?.length === 2;
    find('#best-reading').hidden = !isChallenge && (isFull || !!current.setup.purpose);
    write('#best-reading small', isChallenge ? 'Beat' : 'Best');
    find('#level-reading').hidden = !levelName || (isFull && isChallenge);
    write('#level-reading small', levelName ?? '');
  });
  effect([run, hud.score], (current, score) => {
    write('[data-hud=score]', score);
    if (!current) return;
    const { setup, scoreToBeat } = current;
    write('#best', setup.target ?? Math.max(score, scoreToBeat));
  });
  hud.level.subscribe((level) => write('[data-hud=level]', level));
  effect([run, hud.lives], (current, lives) => {
    if (!current) return;
    const { status, rules } = current.game;
    const inPlay = status?.isBelow ? 1 : 0;
    write('[data-hud=lives]', lives);
    write('.lives small', inPlay ? 'Spare' : 'Lives');
    showIcons(find('#life-icons'), status?.lifeIcon ?? 'pacman', lives - inPlay, rules.lives - inPlay);
  });
  findAll('.reading.own').forEach((element, slot) => {
    const label = element.firstElementChild!;
    const value = element.lastElementChild!;
    effect([run, hud.counts[slot]!], (current, count) => {
      const reading = current?.game.status?.readings?.[slot];
      element.hidden = !reading;
      label.textContent = reading?.label ?? '';
      value.replaceChildren(
        ...(reading?.icon ? [createIcon(reading.icon, count ? '' : 'lost')] : []),
        String(count),
      );
    });
  });
  hud.fright.subscribe((steps) => (find('#fright').style.transform = `scaleX(${steps / FRIGHT_STEPS})`));
}
