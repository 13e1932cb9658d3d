/** Short jobs show nothing. A log is updated less often than a terminal, where each line replaces the last. */
const FIRST_MS = 2000;
const TERMINAL_MS = 250;
const LOG_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

/** Reports progress on stderr, so that stdout holds only the result. */
export class Progress {
  #dueAt = performance.now() + FIRST_MS;
  #isOnScreen = false;

  report(text: string): void {
    if (performance.now() < this.#dueAt) return;
    const { isTTY } = process.stderr;
    process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`);
    this.#isOnScreen = isTTY;
    this.#dueAt = performance.now() + (isTTY ? TERMINAL_MS : LOG_MS);
  }

  finish(): void {
    if (this.#isOnScreen) process.stderr.write(CLEAR_LINE);
  }
}
