// The reader's language: their own choice, or else the browser's.

/** @import { Release } from "../release.js" */

import { recall, remember } from "../../../pages/static/shared/storage.js";

export let language = "en";

/**
 * @param {Release} release
 * @param {string} [chosen] It is remembered.
 */
export function speak({ languages }, chosen) {
  if (chosen) remember("language", chosen);
  const wanted = [chosen, recall("language"), ...navigator.languages].flatMap((tag) => {
    const [spoken] = String(tag).toLowerCase().split("-");
    return Object.keys(languages).filter((id) => [id, ...languages[id].aliases].includes(spoken));
  });
  language = wanted[0] ?? "en";
  document.documentElement.lang = languages[language].tag;
  Reflect.set(globalThis, "messages", languages[language].messages);
}
