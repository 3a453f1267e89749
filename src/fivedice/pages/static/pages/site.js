// What every page but the table does: buttons that stand for one request, files, and local dates.

import { offerDownloads } from "../shared/files.js";
import { send } from "../shared/host.js";
import { ask, attempt, go, notify } from "./feedback.js";
import { showLocalDates } from "./refresh.js";

/** @param {HTMLButtonElement} button As the `request_button` macro describes it. */
async function press(button) {
  const { method, path = "", body, question, detail = "", then } = button.dataset;
  if (question && !(await ask(question, detail, button.innerText))) return;
  const verb = method === "DELETE" ? method : "POST";
  const answer = await send(verb, path, body && JSON.parse(body));
  await go(then?.replace("{id}", answer?.id));
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button[data-path]");
  if (button instanceof HTMLButtonElement) attempt(button, () => press(button));
});

offerDownloads(notify, ask);
showLocalDates(document);
