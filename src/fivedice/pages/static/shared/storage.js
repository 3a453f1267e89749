// What this browser remembers. Storage can be blocked or full, and the game must go on without it.

/**
 * @param {string} key
 * @returns {any} What was remembered, or null.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`fivedice.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`fivedice.${key}`, JSON.stringify(value));
  } catch {
    // It lasts until the page closes instead.
  }
}

/** Other sites may share this storage, and what is theirs stays. */
export function forgetAll() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("fivedice."));
    for (const key of ours) localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
