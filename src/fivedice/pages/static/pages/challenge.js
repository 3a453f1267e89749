// One game's challenge: it goes on the list of those sent, and can be signed.

import { find } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { go, onSubmit } from "./feedback.js";

const { game: game_id = "", unlisted } = find("#send", HTMLElement).dataset;

// Nobody can tell whether a QR code was scanned. An answer lists the game even if this fails.
if (unlisted !== undefined) request("POST /api/table/{game_id}/sent", { game_id }).catch(() => {});

if (document.querySelector("#sign")) {
  onSubmit("#sign", async (form) => {
    const body = { name: find("input", HTMLInputElement, form).value };
    await request("PATCH /api/games/{game_id}/seats/{seat}", { game_id, seat: 0, body });
    await go();
  });
}
