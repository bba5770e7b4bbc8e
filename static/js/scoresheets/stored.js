/**
 * A value that outlives a reload, or only this page where the browser stores nothing.
 * @template T
 * @param {string} key
 * @param {T} empty
 */
export function stored(key, empty) {
  let inMemory = empty;
  let isStored = true;
  return {
    /** @returns {T} */
    get() {
      try {
        if (isStored) return JSON.parse(localStorage.getItem(key) ?? "null") ?? empty;
      } catch {
        isStored = false;
      }
      return inMemory;
    },
    /** @param {T} value */
    set(value) {
      inMemory = value;
      try {
        if (JSON.stringify(value) === JSON.stringify(empty)) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
      } catch {
        isStored = false;
      }
    },
  };
}
