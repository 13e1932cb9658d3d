/** An iPad says it is a Mac, but no Mac has a touch screen. */
const isIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** `standalone` is Safari's own flag for an app opened from the home screen. */
export const isInstalledOnIos = (): boolean =>
  isIos() &&
  ((navigator as { standalone?: boolean }).standalone === true ||
    matchMedia('(display-mode: standalone)').matches);

/** iOS has no prompt. In a frame, its Share menu would install the page around the app. */
export const installsBySharing = (): boolean => isIos() && !isInstalledOnIos() && self === top;
