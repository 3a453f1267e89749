// Calls from a page to a web worker, or from one worker to another.

/** @typedef {Pick<MessagePort, "postMessage" | "addEventListener">} Port */

/**
 * @param {Port} port
 * @returns {(name: string, ...given: unknown[]) => Promise<any>}
 */
export function caller(port) {
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;
  port.addEventListener("message", (event) => {
    const { answers, value, fault } = /** @type {MessageEvent} */ (event).data;
    if (fault === undefined) waiting.get(answers)?.resolve(value);
    else waiting.get(answers)?.reject(new Error(fault));
    waiting.delete(answers);
  });
  port.addEventListener("error", () => {
    for (const { reject } of waiting.values()) reject(new Error("The worker has stopped."));
    waiting.clear();
  });
  return (name, ...given) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ call: calls, name, given });
    });
}

/**
 * @param {Port} port
 * @param {Record<string, (...given: any[]) => unknown>} functions
 */
export function answer(port, functions) {
  port.addEventListener("message", async (event) => {
    const { call, name, given } = /** @type {MessageEvent} */ (event).data;
    if (!call) return;
    try {
      port.postMessage({ answers: call, value: await functions[name](...given) });
    } catch (error) {
      port.postMessage({ answers: call, fault: String(error) });
    }
  });
}
