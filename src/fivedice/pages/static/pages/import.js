// Opening a record, pasted or as a file.

import { find } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { go, onSubmit } from "./feedback.js";
import { uploadTo } from "./upload.js";

/** @param {string} id */
const pageOf = (id) => `/games/${id}`;

onSubmit("#import", async () => {
  const record = new Blob([find("textarea", HTMLTextAreaElement).value]);
  const game = await request("POST /api/records", { body: record });
  await go(pageOf(game.id));
});

uploadTo("POST /api/records", pageOf);
