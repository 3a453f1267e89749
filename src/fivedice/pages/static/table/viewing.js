// Chooses whose sheet is in view: the mover's, unless the viewer has picked another.

/** @import { Game } from "./game.js" */

import { isOver, ownSeat } from "./game.js";
import { onMove, state, update } from "./state.js";

/** A score stays in view this long before the next player's sheet takes its place. */
const LINGER_MS = 1100;

let picked = false;
let linger = 0;

export function followTheGame() {
  update({ shown: seatOfInterest(state.game) });
  onMove((game) => {
    clearTimeout(linger);
    if (game.my_turn || isOver(game)) picked = false;
    if (picked) return;
    const moveOn = () => update({ shown: seatOfInterest(state.game) });
    if (game.dice.length || !game.last || game.last.type === "undo") return moveOn();
    if (game.last.type !== "correct") update({ shown: game.last.seat });
    linger = setTimeout(moveOn, LINGER_MS);
  });
}

/** @param {number} seat */
export function showSheet(seat) {
  clearTimeout(linger);
  picked = seat !== state.game.turn;
  update({ shown: seat, armed: null });
}

/** @param {Game} game */
function seatOfInterest(game) {
  if (game.status === "playing") return game.turn;
  const winner = game.players.findIndex(({ name }) => name === game.winners[0]);
  const sharesDevice = game.players.filter(({ mine }) => mine).length > 1;
  return [sharesDevice ? winner : ownSeat(game), winner].find((seat) => seat >= 0) ?? 0;
}
