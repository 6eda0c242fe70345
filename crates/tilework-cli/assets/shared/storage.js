// What this browser remembers: whatever is too big or too private for the address.

/** What could not be stored, as in a private window or when storage is full. It lasts until a reload. */
const unstored = new Map();

/** Has a `change` whenever `hasUnstored` may give another answer. */
export const storing = new EventTarget();

export const hasUnstored = () => unstored.size > 0;

/** The keys that begin so. @type {(start: string) => string[]} */
export function keysFrom(start) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Without storage there are no others.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * What was remembered under a key, if it is the same kind of value as `usual`.
 * @template Value
 * @param {string} key
 * @param {Value} usual
 * @returns {Value}
 */
export function recall(key, usual) {
  try {
    const value = JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
    const isSameKind = typeof value === typeof usual && Array.isArray(value) === Array.isArray(usual);
    return value !== null && (isSameKind || usual === null) ? value : usual;
  } catch {
    return usual;
  }
}

/** Returns whether the value will outlast a reload. @type {(key: string, value: unknown) => boolean} */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  storing.dispatchEvent(new Event("change"));
  return !unstored.has(key);
}

/** @type {(key: string) => void} */
export function forget(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Without storage there is nothing to remove.
  }
  storing.dispatchEvent(new Event("change"));
}
