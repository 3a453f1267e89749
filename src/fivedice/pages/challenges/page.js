// Opening a challenge or an answer, from this page's own address or from a pasted link.

import { find } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { parsed, place } from "../shared/placing.js";

/** Twice what the host reads, so that it is the host that refuses more, in its own words. */
const LONGEST = 24_000;

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const { attempt, onPress, onSubmit } = mountFrame(root, { host, signal });
  const offer = find("#offer", HTMLElement, root);
  let link = "";
  let inAddress = "";

  /** @param {string} pasted */
  async function open(pasted) {
    offer.hidden = true;
    link = pasted.slice(0, LONGEST);
    const markup = await host.request("POST /api/challenges/offer", { body: { link } });
    if (!markup) return accept();
    place(offer, parsed(markup).body);
    offer.hidden = false;
    find("h2", HTMLElement, offer).focus();
  }

  async function accept() {
    const game = await host.request("POST /api/challenges", { body: { link } });
    const isOwn = game.players[0].mine;
    // Back must not return to the link, which would lead here again.
    await host.go(`/games/${game.id}${game.finished && isOwn ? "/challenge" : ""}`, "replace");
  }

  function openAddress() {
    const { hash, search } = host.address();
    const code = hash + (search.includes("=") ? "" : search);
    if (!code || code === inAddress || hash === "#main") return;
    inAddress = code;
    attempt(find("#paste button", HTMLElement, root), () => open(`/challenges${code}`));
  }

  onSubmit("#paste", (form) => open(find("input", HTMLInputElement, form).value));
  onPress("#accept", accept);
  addEventListener("hashchange", openAddress, { signal });
  openAddress();
}
