// A browser freezes a page that has been left, with its workers, so that Back is quick. WebKit lets
// it keep its transactions, and every other page then waits for the database without end.

/**
 * @param {() => void} letGo Never called in a worker, which is not told.
 * @returns {() => void} Stops listening.
 */
export function whenFrozen(letGo) {
  /** @param {Event} event */
  const heard = (event) => Reflect.get(event, "persisted") && letGo();
  addEventListener("pagehide", heard);
  return () => removeEventListener("pagehide", heard);
}
