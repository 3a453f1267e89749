// Sends finished games to the server that the site is a part of. It needs no Python, so the
// server's own pages can do it too.

import { Records } from "./records.js";

export const ON_A_SERVER = "/offline-game/";
const AT_ONCE = 100;

const records = new Records(ON_A_SERVER);

/**
 * A game is kept for sending until the server has answered, and the server adds none twice.
 * @returns {Promise<boolean>} Whether it added any.
 */
export function sendFinishedGames() {
  return navigator.locks.request("fivedice sending", async () => {
    let added = 0;
    for (;;) {
      const unsent = await records.scan("unsent/", "unsent/\uffff", AT_ONCE, false);
      const body = unsent.map(([, backup]) => backup).join("");
      const answer = body && (await send(body));
      if (!answer) return added > 0;
      added += answer.added;
      for (const [key, backup] of unsent.slice(0, answer.next ?? unsent.length)) {
        await records.write({ [key]: backup }, { [key]: null });
      }
    }
  });
}

/**
 * @param {string} body
 * @returns {Promise<{added: number, next: number | null} | null>} Null if it must be tried later.
 */
async function send(body) {
  try {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch("/api/me/restore", { method: "POST", body, signal });
    const answer = response.ok && (await response.json());
    return typeof answer?.added === "number" ? answer : null;
  } catch {
    return null;
  }
}
