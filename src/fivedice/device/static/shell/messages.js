// What the shell says for itself: on the starting screen, or in passing over a page.

import { find, reveal, write } from "../../../pages/static/shared/dom.js";
import { _ } from "../../../pages/static/shared/text.js";

const NOTICE_MS = 6000;

const starting = find("#starting", HTMLElement);
const notice = Object.assign(document.createElement("p"), { id: "shell-notice", role: "status" });
let noticeTimer = 0;
let hasStopped = false;

/** It stays through every page, or screen readers would not hear it change. */
export function placeNotice() {
  document.documentElement.append(notice);
}

/** @param {string} text */
export function notify(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/**
 * @param {string} text
 * @param {number} [share] How far a download has come.
 */
export function showStarting(text, share) {
  if (hasStopped) return;
  const progress = find("progress", HTMLProgressElement, starting);
  write("[role=status]", text, starting);
  progress.hidden = false;
  progress.ariaLabel = text;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

/**
 * Put the reason why the game can't go on in place of any page.
 * @param {string} text
 * @param {() => unknown} [tryAgain]
 */
export function showStop(text, tryAgain) {
  hasStopped = true;
  const button = find("button", HTMLButtonElement, starting);
  write("[role=status]", text, starting);
  reveal("progress", false, starting);
  button.textContent = _("Try again");
  button.hidden = !tryAgain;
  button.onclick = tryAgain ?? null;
  document.body = document.createElement("body");
  document.body.append(starting);
}
