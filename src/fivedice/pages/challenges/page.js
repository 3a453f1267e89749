// The list of challenges. Every friend's link leads here, with its code in the address.

import { find } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { offerOpening } from "./opening.js";

/** A code begins with a digit. Chat programs put parts of their own before it and after it. */
const HAS_A_CODE = /([#?&]|%23|%26|%3F)\d/i;

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const open = offerOpening(page);
  let inAddress = "";

  function openAddress() {
    const { search, hash } = host.address();
    const tail = search + hash;
    if (!HAS_A_CODE.test(tail) || tail === inAddress) return;
    inAddress = tail;
    page.attempt(find("#paste button", HTMLElement, root), () => open(`/challenges${tail}`));
  }

  addEventListener("hashchange", openAddress, { signal });
  openAddress();
}
