// One game's challenge: it goes on the list of those sent, and can be signed.

import { findAll } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const { on, onDrawn, onSubmit, refresh } = mountFrame(root, { host, signal });
  const { game: game_id = "", unlisted } = findAll("#send", HTMLElement, root)[0]?.dataset ?? {};
  const name = () => findAll("#sign input", HTMLInputElement, root)[0]?.value.trim() ?? "";
  // An answer lists the game even if this fails.
  const list = () => host.request("POST /api/table/{game_id}/sent", { game_id }).catch(() => {});

  // Nobody can tell whether a QR code was scanned, so showing it counts, unless one came to compare.
  if (unlisted === "until-shown") list();
  else if (unlisted) root.addEventListener("shared", list);

  /** The link has no name until it is saved, so it can't be sent while one is waiting. */
  function holdBack() {
    root.querySelector("#sign button")?.classList.toggle("primary", name() !== "");
    for (const each of findAll(".sharing, .qr", HTMLElement, root)) each.inert = name() !== "";
  }

  onDrawn(holdBack);
  on("input", "#sign", holdBack);
  onSubmit("#sign", async () => {
    const body = { name: name() };
    await host.request("PATCH /api/games/{game_id}/seats/{seat}", { game_id, seat: 0, body });
    await refresh();
  });
}
