// Opening a record, pasted or as a file.

import { find, write } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { recall, remember } from "../shared/storage.js";
import { onFile } from "../shared/upload.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const typed = find("textarea", HTMLTextAreaElement, root);
  const keep = () => remember("record", typed.value, "tab");

  /** @param {Blob} body */
  async function open(body) {
    const before = typed.value;
    const answer = await host.request("POST /api/import", { body });
    if ("game_id" in answer) {
      typed.value = "";
      keep();
      return host.go(`/games/${answer.game_id}${answer.finished ? "" : "/study"}`);
    }
    write(".problem", answer.message, root);
    if (typed.value !== before) return; // What was typed meanwhile is newer than the answer.

    // A file's text comes into the box, where it can be mended.
    typed.value = answer.text;
    keep();
    selectLine(typed, answer.line);
    find("#import .actions", HTMLElement, root).scrollIntoView({ block: "nearest" });
  }

  typed.value ||= recall("record", "tab") ?? "";
  typed.addEventListener("input", keep);
  page.on("click", "#sample", () => {
    typed.value = typed.placeholder;
    keep();
    typed.focus();
  });
  page.onSubmit("#import", () => open(new Blob([typed.value])));
  onFile(page, open);
}

/**
 * @param {HTMLTextAreaElement} typed
 * @param {number} number Counted from 1.
 */
function selectLine(typed, number) {
  const whole = typed.value;
  const lines = whole.split("\n");
  const end = lines.slice(0, number).join("\n").length;

  // Browsers don't scroll to a selection, and long lines wrap: so measure the text down to it.
  typed.value = whole.slice(0, end);
  const bottom = typed.scrollHeight;
  typed.value = whole;
  typed.focus();
  typed.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  typed.scrollTop = bottom > typed.clientHeight ? bottom - 0.6 * typed.clientHeight : 0;
}
