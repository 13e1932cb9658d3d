import { atom } from 'nanostores';
import { today } from './calendar.ts';
import { isVisible } from './page.ts';

/** One timer for midnight would be wrong after a sleep, or a change of the clocks or the time zone. */
const LOOK_EVERY_MS = 20_000;

export const currentDay = atom(today());

const look = (): void => currentDay.set(today());
setInterval(look, LOOK_EVERY_MS);
isVisible.listen(look);
