// Opening a friend's link: a challenge, an answer, or a game of a match.

import { find } from "../shared/dom.js";
import { parsed, place } from "../shared/placing.js";

/** Twice what the host reads, so that it is the host that refuses more, in its own words. */
const LONGEST = 24_000;

/**
 * Opens what is pasted into `#paste`, and gives the function that opens any other link.
 * @param {import("../shared/frame/page.js").Page} page
 */
export function offerOpening({ root, host, onPress, onSubmit }) {
  const offer = find("#offer", HTMLElement, root);
  let link = "";
  let address = "";

  /** @param {string} pasted */
  async function open(pasted) {
    offer.hidden = true;
    link = pasted.slice(0, LONGEST);
    const { markup, then } = await host.request("POST /api/challenges/offer", { body: { link } });
    address = then;
    if (!markup) return accept();
    place(offer, parsed(markup).body);
    offer.hidden = false;
    find("h2", HTMLElement, offer).focus();
  }

  async function accept() {
    const { id } = await host.request("POST /api/challenges", { body: { link } });
    // Back must not return to the link, which would lead here again.
    await host.go(address.replace("{id}", id), "replace");
  }

  onSubmit("#paste", (form) => open(find("input", HTMLInputElement, form).value));
  onPress("#accept", accept);
  onPress("#its-me", async (button) => {
    await host.request("POST /api/people/me", { body: { who: button.getAttribute("value") ?? "" } });
    await open(link);
  });
  return open;
}
