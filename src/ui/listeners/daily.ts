// What the app does for a daily game: it shows the streak, has the next maze ready, and
// turns the page at midnight.
import { atom, effect } from 'nanostores';
import { today } from '../../platform/calendar.ts';
import { bestOfDay, streakOn } from '../../platform/storage/days.ts';
import { isVisible } from '../../platform/page.ts';
import { watchItems } from '../../platform/storage/items.ts';
import { noteZone } from '../../platform/storage/zone.ts';
import { asDate } from '../as-date.ts';
import type { Flow } from '../flow.ts';
import { find } from '../shell/dom.ts';

/** One timer for midnight would be wrong after a sleep, or a change of the clocks or the time zone. */
const LOOK_EVERY_MS = 20_000;

/** Such as "2 Jan 2027: best 312, streak 3". */
export function describeDay(gameId: string, day: number): string {
  const best = bestOfDay(gameId, day);
  const streak = streakOn(gameId, day);
  const facts = [best !== undefined && `best ${best}`, streak && `streak ${streak}`].filter(Boolean);
  return asDate(day) + (facts.length > 0 ? `: ${facts.join(', ')}` : '');
}

export function keepDays({ demo, eventListeners }: Flow): void {
  // Generated during the cheering, or it would hold up the frame that has to paint it.
  eventListeners.push(({ type }, { controller: { rules, state } }) => {
    if (type === 'levelCleared' && rules.isDaily && state.level !== rules.lastLevel) {
      const next = state.level + 1;
      setTimeout(() => rules.maze(next, state.day));
    }
  });

  const day = atom(today());
  const line = document.createElement('small');
  find('#tagline').after(line);
  const showDay = (): void => {
    const shown = demo.shown.get();
    line.hidden = !shown?.game.rules.isDaily;
    if (!line.hidden) line.textContent = describeDay(shown!.listing.id, day.get());
  };
  effect([demo.shown, day], showDay);
  for (const prefix of ['day:', 'skipped:']) watchItems(prefix, showDay);

  const look = (): void => {
    noteZone();
    day.set(today());
  };
  setInterval(look, LOOK_EVERY_MS);
  isVisible.subscribe(look);
  day.listen(() => {
    const shown = demo.shown.get();
    if (!shown?.game.rules.isDaily) return;
    demo.end();
    demo.show(shown);
  });
}
