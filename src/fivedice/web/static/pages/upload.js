// Sending a chosen file. It goes as its own bytes, for the server to work out their encoding.

import { request } from "../shared/api.js";
import { find } from "../shared/dom.js";
import { attempt, go } from "./feedback.js";

/**
 * @param {string} path Where the file is sent.
 * @param {(id: string) => string} pageOf The page for what the server makes of it.
 */
export function uploadTo(path, pageOf) {
  const input = find("input[type=file]", HTMLInputElement);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await attempt(input, async () => go(pageOf((await request("POST", path, file)).id)));
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
  });
}
