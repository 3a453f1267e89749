// Handing text to the phone's share menu, or to the clipboard.

import { _ } from "./text.js";

/**
 * The buttons of each `.sharing` under `root` copy its `.field`. One with `data-share` shares it
 * where it can, after any `data-words` of the field's parent. A field may say what to tell
 * once it is copied, in `data-copied`, and sends the event "shared" once it has gone either way.
 * @param {HTMLElement} root
 * @param {(message: string) => void} tell
 */
export function offerSharing(root, tell) {
  root.addEventListener("click", async ({ target }) => {
    const sharing = target instanceof HTMLElement && target.closest(".sharing");
    const field = sharing && sharing.querySelector(".field");
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    if (target === field) field.select();
    if (!(target instanceof HTMLButtonElement)) return;
    const said = await ("share" in target.dataset ? share : copy)(field);
    if (said) tell(said);
  });
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @param {Field} field */
const noteShared = (field) => field.dispatchEvent(new Event("shared", { bubbles: true }));

/**
 * Sharing and the clipboard exist only over HTTPS and on this computer.
 * @param {Field} field
 * @returns {Promise<string | undefined>} What to tell the player, if anything.
 */
async function share(field) {
  try {
    const text = `${field.parentElement?.dataset.words ?? ""} ${field.value}`.trim();
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    noteShared(field);
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) return copy(field);
  }
}

/** @param {Field} field */
async function copy(field) {
  field.hidden = false;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return _("Copy the marked text.");
  }
  noteShared(field);
  return field.dataset.copied ?? _("Copied. Paste it into a message.");
}
