// The tutor, which is switched on for one game at a time. Only such a game loads the rest of it.

/** @import { Table } from "../core/table.js" */

import { memorise } from "../core/memory.js";

export const loadTutor = () => import("./objection.js").catch(() => null);

/** @type {(table: Table, tutor: boolean) => void} */
export function switchTutor({ game_id, update }, tutor) {
  memorise(game_id, { tutor });
  update({ tutor });
}

/** @type {(table: Table, move: import("../core/game.js").Move) => Promise<boolean>} */
export async function tutorAllows(table, move) {
  const tutor = table.state.tutor && table.state.game.dice.length && (await loadTutor());
  return !tutor || tutor.letsPass(table, move);
}
