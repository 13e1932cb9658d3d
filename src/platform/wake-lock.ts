/** Keeps the screen from dimming, where the browser can. */
export class WakeLock {
  #request: Promise<WakeLockSentinel | undefined> | undefined;

  /** The system drops the lock when the page is hidden, so let go then, and ask again on resuming. */
  hold(isWanted: boolean): void {
    if (isWanted) {
      // A refusal, such as on a low battery, only means that the screen dims as usual.
      this.#request ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      this.#request?.then((lock) => lock?.release()).catch(console.warn);
      this.#request = undefined;
    }
  }
}
