// The people at one's table: adding, renaming, merging and removing them.

import { recallDraft, reseat } from "../setup/draft.js";
import { find } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { RequestFailed } from "../shared/host/host.js";
import { isSameName } from "../shared/names.js";
import { parsed, place } from "../shared/placing.js";
import { _ } from "../shared/text.js";

/** @param {HTMLFormElement} form */
const nameIn = (form) => String(new FormData(form).get("name"));

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const { ask, onPress, onSubmit, refresh } = mountFrame(root, { host, signal });
  const dialog = find("#person", HTMLDialogElement, root);
  let name = "";

  // Back to the game that was being set up, with its sheet and its switches.
  const draft = recallDraft();
  if (draft && draft.leftFor !== "start") {
    find("#set-up", HTMLAnchorElement, root).href = `/new${draft.search}`;
  }

  /** @param {string} [newName] */
  async function changed(newName) {
    reseat(name, newName);
    dialog.close();
    await refresh();
  }

  /** @param {string} new_name */
  async function merge(new_name) {
    const question = _("Merge {name} into {other}?", { name, other: new_name });
    const detail = _("Their games become one person's, under that name. This can't be undone.");
    if (!(await ask(question, detail, _("Merge")))) return;
    await host.request("POST /api/people/rename", { body: { name, new_name, merge: true } });
    await changed(isSameName(new_name, dialog.dataset.myName ?? "") ? undefined : new_name);
  }

  onSubmit("#add", async (form) => {
    await host.request("POST /api/people", { body: { name: nameIn(form) } });
    form.reset();
    await refresh();
  });

  onPress("[data-person]", async ({ dataset: { person = "" } }) => {
    const markup = await host.request("POST /api/people/dialog", { body: { name: person } });
    name = person;
    dialog.replaceChildren(); // What was typed about somebody else must not stay.
    place(dialog, parsed(markup).body);
    dialog.showModal();
  });

  onSubmit("#rename", async (form) => {
    const new_name = nameIn(form);
    try {
      await host.request("POST /api/people/rename", { body: { name, new_name } });
    } catch (error) {
      if (error instanceof RequestFailed && error.code === "name-in-use") return merge(new_name);
      throw error;
    }
    await changed(new_name.trim());
  });

  onSubmit("#merge", (form) => merge(nameIn(form)));

  onPress("[data-separate]", async ({ dataset: { separate: who = "" } }) => {
    await host.request("POST /api/people/separate", { body: { who } });
    await changed(name);
  });

  onPress("#remove", async ({ dataset: { question = "", detail = "" }, innerText }) => {
    if (!(await ask(question, detail, innerText))) return;
    dialog.close();
    await host.request("POST /api/people/remove", { body: { name } });
    await changed();
  });
}
