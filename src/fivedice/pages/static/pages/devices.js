// Reaching the same player from elsewhere: a phone, a link code, a recovery key.

/** @import { Phone } from "../shared/host-types.js" */

import { find, reveal, write } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { _ } from "../shared/text.js";
import { ask, attempt, go, onPress, onSubmit, onSwitch } from "./feedback.js";

/**
 * Show something to be copied or scanned.
 * @param {string} selector
 * @param {string} words
 * @param {string | null} [qr]
 */
function handOut(selector, words, qr) {
  const handout = find(selector, HTMLElement);
  write("strong", words, handout);
  const picture = handout.querySelector("img");
  if (picture) picture.hidden = !qr;
  if (picture && qr) picture.src = qr;
  handout.hidden = false;
  return handout;
}

/** @param {Phone} phone */
function showPhone({ on, url, qr }) {
  find("[name=phone]", HTMLInputElement).checked = on;
  if (url) handOut("#phone-code", url, qr);
  else reveal("#phone-code", false);
}

onPress("#get-code", async () => {
  const { code, qr, expires_at } = await request("POST /api/me/link-code");
  const time = new Date(expires_at * 1000).toLocaleTimeString(document.documentElement.lang, {
    timeStyle: "short",
  });
  write("#link-code small", _("It works once, until {time}.", { time }));
  reveal("#link-code p", !qr);
  handOut("#link-code", code, qr).focus();
});

onPress("#get-key", async (button) => {
  if ("replaces" in button.dataset) {
    const question = _("Replace your recovery key?");
    if (!(await ask(question, _("The old one stops working."), _("Make a new key")))) return;
  }
  const { key } = await request("POST /api/me/recovery-key");
  button.dataset.replaces = "";
  button.textContent = _("Make a new key");
  handOut("#recovery-key", key).focus();
});

/**
 * A scanned code arrives in the address. Anybody can send such a link, so it asks first.
 * @param {HTMLFormElement} form
 */
async function offerScannedCode(form) {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  find("input", HTMLInputElement, form).value = code;
  const detail = _("It becomes the player who made the code. Go on only if that was you.");
  if (await ask(_("Link this device?"), detail, _("Link"))) {
    form.scrollIntoView({ block: "center" });
    form.requestSubmit();
  }
}

/** @param {(secret: string) => Promise<unknown>} send */
const becomePlayer = (send) => async (/** @type {HTMLFormElement} */ form) => {
  await send(String(new FormData(form).get("secret")));
  await go();
};

const phone = document.getElementById("phone");
if (phone) {
  onSwitch("[name=phone]", async (on) => {
    showPhone(await request(on ? "PUT /api/phone" : "DELETE /api/phone"));
  });
  attempt(phone, async () => showPhone(await request("GET /api/phone")));
} else {
  onSubmit("#link", becomePlayer((code) => request("POST /api/me/link", { body: { code } })));
  onSubmit("#recover", becomePlayer((key) => request("POST /api/me/recover", { body: { key } })));
  const form = find("#link", HTMLFormElement);
  addEventListener("hashchange", () => offerScannedCode(form));
  offerScannedCode(form);
}
