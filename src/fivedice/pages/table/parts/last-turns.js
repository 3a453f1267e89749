// Keeps the list of the last turns up to date. Only a wide screen shows it, or pays for it.

import { find } from "../../shared/dom.js";
import { failureOf } from "../../shared/failure.js";

/** @param {import("../core/table.js").Table} table */
export function listLastTurns({ root, host, signal, game_id, firstGame, state, onUpdate }) {
  const list = find("#last-turns > div", HTMLElement, root);
  let listed = allWritten(firstGame);
  /** Asking at each move would have the page laid out before the move is sent. */
  let isShown = false;

  function refresh() {
    listed = allWritten(state.game);
    host.redraw(`/api/table/${game_id}/last-turns`, list).catch((error) => {
      listed = "";
      list.replaceChildren(failureOf(error, refresh));
    });
  }

  const draw = () => {
    if (isShown && state.online && listed !== allWritten(state.game)) refresh();
  };
  onUpdate(draw);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    isShown = contentRect.width > 0;
    draw();
  });
  observer.observe(list);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @param {import("../core/game.js").Game} game */
const allWritten = ({ players }) => JSON.stringify(players.map(({ name, cells }) => [name, cells]));
