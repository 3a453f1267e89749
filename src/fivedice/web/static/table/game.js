// A game as the server sends it, and the questions that the page asks of one.

/**
 * @typedef {{type: "roll", hold: number[]}
 *   | {type: "announce", row: string}
 *   | {type: "score", cell: string}} Decision
 * @typedef {{type: "write", cell: string, points: number, bonus: boolean}
 *   | {type: "write-dice", cell: string, dice: number[], roll: number}} Entry
 * @typedef {Decision | Entry | {type: "undo"} | {type: "correct", turn: number, entry: Entry}} Move
 * @typedef {{move: Decision, expected: number, lost: number}} RatedMove
 * @typedef {{cell: string, points: number, extra: number}} Outcome
 * @typedef {{number: number, seat: number, type: string, cell: string, points: number, row: string}}
 *   LastMove
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} total
 * @property {Record<string, number>} cells
 * @property {Record<string, Record<string, number>>} sums By column.
 * @property {string | null} bot
 * @property {boolean} open
 * @property {boolean} mine
 * @property {boolean} guest
 * @property {boolean} named
 * @property {boolean} connected
 * @property {boolean} assisted
 * @property {boolean} left
 * @property {boolean} timed_out
 * @property {boolean} personal_best
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} rules
 * @property {"dice" | "pad" | "imported" | "practice"} mode
 * @property {"waiting" | "playing" | "finished" | "abandoned"} status
 * @property {Player[]} players
 * @property {number} turn
 * @property {boolean} my_turn
 * @property {boolean} stand_in
 * @property {number[]} dice
 * @property {number[]} held
 * @property {number} roll
 * @property {number} rolls_left
 * @property {"any" | "all" | "none"} can_roll
 * @property {boolean} can_undo
 * @property {string | null} announced
 * @property {string | null} directed
 * @property {string[]} announceable
 * @property {Outcome[]} options
 * @property {LastMove | null} last
 * @property {{seat: number, cell: string, points: number, dice: number[] | null}[]} [entries]
 * @property {string[]} winners
 * @property {boolean} host
 * @property {boolean} hints
 * @property {{ready: boolean, exact: boolean}} coach
 * @property {number | null} deadline
 * @property {number} now
 * @property {string} bot_pace
 * @property {string | null} rematch
 * @property {string | null} invite
 * @property {string | null} commitment
 * @property {string | null} salt
 * @property {boolean} wants_salt
 * @property {string | null} secret
 * @property {boolean | null} verified
 */

/**
 * @typedef {object} Sheet What stays the same all game.
 * @property {string} title
 * @property {"keep" | "discard"} tap
 * @property {number} dice
 * @property {Record<string, string>} cells Every cell's label, by its name.
 * @property {Record<string, string>} rows Every row's label, by its id.
 */

/** @param {string} id */
function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/** @type {Sheet} */
export const sheet = embedded("sheet-facts");

/** @type {Game} */
export const firstGame = embedded("first-game");

/**
 * Equal for two versions of a game unless a move came between them.
 * @param {Game} game
 */
export function position(game) {
  return game.last?.number ?? 0;
}

/**
 * Names the dice that lie on the table.
 * @param {Game} game
 */
export function thisRoll(game) {
  return [game.turn, Object.keys(game.players[game.turn].cells).length, game.roll].join();
}

/**
 * The viewer's own seat, or -1 for someone who only watches or keeps score for guests.
 * @param {Game} game
 */
export function ownSeat(game) {
  return game.players.findIndex((player) => player.mine && !player.guest);
}

/** @param {Game} game */
export function isSeated(game) {
  return game.players.some((player) => player.mine && !player.left);
}

/**
 * Whether people on other devices play, or are expected.
 * @param {Game} game
 */
export function isShared(game) {
  return game.mode !== "imported" && game.players.some((player) => !player.mine && !player.bot);
}

/** @param {Game} game */
export function isOver(game) {
  return game.status === "finished" || game.status === "abandoned";
}

/**
 * Whether the viewer has dice to mark.
 * @param {Game} game
 */
export function canMark(game) {
  return game.my_turn && game.dice.length > 0 && game.rolls_left > 0;
}

/**
 * The cell that a move is aimed at, if any.
 * @param {Move | null | undefined} move
 */
export function cellOf(move) {
  if (move?.type === "announce") return cellAt("announce", move.row);
  return move && "cell" in move ? move.cell : null;
}

/**
 * @param {string} column
 * @param {string} row
 */
export function cellAt(column, row) {
  return row in sheet.cells ? row : `${column}:${row}`;
}
