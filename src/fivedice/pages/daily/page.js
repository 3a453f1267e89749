// Moves on to the next day when the page is left open.

import { find } from "../shared/dom.js";
import { keepFresh } from "../shared/frame/fresh.js";
import { mount as mountFrame } from "../shared/frame/page.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const day = find("#day", HTMLElement, root);

  // With today's date in its address, the page would stay on that day.
  page.onDrawn(() => {
    const address = host.address();
    if (!("today" in day.dataset && address.searchParams.has("day"))) return;
    address.searchParams.delete("day");
    host.rename(address.href);
  });
  keepFresh(day, signal, page.refresh);
}
