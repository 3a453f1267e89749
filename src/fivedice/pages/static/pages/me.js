// The player's name, their choices, and deleting them.

import { find, findAll, write } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _ } from "../shared/text.js";
import { ask, go, notify, onPress, onSubmit, onSwitch } from "./feedback.js";

onSubmit("#name", async (form) => {
  const name = String(new FormData(form).get("name"));
  const me = await request("PATCH /api/me", { body: { name } });
  write("#my-name", me.name ?? "");
  notify(_("Your name is saved."));
});

onSwitch("[name=listed]", async (listed) => {
  await request("PATCH /api/me", { body: { listed } });
  notify(listed ? _("You are on the leaderboards.") : _("You are off the leaderboards."));
});

for (const choice of findAll("[name=theme]", HTMLInputElement)) {
  choice.checked = choice.value === settings.theme;
  choice.addEventListener("change", () => changeSettings({ theme: choice.value }));
}

onPress("#delete", async () => {
  const sure = await ask(
    _("Delete yourself and your games?"),
    _("Your name, scores, sheets and own games go for good. Games with other people stay, without your name."),
    find("#delete", HTMLElement).innerText,
  );
  if (!sure) return;
  await request("DELETE /api/me");
  await forgetCopies();
  await go("/");
});

/** This browser keeps settings, and copies of pages to show without a connection. */
async function forgetCopies() {
  try {
    localStorage.clear();
    const copies = (await caches.keys()).filter((name) => name.startsWith("pages "));
    await Promise.all(copies.map((name) => caches.delete(name)));
  } catch {
    // Storage is blocked, or this is plain HTTP: either way, nothing was kept.
  }
}
