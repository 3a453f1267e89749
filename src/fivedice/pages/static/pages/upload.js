// Sending a chosen file. It goes as its own bytes, for the server to work out their encoding.

import { find } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { attempt, go } from "./feedback.js";

/**
 * @param {"POST /api/records" | "POST /api/sheets/import"} route Where the file is sent.
 * @param {(id: string) => string} pageOf The page for what the server makes of it.
 */
export function uploadTo(route, pageOf) {
  onFile(async (file) => go(pageOf((await request(route, { body: file })).id)));
}

/** @param {(file: File) => Promise<unknown>} work */
export function onFile(work) {
  const input = find("input[type=file]", HTMLInputElement);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await attempt(input, () => work(file));
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
  });
}
