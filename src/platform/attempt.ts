/** Undefined if it throws, as storage does when it is blocked or full. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
