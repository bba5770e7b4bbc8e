// A yes or no that this browser remembers.

/** With storage switched off, it lasts as long as the page. @param {string} key */
export function storedFlag(key) {
  let value = false;
  try {
    value = localStorage.getItem(key) === "yes";
  } catch {
    // See above.
  }
  return {
    get: () => value,
    /** @param {boolean} next */
    set(next) {
      value = next;
      try {
        localStorage.setItem(key, next ? "yes" : "no");
      } catch {
        // See above.
      }
    },
  };
}
