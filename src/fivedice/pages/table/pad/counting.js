// Counting a record of a finished game in the tally, and taking it out again.

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { RequestFailed } from "../../shared/host/host.js";
import { _ } from "../../shared/text.js";
import { today } from "./dates.js";

/** @param {import("../core/table.js").Table} table */
export function offerCounting(table) {
  const { root, host, game_id, state, tell } = table;
  const dialog = find("#counting", HTMLDialogElement, root);
  const seats = find("select", HTMLSelectElement, dialog);
  const field = find("input", HTMLInputElement, dialog);

  async function open() {
    const { seat, date } = await host.request("GET /api/table/{game_id}/suggestions", { game_id });
    const { players, source } = state.game;
    const people = players.flatMap(({ label, bot }, at) => (bot ? [] : new Option(label, `${at}`)));
    seats.replaceChildren(...people, new Option(_("I didn't play"), ""));
    seats.value = String(seat ?? "");
    // A date that could mean several days is left for the player to choose.
    const isUnclear = source.date && !date;
    field.max = today();
    field.value = date ?? (isUnclear ? "" : today());
    write("#typed-date", isUnclear ? _("The record says “{date}”.", { date: source.date ?? "" }) : "", dialog);
    write("#count", source.tallied ? _("Save") : _("Count it"), dialog);
    reveal("#uncount", source.tallied, dialog);
    table.openDialog("#counting");
  }

  /** @type {(asked: Promise<import("../core/game.js").Game>, done: string) => Promise<void>} */
  async function settle(asked, done) {
    if (!(await table.change(asked))) return;
    dialog.close();
    tell(done);
  }

  /** @param {boolean} again */
  async function count(again) {
    const body = { seat: seats.value ? Number(seats.value) : null, date: field.value, again };
    const asked = host.request("POST /api/games/{game_id}/tally", { game_id, body });
    const refusal = await asked.then(() => null, (error) => error);
    if (!(refusal instanceof RequestFailed && refusal.code === "already-counted")) {
      return settle(asked, _("It's in your tally now."));
    }
    const question = { title: _("The same game?"), text: refusal.message };
    const answer = await table.ask({ ...question, yes: _("Leave it out"), no: _("Count it too") });
    if (answer === "no") count(true);
  }

  function uncount() {
    const asked = host.request("DELETE /api/games/{game_id}/tally", { game_id });
    settle(asked, _("It's out of your tally."));
  }

  onClick("#open-counting", () => open().catch(table.explain), root);
  onClick("#uncount", uncount, dialog);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    count(false);
  });
  table.onUpdate(({ game: { host: isTheirs, finished, players, source } }) => {
    reveal("#open-counting", isTheirs && finished && players.length > 1, root);
    write("#open-counting", source.tallied ? _("Change how it counts") : _("Count it in the tally"), root);
  });
}
