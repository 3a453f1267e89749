// The marks on the dice, which mean "keep" or "discard" according to the sheet and the settings.

/** @import { Table } from "../core/table.js" */

import { canMark } from "../core/game.js";
import { memorise, memory } from "../core/memory.js";

/** @param {Table} table */
export function keepMarks(table) {
  function restore() {
    const { game } = table.state;
    const { marks } = memory(game.id);
    const isOfThisRoll = marks?.roll === thisRoll(game) && marks.tap === tapMeans(table);
    if (!canMark(game)) table.update({ marks: [] });
    else if (isOfThisRoll) table.update({ marks: marks.dice });
    else table.update({ marks: tapMeans(table) === "keep" ? game.held : [] });
  }
  restore();
  table.onMove(restore);
  table.onChange(() => tapMeans(table), restore);
}

/** @param {Table} table A guide's words go by the sheet's custom. */
export const tapMeans = ({ sheet, state }) =>
  (sheet.tap === "keep") !== (state.settings.swapTap && !state.game.guide) ? "keep" : "discard";

/**
 * The positions that the next roll would hold.
 * @param {Table} table
 */
export const heldDice = (table) =>
  canMark(table.state.game) ? asMeant(table, table.state.marks) : [];

/** @type {(table: Table, held: number[]) => void} */
export const hold = (table, held) => setMarks(table, asMeant(table, held));

/** @type {(table: Table, position: number) => void} */
export function toggleMark(table, position) {
  const { game, marks } = table.state;
  const isMarked = (/** @type {number} */ each) => marks.includes(each) !== (each === position);
  setMarks(table, [...game.dice.keys()].filter(isMarked));
}

/**
 * Turns marks into held dice, and held dice into marks.
 * @type {(table: Table, positions: number[]) => number[]}
 */
function asMeant(table, positions) {
  const keeps = tapMeans(table) === "keep";
  return [...table.state.game.dice.keys()].filter((each) => positions.includes(each) === keeps);
}

/** @type {(table: Table, marks: number[]) => void} */
function setMarks(table, marks) {
  const { game } = table.state;
  table.update({ marks, armed: null });
  memorise(game.id, { marks: { roll: thisRoll(game), tap: tapMeans(table), dice: marks } });
}

/**
 * Names the dice that lie on the table.
 * @param {import("../core/game.js").Game} game
 */
const thisRoll = ({ players, turn, roll }) =>
  [turn, Object.keys(players[turn].cells).length, roll].join();
