// Telling the player something: aloud, in a passing note, or as a question.

import { find, write } from "../shared/dom.js";

const NOTE_MS = 4500;
const SPOKEN_KEPT = 6;
export const DOUBLE_TAP_MS = 450;

const note = find("#note", HTMLElement);
let noteTimer = 0;

/**
 * Have a screen reader say `text`.
 * @param {string} text
 */
export function say(text) {
  const speech = find("#speech", HTMLElement);
  speech.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (speech.children.length > SPOKEN_KEPT) speech.firstElementChild?.remove();
}

/**
 * Show and say `text`. An open dialog hides the rest of the page, so it goes in there.
 * @param {string} text
 */
export function tell(text) {
  const inDialog = document.querySelector("dialog[open] .problem");
  if (inDialog) {
    inDialog.textContent = text;
    inDialog.scrollIntoView({ block: "nearest" });
    return;
  }
  note.textContent = text;
  note.hidden = false;
  say(text);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(dropNote, NOTE_MS + 40 * text.length);
}

export function dropNote() {
  note.hidden = true;
}

/**
 * Show a dialog, in place of any other.
 * @param {string} selector
 */
export function openDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  for (const other of document.querySelectorAll("dialog")) other.close();
  dialog.querySelector(".problem")?.replaceChildren();
  dialog.returnValue = "";
  dialog.showModal();
  // The dialog opens under the finger, where the rest of a double tap would answer it.
  dialog.addEventListener("click", ignoreSecondClick, {
    capture: true,
    signal: AbortSignal.timeout(DOUBLE_TAP_MS),
  });
  return dialog;
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<"yes" | "no" | "">} The answer, which is empty if the player backed out.
 */
export function ask({ title, text, yes, no }) {
  write("#question-title", title);
  write("#question-text", text);
  write("#question [value=yes]", yes);
  write("#question [value=no]", no);
  const dialog = openDialog("#question");
  return new Promise((resolve) => {
    const answer = () => resolve(/** @type {"yes" | "no" | ""} */ (dialog.returnValue));
    dialog.addEventListener("close", answer, { once: true });
  });
}
