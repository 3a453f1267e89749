// The evening around a pad or a record: its date, and the ways to who is playing and to the tally.

/** @import { Table } from "../core/table.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { isPad } from "../core/game.js";
import { offerCompany } from "./company.js";
import { offerCounting } from "./counting.js";
import { inWords, isADay, today } from "./dates.js";

/** @param {Table} table */
export function followTheEvening(table) {
  const { root, host, game_id, state, change } = table;
  const dialog = find("#date", HTMLDialogElement, root);
  const field = find("input", HTMLInputElement, dialog);
  const label = Object.assign(document.createElement("small"), { id: "played-on" });
  find("h1", HTMLElement, root).append(" ", label);

  function open() {
    const { date } = state.game.source;
    field.max = today();
    field.value = isADay(date) ? date : today();
    reveal("#no-date", Boolean(date), dialog);
    table.openDialog("#date");
  }

  /** @param {string | null} date */
  async function save(date) {
    const asked = host.request("POST /api/games/{game_id}/date", { game_id, body: { date } });
    if (!(await change(asked))) return;
    dialog.close();
    table.tell(_("The date is saved."));
  }

  onClick("#open-date", open, root);
  onClick("#no-date", () => save(null), dialog);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    save(field.value);
  });
  table.onUpdate(({ game }) => {
    const { title, date, tallied } = game.source;
    const when = isADay(date) ? inWords(date) : date;
    label.hidden = !(isPad(game) && when);
    label.textContent = when;
    write("#source", [title, when, tallied && _("In the tally")].filter(Boolean).join(" · "), root);
    write("#menu-title", [table.sheet.title, isPad(game) && when].filter(Boolean).join(" · "), root);
    reveal("#open-date", game.host, root);
  });
  (isPad(state.game) ? offerCompany : offerCounting)(table);
}
