// The forms in which a player names themselves, before, during or after a game.

import { find, findAll } from "../../shared/dom.js";
import { request } from "../../shared/host.js";
import { _ } from "../../shared/text.js";
import { game_id, ownSeat } from "../game.js";
import { tell } from "../notices.js";
import { change } from "../requests.js";
import { onUpdate, state } from "../state.js";

export function offerNaming() {
  for (const form of findAll("form.naming", HTMLFormElement)) {
    const field = find("input", HTMLInputElement, form);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const named = { game_id, seat: ownSeat(state.game), body: { name: field.value } };
      const saved = await change(request("PATCH /api/games/{game_id}/seats/{seat}", named));
      if (saved) tell(_("Your name is saved."));
    });
    onUpdate(({ game }) => {
      const player = game.players[ownSeat(game)];
      const isAnswered = player?.named && form.matches(".if-unnamed");
      form.hidden = !player || isAnswered;
      // Only the default changes, so that an update never wipes what is being typed.
      field.defaultValue = player?.named ? player.name : "";
      field.placeholder = player?.name ?? "";
    });
  }
}
