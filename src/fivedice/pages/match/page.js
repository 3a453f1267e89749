// One match: signing a link, noting that it has gone, and opening a friend's.

import { offerOpening } from "../challenges/opening.js";
import { find } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const next = () => find("#next", HTMLElement, root);

  async function noteSent() {
    const { game: game_id } = next().dataset;
    if (!game_id) {
      root.querySelector("[data-share]")?.classList.remove("primary");
      return root.querySelector(".after-sending")?.classList.add("primary");
    }
    await host.request("POST /api/table/{game_id}/sent", { game_id });
    await page.refresh(host.address().pathname);
    find("h2", HTMLElement, next()).focus();
  }

  offerOpening(page);
  root.addEventListener("shared", () => page.attempt(next(), noteSent));
  page.on("copy", "#match-link", () => page.attempt(next(), noteSent));
  page.onPress("#scanned", noteSent);
  page.onSubmit("#sign", async (form) => {
    const name = find("input", HTMLInputElement, form).value;
    await host.request("PATCH /api/me", { body: { name } });
    await page.refresh();
  });
}
