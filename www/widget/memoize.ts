/**
 * Caches the results of `compute` until the next microtask. The widgets of a list update in one batch, so each
 * element is read once however many widgets there are.
 */
export function memoizeBatch<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    if (cache.size === 0) queueMicrotask(() => cache.clear());
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}
