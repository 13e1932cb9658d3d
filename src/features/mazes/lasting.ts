/**
 * Makes a function that gives each owner one value, for as long as the owner lasts. A trial takes a page off the
 * screen and brings back the same route, so what a route owns outlasts the trial.
 */
export function lasting<Value>(): (owner: object, create: () => Value) => Value {
  const values = new WeakMap<object, Value>();
  return (owner, create) => values.get(owner) ?? values.set(owner, create()).get(owner)!;
}
