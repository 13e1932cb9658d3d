import type { Page } from '@playwright/test';

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

export async function setNotches(page: Page, insets: Insets) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** Lists what on this screen leaves the safe area, overlaps something else, or is too small to touch. */
export function findLayoutFaults(page: Page, insets: Insets, within = 'body') {
  return page.evaluate(
    ({ top, right, bottom, left, root }) => {
      const SMALLEST_TARGET = 44;
      const ROUNDING = 0.5;
      for (const animation of document.getAnimations()) animation.cancel();

      const PAD = '[aria-label="Direction pad"]';
      const parts = [
        ...document
          .querySelector(root)!
          .querySelectorAll(`canvas, button, ${PAD}, .picker, p, h1, h2, dt, dd`),
      ]
        // Of the games, which may scroll, the box that they are in stands for them.
        .filter((element) => element.checkVisibility() && !element.matches('.games button'))
        .map((element) => ({
          element,
          name: element.ariaLabel ?? (element.textContent.trim() || element.localName),
          box: element.getBoundingClientRect(),
        }));
      const faults = parts
        .filter(({ element }) => element.localName === 'button')
        .filter(({ box }) => Math.min(box.width, box.height) < SMALLEST_TARGET - ROUNDING)
        .map(({ name }) => `${name} is too small`);

      const holds = (outer: DOMRect, inner: DOMRect) =>
        Math.max(
          outer.left - inner.left,
          outer.top - inner.top,
          inner.right - outer.right,
          inner.bottom - outer.bottom,
        ) <= ROUNDING;
      const meets = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > ROUNDING;
      const safeArea = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
      // The pad's keys are turned, so their boxes are larger than they are. The pad stands for them.
      const placed = parts.filter(({ element }) => !element.parentElement!.closest(PAD));
      placed.forEach((part, index) => {
        if (!holds(safeArea, part.box)) faults.push(`${part.name} leaves the safe area`);
        if (
          part.element.localName !== 'canvas' &&
          !part.element.matches(PAD) &&
          part.element.scrollWidth > part.box.width + 1
        )
          faults.push(`${part.name} spills out of its box`);
        for (const other of placed.slice(index + 1)) {
          const isCaption = [
            [part, other],
            [other, part],
          ].some(
            ([under, over]) =>
              under!.element.localName === 'canvas' &&
              over!.element.matches('p, h1, h2, .card :is(button, dt, dd)') &&
              holds(under!.box, over!.box),
          );
          if (!isCaption && meets(part.box, other.box)) faults.push(`${part.name} overlaps ${other.name}`);
        }
      });
      return faults;
    },
    { ...insets, root: within },
  );
}
