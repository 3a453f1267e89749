// Who is playing on a pad: leaving, coming back and joining in mid-game.

/** @import { Game } from "../core/game.js" */

import { copyOf, find, findAll, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { inkAs, isSeated } from "../core/game.js";

const MOST_OFFERED = 6;

/** @param {import("../core/table.js").Table} table */
export function offerCompany(table) {
  const { root, host, game_id, state } = table;
  const dialog = find("#company", HTMLDialogElement, root);
  const [list, form] = [find("ol", HTMLElement, dialog), find("form", HTMLFormElement, dialog)];
  const offered = find(".choices", HTMLElement, form);
  let isAsking = false;

  /**
   * The pad closes the dialog once the change is made.
   * @param {() => Promise<Game>} ask
   */
  async function change(ask) {
    if (isAsking) return;
    isAsking = true;
    await table.change(ask());
    isAsking = false;
  }

  /** @param {string} name */
  const join = (name) =>
    change(() => host.request("POST /api/games/{game_id}/seats", { game_id, body: { name } }));

  /** @param {number} seat */
  function newRow(seat) {
    const [row, whose] = [copyOf("#company-seat", root), { game_id, seat }];
    const ask = () =>
      state.game.players[seat].left
        ? host.request("POST /api/games/{game_id}/seats/{seat}/return", whose)
        : host.request("POST /api/games/{game_id}/seats/{seat}/leave", whose);
    onClick("button", () => change(ask), row);
    return row;
  }

  /** @param {string} name */
  function newOffer(name) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    const words = Object.assign(document.createElement("span"), { className: "one-line" });
    button.appendChild(words).textContent = `+ ${name}`;
    button.addEventListener("click", () => join(name));
    return button;
  }

  /** The people come first, so that nothing moves under a finger. */
  async function open() {
    const { people } = await host
      .request("GET /api/table/{game_id}/suggestions", { game_id })
      .catch(() => ({ people: [] }));
    offered.replaceChildren(...people.slice(0, MOST_OFFERED).map(newOffer));
    form.reset();
    table.openDialog("#company");
  }

  onClick("#open-company", open, root);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(find("input", HTMLInputElement, form).value);
  });
  table.onMove(() => dialog.close());
  table.onUpdate(({ game }) => {
    const { players, status } = game;
    const canChange = status === "playing" || (game.finished && players.some(({ left }) => left));
    reveal("#open-company", isSeated(game) && canChange, root);
    form.hidden = game.finished;
    if (list.children.length !== players.length) {
      list.replaceChildren(...players.map((_player, seat) => newRow(seat)));
    }
    findAll("li", HTMLElement, list).forEach((row, seat) => {
      const { label, left } = players[seat];
      const [button, action] = [find("button", HTMLElement, row), left ? _("Comes back") : _("Leaves")];
      inkAs(row, game, seat);
      row.classList.toggle("left", left);
      write(".name", label, row);
      write("button", action, row);
      button.ariaLabel = `${label}: ${action}`;
      button.hidden = game.finished && !left;
    });
  });
}
