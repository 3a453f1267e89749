// The house-rules form: a preview that follows every change, and saving.

import { find, findAll, write } from "../shared/dom.js";
import { request, RequestFailed } from "../shared/host.js";
import { go, onSubmit } from "./feedback.js";
import { arrange } from "./picks.js";
import { settingsIn } from "./sheet-settings.js";

const TYPING_PAUSE_MS = 120;

const form = find("#sheet", HTMLFormElement);
const preview = find("#preview", HTMLElement);
let timer = 0;
let newestRequest = 0;

/**
 * @param {string} message Empty if all is well.
 * @param {string} [key] The option at fault.
 */
function showProblem(message, key) {
  write(".problem", message, form);
  preview.classList.toggle("stale", Boolean(message));
  for (const input of findAll("input", HTMLInputElement, form)) {
    const atFault = input.name === key && input.dataset.type !== undefined;
    input.ariaInvalid = atFault ? "true" : null;
    if (atFault) input.closest("details")?.setAttribute("open", "");
  }
}

/** @param {string} markup From the server's template, which has escaped the sheet's name. */
function showSheet(markup) {
  const wasOpen = find("details", HTMLDetailsElement, preview).open;
  preview.innerHTML = markup;
  find("details", HTMLDetailsElement, preview).open = wasOpen;
}

/** @returns {Promise<boolean>} Whether the form makes a sheet that can be played. */
async function check() {
  const mine = ++newestRequest;
  const answer = await request("POST /sheets/preview", { body: { settings: settingsIn(form) } });
  const isPlayable = "sheet" in answer;
  if (mine !== newestRequest) return isPlayable;
  if (isPlayable) {
    showProblem("");
    showSheet(answer.sheet);
    write("#outline", answer.outline);
  } else {
    showProblem(answer.problem, answer.key);
  }
  return isPlayable;
}

/** @param {unknown} error */
function showFailure(error) {
  if (!(error instanceof RequestFailed)) throw error;
  showProblem(error.message);
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(() => check().catch(showFailure), TYPING_PAUSE_MS);
});

onSubmit("#sheet", async () => {
  clearTimeout(timer);
  if (!(await check())) return;
  const { replaces } = form.dataset;
  const settings = settingsIn(form);
  const sheet = await request("POST /api/sheets", { body: { settings, replaces } });
  await go(replaces ? "/sheets" : `/new?rules=${sheet.id}`);
});

findAll(".picks", HTMLElement).forEach(arrange);
