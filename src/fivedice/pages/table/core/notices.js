// Telling the player something: aloud, in a passing note, or as a question.

import { answerTo, find, write } from "../../shared/dom.js";
import { after } from "../../shared/timers.js";

const NOTE_MS = 4500;
const SPOKEN_KEPT = 6;

/** @typedef {{title: string, text: string, yes: string, no: string}} Question */

/** @param {import("../../shared/host/host.js").Screen} screen */
export function noticesOn({ root, signal }) {
  const note = find("#note", HTMLElement, root);
  const speech = find("#speech", HTMLElement, root);
  let keepNote = () => {};

  /** @param {string} text For a screen reader. */
  function say(text) {
    speech.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (speech.children.length > SPOKEN_KEPT) speech.firstElementChild?.remove();
  }

  /**
   * Show and say `text`. An open dialog hides the rest of the page, so it goes in there.
   * @param {string} text
   * @param {HTMLElement} [form] What it is about, if that has room for it.
   */
  function tell(text, form) {
    const place = form?.querySelector(".problem") ?? root.querySelector("dialog[open] > .problem");
    (place ?? note).textContent = text;
    if (place) return place.scrollIntoView({ block: "nearest" });
    note.hidden = false;
    say(text);
    keepNote();
    keepNote = after(NOTE_MS + 40 * text.length, signal, dropNote);
  }

  function dropNote() {
    note.hidden = true;
  }

  /** @param {string} text It has stopped being true. Any other note stays. */
  function takeBack(text) {
    if (note.textContent === text) dropNote();
  }

  /**
   * Show a dialog, in place of any other.
   * @param {string} selector
   */
  function openDialog(selector) {
    const dialog = find(selector, HTMLDialogElement, root);
    for (const other of root.querySelectorAll("dialog")) other.close();
    for (const problem of dialog.querySelectorAll(".problem")) problem.replaceChildren();
    dropNote();
    dialog.showModal();
    return dialog;
  }

  /**
   * @param {Question} question
   * @returns {Promise<"yes" | "no" | "">} The answer, which is empty if the player backed out.
   */
  async function ask({ title, text, yes, no }) {
    write("#question-title", title, root);
    write("#question-text", text, root);
    write("#question [value=yes]", yes, root);
    write("#question [value=no]", no, root);
    const dialog = find("#question", HTMLDialogElement, root);
    return /** @type {"yes" | "no" | ""} */ (await answerTo(dialog, () => openDialog("#question")));
  }

  /** @param {Question} question */
  const agrees = async (question) => (await ask(question)) === "yes";

  return { say, tell, dropNote, takeBack, openDialog, ask, agrees };
}
