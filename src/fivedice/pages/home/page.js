// Keeps the page, and the tab's title, up to date, and says so while it is an old copy.

import { find } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { offerRecoveryKey } from "../shared/pieces/recovery-key.js";
import { _ } from "../shared/text.js";
import { pause } from "../shared/timers.js";

/** @type {import("../shared/host/host.js").Mount} */
export async function mount(root, { host, signal }) {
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
  const catchUp = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", catchUp, { signal });
  addEventListener("online", catchUp, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
  for (;;) {
    await pause(1000 * Number(age.dataset.freshFor), signal);
    // Out of sight, only the title can tell of a turn.
    if (!document.hidden || root.querySelector("[data-shared]")) await refresh();
  }
}
