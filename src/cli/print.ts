/** Node misses a write that a filling disk cuts short. The line's end is written apart, and that write fails. */
export function print(text: string): void {
  process.stdout.write(text);
  process.stdout.write('\n');
}
