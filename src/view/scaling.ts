import { clamp } from '../maze/clamp.ts';

export interface Display {
  /** The width that the canvas has on the page, in CSS pixels. */
  readonly width: number;
  readonly pixelRatio: number;
  /** Whether frames come faster than ticks. */
  readonly isFast: boolean;
  readonly lowQuality: boolean;
}

export interface Scaling {
  /** Canvas pixels to a pixel of the art. */
  readonly prescale: number;
  /** Whether the browser should blend, rather than repeat, pixels to fit the canvas to the page. */
  readonly isSmoothed: boolean;
}

const MOST_PRESCALE = 4;

/**
 * The smallest canvas that looks right. Stretching by a fraction makes some pixels one device pixel wider than
 * others. On a dense screen nobody can see that. Elsewhere the art is enlarged by a whole number first, then
 * smoothed to fit.
 */
export function chooseScaling(
  artWidth: number,
  { width, pixelRatio, isFast, lowQuality }: Display,
  scrolls = false,
): Scaling {
  const scale = (width * pixelRatio) / artWidth;
  const looksEven = Math.abs(scale - Math.round(scale)) < 0.01 || scale * pixelRatio >= 6;
  if (lowQuality) return { prescale: 1, isSmoothed: !looksEven && scale < 2 };
  if (!looksEven) return { prescale: Math.min(Math.ceil(scale), MOST_PRESCALE), isSmoothed: true };
  // Steps of less than a pixel make scrolling smooth, and give a fast display's extra frames something to show.
  const wanted = scrolls || isFast ? 2 : 1;
  return { prescale: clamp(Math.floor(scale / 2), 1, wanted), isSmoothed: false };
}
