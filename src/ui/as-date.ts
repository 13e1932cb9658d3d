import { DAY_MS, today } from '../platform/calendar.ts';

/** Not by `Intl`, whose first use holds a slow phone up for three frames. */
const partsOf = (day: number): string[] => new Date(day * DAY_MS).toUTCString().split(/ 0?/).slice(1, 4);

/** Such as "2 Jan 2027". */
export const asDate = (day: number): string => partsOf(day).join(' ');

/** Leaves the year out if it is this one. */
export const asShortDate = (day: number): string => asDate(day).replace(` ${partsOf(today())[2]}`, '');
