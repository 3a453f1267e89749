// What this browser keeps about a game, so that a reload or a lost connection loses nothing.

import { recall, remember } from "../../shared/storage.js";

const GAMES_KEPT = 20;

/**
 * @typedef {object} Memory
 * @property {string} id
 * @property {import("./game.js").Game} [game] The last position that was seen.
 * @property {{roll: string, tap: string, dice: number[]}} [marks]
 * @property {string} [commitment] As it was shown before the end.
 * @property {boolean} [tutor] It is switched on for each game, since it makes the game assisted.
 * @property {string} [salt] What this browser mixed into the dice.
 * @property {string} [name] As it was typed in the waiting room.
 * @property {string[]} [learned] A reload may bring a kept copy of the page, which knows of none.
 */

/** @returns {Memory[]} */
const memories = () => recall("games") ?? [];

/** @type {(id: string) => Memory} */
export const memory = (id) => memories().find((each) => each.id === id) ?? { id };

/** @type {(id: string, change: Partial<Memory>) => void} */
export function memorise(id, change) {
  const others = memories().filter((each) => each.id !== id);
  remember("games", [{ ...memory(id), ...change }, ...others].slice(0, GAMES_KEPT));
}

/** @type {(id: string, what: string) => boolean} */
export const wasLearned = (id, what) => Boolean(memory(id).learned?.includes(what));

/** @type {(table: import("./table.js").Table, what: string) => void} */
export function noteLearned({ host, game_id }, what) {
  memorise(game_id, { learned: [...(memory(game_id).learned ?? []), what] });
  host.request("PUT /api/learned/{what}", { what }).catch(() => {});
}
