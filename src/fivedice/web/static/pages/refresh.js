// Bringing parts of a page up to date from the server, without loading it again.

import { findAll } from "../shared/dom.js";

/** @type {WeakMap<Element, string>} What the server last sent for each part on the page. */
const sent = new WeakMap();

/**
 * @param {string} [address]
 * @returns {Promise<Document | null>} The page as it is now, or null if it can't be had.
 */
export async function fetchPage(address = location.href) {
  try {
    const response = await fetch(address);
    if (response.ok) return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    // The connection is down. What is on the page is still the best that there is to show.
  }
  return null;
}

/**
 * Copy what is inside the element with this id from `page`. An unchanged part is left alone, with
 * whatever is open or focused in it.
 * @param {Document} page
 * @param {string} id
 */
export function adopt(page, id) {
  const [old, fresh] = [document.getElementById(id), page.getElementById(id)];
  if (!old || !fresh || fresh.innerHTML === (sent.get(old) ?? old.innerHTML)) return;
  sent.set(old, fresh.innerHTML);
  old.replaceChildren(...fresh.childNodes);
  showLocalDates(old);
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
