// Learn opens with what is known, and has any games that it lacks reviewed meanwhile.

import { mount as mountFrame } from "../shared/frame/page.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  let isAsking = false;

  page.onDrawn(async () => {
    const rules_id = root.querySelector("[data-behind]")?.getAttribute("data-behind");
    if (!rules_id || isAsking) return;
    isAsking = true;
    // The frame keeps drawing the page, and shows any failure.
    await host.request("POST /api/progress/{rules_id}", { rules_id }).catch(() => {});
    isAsking = false;
  });
}
