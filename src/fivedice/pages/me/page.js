// The player's name, their settings, and deleting them.

import { unsubscribe } from "../alerts/subscription.js";
import { offerSwitch } from "../alerts/switch.js";
import { whileNothingIsSent } from "../offline/game/sending-lock.js";
import { findAll } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { offerRecoveryKey } from "../shared/pieces/recovery-key.js";
import { changeSettings, savedSettings, settingsFields } from "../shared/settings.js";
import { forgetAll } from "../shared/storage.js";
import { _ } from "../shared/text.js";
import { offerBackups } from "./backup.js";
import { offerLinking } from "./devices.js";
import { offerPhone } from "./phone.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const { ask, notify, onDrawn, onPress, onSubmit, onSwitch, refresh } = page;
  const hasAlerts = Boolean(root.querySelector("#alerts"));

  onSubmit("#name", async (form) => {
    await host.request("PATCH /api/me", { body: { name: String(new FormData(form).get("name")) } });
    notify(_("Your name is saved."));
    await refresh();
  });

  for (const input of findAll("[name=listed]", HTMLInputElement, root)) {
    onSwitch(input, async (listed) => {
      await host.request("PATCH /api/me", { body: { listed } });
      notify(listed ? _("You're on the leaderboards.") : _("You're off the leaderboards."));
      await refresh(); // One that is under way would bring the old choice back.
    });
    onDrawn(() => Object.assign(input, { disabled: false, checked: input.defaultChecked }));
  }

  const showSettings = settingsFields(root, changeSettings);
  onDrawn(() => showSettings(savedSettings()));

  onPress("#delete", async ({ dataset: { question = "", detail = "" }, innerText }) => {
    if (!(await ask(question, detail, innerText))) return;
    await whileNothingIsSent(async () => {
      await host.request("DELETE /api/me");
      root.dispatchEvent(new Event("deleted"));
    });
    if (hasAlerts) await unsubscribe();
    await forgetCopies();
    dispatchEvent(new Event("forgotten"));
    await host.go("/");
  });

  offerBackups(page);
  offerRecoveryKey(page);
  offerLinking(page);
  if (root.querySelector("#phone")) offerPhone(page);
  if (hasAlerts) offerSwitch(page);
}

/** This browser keeps settings, copies of pages, and what the site's coach has learned. */
async function forgetCopies() {
  forgetAll();
  try {
    const copies = (await caches.keys()).filter((name) => /^(pages|fivedice coach) \//.test(name));
    await Promise.all(copies.map((name) => caches.delete(name)));
  } catch {
    // Storage is blocked, or this is plain HTTP: either way, nothing was kept.
  }
}
