import type { Page } from '@playwright/test';

export const CONTROLS =
  'button, input, select, textarea, summary, [role=button], [role=switch], [role=radio], [role=slider], [role=tab]';

export interface Control {
  /** Its place among all that match `CONTROLS`. */
  index: number;
  name: string;
  kind: 'button' | 'field' | 'file';
}

export interface Sight {
  screen: string | undefined;
  /** Those that a person could use now, if need be after scrolling. */
  controls: Control[];
}

declare const testClock: { run(ms: number): Promise<number> };

/** Lets the page finish showing what has happened, and then looks. One round trip, as it follows every action. */
export function lookAtPage(page: Page): Promise<Sight> {
  return page.evaluate(async (selector) => {
    await testClock.run(0);
    const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document;
    const controls = [...document.querySelectorAll(selector)].flatMap((element, index): Control[] => {
      const isFile = element.matches('[type=file]');
      // An input may be hidden behind a label or a button that stands for it.
      const shown = element.matches('input') ? element.parentElement! : element;
      if (!scope.contains(element) || !shown.checkVisibility() || element.matches(':disabled')) return [];
      const name = element.ariaLabel ?? (element.closest('label') ?? element).textContent.trim();
      return [{ index, name, kind: isFile ? 'file' : element.matches(':read-write') ? 'field' : 'button' }];
    });
    return { screen: document.documentElement.dataset.screen, controls };
  }, CONTROLS);
}

/** Scrolls to a control, and returns the point that is `share` of the way across it, unless it has just gone. */
export function reachControl(page: Page, index: number, share: number) {
  return page.evaluate(
    ([selector, place, across]) => {
      const control = document.querySelectorAll(selector)[place];
      const element = control?.checkVisibility() ? control : control?.parentElement;
      if (!element) return undefined;
      element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width * across, y: y + height / 2 };
    },
    [CONTROLS, index, share] as const,
  );
}
