// A lesson's drill. Any right answer solves it, however many tries it took.

import { mount as mountFrame } from "../shared/frame/page.js";
import { queryWith, showDiagram, takeTaps } from "../shared/studying/diagram.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const show = (/** @type {string | null} */ move) => page.refresh(queryWith(page, { move }));

  /** The way on is drawn only once this is noted, so leaving can't lose it. */
  async function noteIfSolved() {
    const what = root.querySelector("#diagram:has([data-right=true])")?.getAttribute("data-to-learn");
    if (!what) return;
    const noting = host.request("PUT /api/learned/{what}", { what }).then(() => true);
    if (await page.orShowFailure(noting, noteIfSolved)) await page.refresh();
  }

  takeTaps(page, show);
  page.onDrawn(noteIfSolved);
  page.onPress("#try-again", async () => (await show(null)) && showDiagram());
}
