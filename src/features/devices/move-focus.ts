import { type Direction, STEP_X, STEP_Y } from '../../maze/direction.ts';
import { CONTROLS } from '../../input/keyboard.ts';

/** How far one press scrolls text that has no control within reach. */
const SCROLL_PX = 96;
/** A control in line is taken before a nearer one that is off to the side. */
const SIDEWAYS_COST = 3;
/** Neighbours may overlap by this much. */
const OVERLAP_PX = 4;

export const openDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

const isScroller = (element: Element): boolean => /auto|scroll/.test(getComputedStyle(element).overflowY);

const isRadio = (element: Element): element is HTMLInputElement => element.matches('input[type=radio]');

const groupOf = ({ name }: HTMLInputElement): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>(`input[name="${CSS.escape(name)}"]:enabled`),
];

/** The controls that Tab would stop at. */
function findStops(): HTMLElement[] {
  const controls = (openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...controls].filter(
    (control) =>
      control.tabIndex >= 0 &&
      control.getClientRects().length > 0 &&
      !control.matches(':disabled,[inert] *') &&
      !(control.matches('[tabindex]') && isScroller(control)) &&
      (!isRadio(control) || control.checked || !groupOf(control).some(({ checked }) => checked)),
  );
}

export const focusedControl = (): HTMLElement | undefined =>
  findStops().find((stop) => stop === document.activeElement);

/** What a screen offers first, such as Continue, Play or Resume. */
export const mainControl = (): HTMLElement | undefined =>
  findStops().find((stop) => stop.matches('.primary'));

/** A choice takes up the room of its whole group, and a labelled control that of its label. */
const outlineOf = (control: Element): Element =>
  control.closest('[role=radiogroup]') ?? control.closest('label') ?? control;

/** How far `to` lies from `from` in a direction. Infinite if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const gaps = [from.left - to.right, from.top - to.bottom, to.left - from.right, to.top - from.bottom];
  const ahead = gaps[direction]!;
  const aside = Math.max(0, gaps[(direction + 1) % 4]!, gaps[(direction + 3) % 4]!);
  const offCentre = Math.hypot(
    to.left + to.right - from.left - from.right,
    to.top + to.bottom - from.top - from.bottom,
  );
  // The centres only settle ties.
  return ahead < -OVERLAP_PX ? Infinity : ahead + aside * SIDEWAYS_COST + offCentre / 100;
}

function nearest(from: HTMLElement, stops: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const origin = outlineOf(from).getBoundingClientRect();
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const stop of stops) {
    const far = distance(origin, outlineOf(stop).getBoundingClientRect(), direction);
    if (far < least) [best, least] = [stop, far];
  }
  return best;
}

/** Steps a range or a group of choices. False for any other control. */
function adjust(control: HTMLElement, step: number): boolean {
  if (isRadio(control)) {
    const group = groupOf(control);
    const neighbour = group[group.indexOf(control) + step];
    neighbour?.focus();
    neighbour?.click();
    return true;
  }
  if (!(control instanceof HTMLInputElement && control.type === 'range')) return false;
  control.stepUp(step);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Scrolls a step, unless the next control would come into view within it. False if nothing moved. */
function scrollTowards(scroller: Element, next: Element | undefined, step: number): boolean {
  if (next && scroller.contains(next)) {
    const view = scroller.getBoundingClientRect();
    const { top, bottom } = next.getBoundingClientRect();
    if ((step > 0 ? top - view.bottom : view.top - bottom) < SCROLL_PX) return false;
  }
  const before = scroller.scrollTop;
  scroller.scrollTop += step * SCROLL_PX;
  return scroller.scrollTop !== before;
}

/**
 * Does what an arrow means on any menu or panel: adjusts the focused control, scrolls, or moves to the
 * nearest control that way. It goes by where things are on the screen, so a new page needs no wiring.
 */
export function moveFocus(direction: Direction): void {
  const stops = findStops();
  const current = focusedControl();
  if (current && STEP_X[direction] && adjust(current, STEP_X[direction])) return;
  const scroller = [...(openDialog()?.querySelectorAll('*') ?? [])].find(isScroller);
  // What has scrolled away lies behind the panel's heading, but still comes before it.
  const isWithin = current && scroller?.contains(current);
  const within = stops.filter((stop) => scroller?.contains(stop));
  const next = current
    ? ((isWithin ? nearest(current, within, direction) : undefined) ?? nearest(current, stops, direction))
    : (mainControl() ?? stops[0]);
  if (scroller && STEP_Y[direction] && scrollTowards(scroller, next, STEP_Y[direction])) return;
  if (!next) return;
  next.focus({ preventScroll: true });
  if (scroller?.contains(next)) outlineOf(next).scrollIntoView({ block: 'nearest' });
}
