// What the pages say and show of people's names.

import { _ } from "./text.js";

const LONGEST_ENDING = 3;

/**
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  const folded = (/** @type {string} */ name) =>
    name.trim().toLowerCase().replace(/[’‘ʼ`´]/g, "'");
  return folded(one) === folded(other);
}

/**
 * What to tell a player who types another name than their usual one on their own seat.
 * @param {string} typed
 * @param {string} usual
 */
export function onlyHere(typed, usual) {
  if (!usual || !typed.trim() || isSameName(typed, usual)) return "";
  return _("This name is for this game only. The result still counts for {name}.", { name: usual });
}

/**
 * `name` in at most `room` letters, in whole words if it can be. Where another begins alike, the
 * place where they differ is kept.
 * @param {string} name
 * @param {string[]} everyone
 * @param {number} room
 */
export function shortened(name, everyone, room) {
  const letters = [...name];
  if (letters.length <= room) return name;
  const first = (/** @type {number} */ count) => letters.slice(0, count).join("");
  const differences = everyone.map((other) =>
    [...other, ""].findIndex((letter, at) => letter !== (letters[at] ?? "")),
  );
  const differsAt = Math.max(0, ...differences);
  if (differsAt < room - 1) {
    const words = first(room).replace(/[ -]+[^ -]*$/, "");
    const tellsApart = words !== first(room) && [...words].length > differsAt;
    return `${tellsApart ? words : first(room - 1).trimEnd()}…`;
  }
  const ending = letters.slice(differsAt).slice(0, Math.min(LONGEST_ENDING, room / 3));
  return `${first(room - 1 - ending.length).trimEnd()}…${ending.join("").trim()}`;
}
