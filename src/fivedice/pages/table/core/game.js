// A game as the host sends it, and the questions that the screen asks of one.

/** @import * as host from "../../shared/host/host-types.js" */

/**
 * @typedef {host.GameView} Game
 * @typedef {host.SheetFacts} Sheet
 * @typedef {host.SeatView} Player
 * @typedef {host.Moment} Moment
 * @typedef {host.OptionView} Outcome
 * @typedef {host.MoveBody["move"]} Move
 * @typedef {host.TutorBody["move"]} Decision
 * @typedef {host.Correct["entry"]} Entry
 * @typedef {Omit<host.Rated, "text">} RatedMove
 * @typedef {{moves: RatedMove[], exact: boolean, for_the_mean?: RatedMove | null,
 *   why: Promise<host.Reason | null | undefined>}} Advice
 */

/**
 * Equal for two versions of a game unless a move came between them.
 * @param {Game} game
 */
export const position = (game) => game.last?.number ?? 0;

/**
 * Whether the dice are real ones, and the screen only keeps the score.
 * @param {Game} game
 */
export const isPad = (game) => game.kind.dice === "real";

/** @param {Game} game */
export const isOver = ({ status }) => status === "finished" || status === "abandoned";

/** @param {Game} game */
export const isSeated = ({ players }) => players.some(({ mine, left }) => mine && !left);

/**
 * Whether the viewer has been asked to this rematch, and has not answered.
 * @param {Game} game
 */
export const isInvited = (game) =>
  !isOver(game) && game.players.some(({ mine, invited }) => mine && invited);

/**
 * Whether people on other devices play, or are expected.
 * @param {Game} game
 */
export const isShared = ({ kind, players }) =>
  kind.dice !== "record" && players.some(({ mine, bot }) => !mine && !bot);

/**
 * Whether several players take turns on this device.
 * @param {Game} game
 */
export const sharesDevice = ({ players }) => players.filter(({ mine }) => mine).length > 1;

/**
 * Give an element a player's colour.
 * @type {(element: HTMLElement, game: Game, seat: number) => void}
 */
export function inkAs({ dataset }, { players }, seat) {
  const ink = String(players[seat]?.chair ?? seat);
  if (dataset.seat !== ink) dataset.seat = ink;
}

/**
 * Whether a moment is the viewer's or their partner's.
 * @type {(game: Game, moment: Moment) => boolean}
 */
export function isOurs({ players, pairs }, { seat }) {
  const side = pairs.find(({ seats }) => seats.some((each) => each === seat))?.seats ?? [seat];
  return players.some(({ mine }, at) => mine && side.includes(at));
}

/**
 * What an ending is marked by, the foremost first. A record outshines a win, but hides no loss.
 * @type {(game: Game) => Moment["kind"][]}
 */
export function highlights({ ending }) {
  const kinds = ending.slice(0, 2).map(({ kind }) => kind);
  return kinds[0] === "loss" ? kinds : kinds.slice(-1);
}

/**
 * Whether the viewer has dice to mark.
 * @param {Game} game
 */
export const canMark = (game) => game.my_turn && game.dice.length > 0 && game.rolls_left > 0;

/** @type {(sheet: Sheet, column: string, row: string) => string} */
export const cellAt = (sheet, column, row) => (row in sheet.cells ? row : `${column}:${row}`);

/**
 * The cell that a move is aimed at, if any.
 * @type {(sheet: Sheet, move: Move | null | undefined) => string | null}
 */
export function cellOf(sheet, move) {
  if (move?.type === "announce") return cellAt(sheet, "announce", move.row);
  return move && "cell" in move ? move.cell : null;
}
