/** The same function, which works out its result only once for each object that it is given. */
export function memoised<Key extends object, Result>(
  make: (key: Key) => Result,
): (key: Key) => Result {
  const made = new WeakMap<Key, Result>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as Result;
}
