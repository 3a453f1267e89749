// Opening a record, pasted or as a file.

import { request } from "../shared/api.js";
import { find } from "../shared/dom.js";
import { go, onSubmit } from "./feedback.js";
import { uploadTo } from "./upload.js";

/** @param {string} id */
const pageOf = (id) => `/games/${id}`;

onSubmit("#import", async () => {
  const record = new Blob([find("textarea", HTMLTextAreaElement).value]);
  const game = await request("POST", "/api/records", record);
  await go(pageOf(game.id));
});

uploadTo("/api/records", pageOf);
