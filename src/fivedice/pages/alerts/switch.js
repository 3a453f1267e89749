// The switch for turn alerts, under Me.

import { find, findAll } from "../shared/dom.js";
import { renew, switchOff, switchOn } from "./subscription.js";

/** @param {import("../shared/frame/page.js").Page} page */
export async function offerSwitch(page) {
  const { root, attempt, onSwitch } = page;
  const section = find("#alerts", HTMLElement, root);
  const input = find("[name=alerts]", HTMLInputElement, section);

  /** @param {import("./subscription.js").Obstacle | "on" | "off"} state */
  function show(state) {
    input.checked = state === "on";
    input.disabled = !["on", "off", "failed"].includes(state);
    for (const reason of findAll("[data-obstacle]", HTMLElement, section)) {
      reason.hidden = reason.dataset.obstacle !== state;
    }
  }

  onSwitch(input, async (isOn) => {
    show(isOn ? await switchOn(page) : await switchOff(page).then(() => "off"));
  });
  await attempt(input, async () => show(await renew(page)));
}
