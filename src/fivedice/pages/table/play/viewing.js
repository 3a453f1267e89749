// Chooses whose sheet is in view: the mover's, unless the viewer has picked another, or an entry
// has just been corrected.

/** @import { Game } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { after } from "../../shared/timers.js";
import { isOver, isPad, sharesDevice } from "../core/game.js";
import { landingMs } from "../senses/motion.js";

/** A score stays in view this long, or if the next player is here, until its points have landed. */
const LINGER_MS = 1100;

/** @param {Table} table */
export function followTheGame({ signal, state, update, onMove, onChange }) {
  const moveOn = () => update({ shown: seatOfInterest(state.game) });
  let stopLingering = () => {};

  const own = ownSeat(state.game);
  update({ shown: isOver(state.game) && own >= 0 ? own : seatOfInterest(state.game) });
  onChange(({ game }) => game.players.length, moveOn);
  onMove((game) => {
    stopLingering();
    if (state.picked === "other" && !game.my_turn && !isOver(game)) return;
    state.picked = null;
    const { last } = game;
    if (last?.type.includes("correct")) return update({ shown: last.seat });
    const wait = !game.my_turn ? LINGER_MS : isPad(game) ? 0 : landingMs();
    if (!wait || game.dice.length || !last || last.type === "undo") return moveOn();
    update({ shown: last.seat });
    stopLingering = after(wait, signal, () => state.picked || moveOn());
  });
}

/** @type {(table: Table, seat: number) => void} */
export function showSheet({ state, update }, seat) {
  update({ shown: seat, picked: seat === state.game.turn ? "mover" : "other", armed: null });
}

/**
 * It is -1 for someone who only watches, or keeps score for guests.
 * @param {Game} game
 */
const ownSeat = ({ players }) => players.findIndex(({ own }) => own);

/** @param {Game} game */
function seatOfInterest(game) {
  if (game.status === "playing") return game.turn;
  const winner = game.players.findIndex(({ place }) => place === 1);
  return [sharesDevice(game) ? winner : ownSeat(game), winner].find((seat) => seat >= 0) ?? 0;
}
