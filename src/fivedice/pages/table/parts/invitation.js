// The link and the QR code that bring other people, in the waiting room and in a dialog.

import { find, findAll, onClick, reveal } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { isShared } from "../core/game.js";

/** @param {import("../core/table.js").Table} table */
export function offerInvitations(table) {
  const { root, host, signal, sheet, state } = table;

  function draw() {
    const { id, invite, version, status, clock_label } = state.game;
    const words = `${_("Come and play!")} ${sheet.title} · ${clock_label}`;
    const inView = ":is(#waiting-room:not([hidden]), #invite[open]) .invitation";
    for (const invitation of findAll(inView, HTMLElement, root)) {
      const link = find("input", HTMLInputElement, invitation);
      find(".reachable", HTMLElement, invitation).dataset.words = status === "waiting" ? words : "";
      reveal(".reachable", invite !== null, invitation);
      reveal(".unreachable", invite === null, invitation);
      // The clipboard and sharing exist only over HTTPS and on this computer.
      reveal("[data-copy]", "clipboard" in navigator, invitation);
      reveal("[data-share]", "share" in navigator, invitation);
      if (invite === null || link.value === invite) continue;
      link.value = invite;
      find("img", HTMLImageElement, invitation).src = `/api/games/${id}/qr.svg?version=${version}`;
    }
  }

  function open() {
    table.openDialog("#invite");
    draw();
  }

  const openToNetwork = () => host.request("PUT /api/phone").then(table.catchUp);
  onClick("#open-invite", open, root);
  onClick(".open-network", () => openToNetwork().catch(table.explain), root);
  table.onUpdate(draw);

  let hasFriends = false;
  table.onUpdate(async ({ game, online }) => {
    if (hasFriends || !online || !isShared(game)) return;
    hasFriends = true;
    const loaded = await import("./friends.js").catch(() => null);
    hasFriends = loaded !== null;
    if (!signal.aborted) loaded?.meetFriends(table);
  });
}
