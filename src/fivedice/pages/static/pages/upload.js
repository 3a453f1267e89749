// Sending a chosen file. It goes as its own bytes, for the server to work out their encoding.

import { find } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { attempt, go } from "./feedback.js";

/**
 * @param {"POST /api/records" | "POST /api/sheets/import"} route Where the file is sent.
 * @param {(id: string) => string} pageOf The page for what the server makes of it.
 */
export function uploadTo(route, pageOf) {
  const input = find("input[type=file]", HTMLInputElement);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    const upload = async () => go(pageOf((await request(route, { body: file })).id));
    if (file) await attempt(input, upload);
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
  });
}
