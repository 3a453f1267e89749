// What a result says of other games: the series, the daily game's verdict, rivals and a match.

import { find, findAll } from "../../shared/dom.js";
import { failureOf } from "../../shared/failure.js";
import { after } from "../../shared/timers.js";

const RETRY_MS = 1000;

/** @param {import("../core/table.js").Table} table */
export function showEnding({ root, host, signal, game_id, state, onChange, explain }) {
  const ending = find("#ending", HTMLElement, root);
  const isFinished = () => state.game.status === "finished";

  async function refresh() {
    if (!isFinished() || !state.online) return;
    try {
      const isLatest = await host.redraw(`/api/table/${game_id}/ending`, ending);
      if (isLatest && ending.querySelector("[data-pending]")) after(RETRY_MS, signal, refresh);
    } catch (error) {
      if (state.online) ending.replaceChildren(failureOf(error, refresh));
    }
    // The last score may have been taken back meanwhile.
    if (!isFinished()) ending.replaceChildren();
    showRivals();
  }

  /** Where each has played apart, it is the host that says who came where. */
  function showRivals() {
    if (state.game.players[1]) return;
    const rows = findAll("#rivals li", HTMLElement, ending).map((row) => row.cloneNode(true));
    find("#places", HTMLElement, root).replaceChildren(...rows);
  }

  ending.addEventListener("shared", () =>
    host.request("POST /api/table/{game_id}/sent", { game_id }).then(refresh, explain),
  );
  ending.addEventListener("click", ({ target }) => {
    const { path, then = "" } = target instanceof HTMLElement ? target.dataset : {};
    if (path) host.send("POST", path).then(({ id }) => host.go(then.replace("{id}", id)), explain);
  });

  onChange(isFinished, () => {
    ending.replaceChildren();
    showRivals();
  });
  onChange(({ game, online }) => online && game.version, refresh);
  refresh();
}
