// Opening a record, pasted or as a file.

import { find } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { recall, remember } from "../shared/storage.js";
import { go, onSubmit } from "./feedback.js";
import { uploadTo } from "./upload.js";

/** @param {string} id */
const pageOf = (id) => `/games/${id}`;

const typed = find("textarea", HTMLTextAreaElement);
typed.value ||= recall("record", "tab") ?? "";
typed.addEventListener("input", () => remember("record", typed.value, "tab"));

onSubmit("#import", async () => {
  const game = await request("POST /api/records", { body: new Blob([typed.value]) });
  await go(pageOf(game.id));
});

uploadTo("POST /api/records", pageOf);
