// What every page but the table does. A page with a script of its own mounts this first.

/** @import { Given } from "../host/host.js" */

import { offerDownloads } from "../files.js";
import { offerSharing } from "../sharing.js";
import { guardAgainstDoubleTaps } from "../taps.js";
import { handOverChasedTotals } from "./chased-totals.js";
import { handOverEarlierDrills } from "./earlier-drills.js";
import { feedbackOn } from "./feedback.js";
import { mendDates } from "./own-dates.js";
import { refreshing } from "./refresh.js";

/** A refusal which means that the page shows what is no longer so. */
const OUT_OF_DATE = [404, 409];

/** @typedef {ReturnType<typeof mount>} Page A screen, with all that the frame offers it. */

/**
 * @param {HTMLElement} root
 * @param {Given} given
 */
export function mount(root, { host, signal }) {
  const screen = { root, host, signal };
  const page = { ...screen, ...feedbackOn(screen), ...refreshing(screen) };

  // As the `request_button` macro describes it.
  page.onPress("button[data-path]", async ({ dataset }) => {
    const { method = "", path = "", body, question, detail = "", action = "", then } = dataset;
    if (question && !(await page.ask(question, detail, action))) return;
    const answer = await host.send(method, path, body && JSON.parse(body)).catch((error) => {
      if (OUT_OF_DATE.includes(error.status)) page.refresh().catch(() => {});
      throw error;
    });
    await (then ? host.go(then.replace("{id}", answer?.id)) : page.refresh());
  });

  guardAgainstDoubleTaps(root, () => root.querySelector("dialog[open]") ?? page.attempts());
  offerDownloads(screen, page.notify, page.ask);
  offerSharing(root, page.notify);
  mendDates(root, page.refresh);
  handOverChasedTotals(host);
  handOverEarlierDrills(host);
  return page;
}
