// The levels in a result. Python words them, and this puts each side's in its row.

import { find, findAll } from "../../shared/dom.js";
import { failureOf } from "../../shared/failure.js";
import { after } from "../../shared/timers.js";
import { position } from "../core/game.js";

const RETRY_MS = 1000;

/** @param {import("../core/table.js").Table} table */
export function showLevel({ root, host, signal, game_id, state, onChange }) {
  const part = find("#level", HTMLElement, root);
  const places = find("#places", HTMLElement, root);
  const ending = () => (state.game.finished ? position(state.game) : null);
  let stopWaiting = () => {};

  async function refresh() {
    stopWaiting();
    if (!state.game.finished || !state.online) return;
    try {
      const isLatest = await host.redraw(`/api/table/${game_id}/level`, part);
      if (isLatest && part.querySelector("[data-pending]")) {
        stopWaiting = after(RETRY_MS, signal, refresh);
      }
    } catch (error) {
      if (state.online) part.replaceChildren(failureOf(error, refresh));
    }
    // The last score may have been taken back meanwhile.
    if (!state.game.finished) part.replaceChildren();
    fillRows();
  }

  function fillRows() {
    const sides = findAll("[data-side]", HTMLElement, part);
    for (const cell of findAll("[data-side]", HTMLElement, places)) {
      const its = sides.find(({ dataset }) => dataset.side === cell.dataset.side);
      cell.replaceChildren(...(its?.cloneNode(true).childNodes ?? []));
    }
  }

  onChange(ending, () => {
    part.replaceChildren();
    fillRows();
  });
  onChange(({ game, online }) => online && game.version, refresh);
  // The rows are made anew whenever the result is drawn.
  new MutationObserver(fillRows).observe(places, { childList: true });
  refresh();
}
