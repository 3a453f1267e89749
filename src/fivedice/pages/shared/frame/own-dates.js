// A first page is drawn before a server has heard in which time zone its reader is.

import { findAll } from "../dom.js";

/**
 * @param {HTMLElement} root
 * @param {() => unknown} refresh Only a page that has more than dates to mend needs it.
 */
export function mendDates(root, refresh) {
  const { lang, dataset } = document.documentElement;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (!dataset.timeZone || dataset.timeZone === timeZone) return;
  for (const time of findAll("time", HTMLTimeElement, root)) {
    const moment = new Date(time.dateTime);
    if (moment.getDate() === Number(time.dateTime.slice(8, 10))) continue;
    time.textContent = moment.toLocaleDateString(lang, { dateStyle: "medium" });
  }
  if (root.querySelector("[data-dated]")) refresh();
}
