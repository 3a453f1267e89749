// Keeps the page, and the tab's title, up to date, and says so while it is an old copy.

import { find } from "../shared/dom.js";
import { keepFresh } from "../shared/frame/fresh.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { offerRecoveryKey } from "../shared/pieces/recovery-key.js";
import { _ } from "../shared/text.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const age = find("#age", HTMLElement, root);
  offerRecoveryKey(page);

  /** The next drawing takes these words away. */
  function sayItIsOld() {
    const drawn = new Date(1000 * Number(age.dataset.drawnAt));
    const dateStyle = drawn.toDateString() === new Date().toDateString() ? undefined : "medium";
    const { lang } = document.documentElement;
    const time = drawn.toLocaleString(lang, { dateStyle, timeStyle: "short" });
    const words = _("An old copy, from {time}", { time });
    if (age.textContent !== words) age.textContent = words;
  }

  async function refresh() {
    if (!(await page.refresh()) && root.querySelector("#failure")) sayItIsOld();
  }

  if ("copy" in root.dataset) sayItIsOld();
  // Out of sight, only the title can tell of a turn.
  keepFresh(age, signal, refresh, () => root.querySelector("[data-shared]"));
}
