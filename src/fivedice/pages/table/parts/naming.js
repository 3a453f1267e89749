// The forms in which a player names themselves and their guests, before, during or after a game.

/** @import { Table } from "../core/table.js" */

import { copyOf, find, findAll, reveal, write } from "../../shared/dom.js";
import { onlyHere } from "../../shared/names.js";
import { _ } from "../../shared/text.js";

/** @param {Table} table */
export function offerNaming(table) {
  const { root, state } = table;
  table.onUpdate(({ game: { players } }) => {
    // The first name that a player gives their own seat is theirs everywhere.
    state.usualName ||= players.find(({ own, named }) => own && named)?.name ?? "";
    for (const place of root.querySelectorAll(".naming")) {
      if (place.children.length !== players.length) {
        place.replaceChildren(...players.map(() => newForm(table)));
      }
      place.querySelectorAll("form").forEach((form, seat) => {
        const { mine, own, named, name, label } = players[seat];
        form.hidden = !mine || (named && place.matches(".if-unnamed"));
        if (form.hidden) return;
        // Only the default changes, so that an update never wipes what is being typed.
        fieldOf(form).defaultValue = named ? name : "";
        fieldOf(form).placeholder = label;
        const guest = _("Name of player {number}", { number: seat + 1 });
        write("label span", own ? _("Your name") : guest, form);
        const { value, defaultValue } = fieldOf(form);
        const isOther = own && value !== defaultValue && onlyHere(value, state.usualName);
        const isAtOneTable = players.length > 1 && players.every((each) => each.mine || each.bot);
        reveal(".still-me", Boolean(isOther && isAtOneTable), form);
        if (own) explainOwnName(table, form);
        if (isHandedOver(form)) {
          write(".only-here", _("The tally then counts this game for {name}.", { name: value }), form);
        }
      });
    }
  });
}

/**
 * Say so under a name that is not the player's usual one.
 * @type {(table: Table, form: HTMLFormElement) => void}
 */
export function explainOwnName({ state }, form) {
  write(".only-here", onlyHere(fieldOf(form).value, state.usualName), form);
}

/** @param {HTMLElement} form */
const fieldOf = (form) => find("input", HTMLInputElement, form);

/** @param {HTMLElement} form */
const isHandedOver = (form) => Boolean(form.querySelector(".still-me:not([hidden]) :not(:checked)"));

/** @param {Table} table */
function newForm(table) {
  const form = copyOf("#naming-form", table.root);
  form.addEventListener("input", () => table.update());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // Whoever has typed several names takes one Save for them all.
    const forms = findAll("form", HTMLFormElement, form.parentElement ?? form);
    for (const [seat, each] of forms.entries()) {
      const { value, defaultValue } = fieldOf(each);
      const isTyped = !each.hidden && value.trim() && value !== defaultValue;
      if (each === form || isTyped) await save(table, each, seat);
    }
  });
  return form;
}

/** @type {(table: Table, form: HTMLFormElement, seat: number) => Promise<void>} */
async function save({ host, game_id, state, change, tell }, form, seat) {
  const guest = form.querySelector(".still-me[hidden]") ? null : isHandedOver(form);
  const named = { game_id, seat, body: { name: fieldOf(form).value, guest } };
  if (!(await change(host.request("PATCH /api/games/{game_id}/seats/{seat}", named), form))) return;
  form.reset();
  const words = state.game.players[seat].own ? _("Your name is saved.") : _("The name is saved.");
  tell(words, form.closest(".if-unnamed") ? undefined : form);
}
