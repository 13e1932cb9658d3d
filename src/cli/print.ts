/** Node reports no error when a full disk cuts a write short. The next write does fail, so the newline is separate. */
export function print(text: string): void {
  process.stdout.write(text);
  process.stdout.write('\n');
}
