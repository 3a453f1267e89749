// Bringing the `data-refreshed` parts of a page up to date, without loading it again.

import { findAll } from "../shared/dom.js";
import { read } from "../shared/host.js";

/** The parts that can change, each with what the server last sent for it. */
const parts = new Map(
  findAll("[data-refreshed]", HTMLElement).map((part) => [part, part.innerHTML]),
);

/**
 * @param {string} [address]
 * @returns {Promise<Document | null>} The page as it is now, or null if it can't be had.
 */
export async function fetchPage(address = location.href) {
  const markup = await read(address);
  return markup === null ? null : new DOMParser().parseFromString(markup, "text/html");
}

/**
 * Take over the parts of `page` that have changed. The others are left alone, with whatever is
 * open or focused in them.
 * @param {Document} page
 */
export function adopt(page) {
  document.title = page.title;
  for (const [part, sent] of parts) {
    const fresh = page.getElementById(part.id);
    if (!fresh || fresh.innerHTML === sent) continue;
    parts.set(part, fresh.innerHTML);
    part.replaceChildren(...fresh.childNodes);
    showLocalDates(part);
  }
}

/**
 * The server writes dates in UTC, since it doesn't know the reader's time zone.
 * @param {ParentNode} within
 */
export function showLocalDates(within) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });
  for (const time of findAll("time", HTMLTimeElement, within)) {
    const moment = new Date(time.dateTime);
    if (moment.getDate() !== moment.getUTCDate()) time.textContent = format.format(moment);
  }
}
