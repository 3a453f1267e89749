// Share: a picture of the sheet, a daily game's result in words, and the way to a challenge.

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { handOver } from "../../shared/files.js";
import { _ } from "../../shared/text.js";

/** @param {import("../core/table.js").Table} table */
export function offerPicture(table) {
  const { root, agrees } = table;
  const dialog = find("#picture", HTMLDialogElement, root);
  const canvas = find("canvas", HTMLCanvasElement, dialog);
  const ending = find("#ending", HTMLElement, root);
  /** @param {BlobPart[]} content */
  const fileOf = (...content) => new File(content, "fivedice.png", { type: "image/png" });
  const canShare = navigator.canShare?.({ files: [fileOf()] });
  /** @type {Promise<Blob | null> | undefined} Made ahead, since sharing must follow a tap closely. */
  let picture;

  /** It is fetched when the game ends, so that no first roll waits for it. */
  const painter = () => import("./picture.js").catch(() => null);
  table.onUpdate(({ showsEnding }) => (showsEnding ? painter() : dialog.close()));

  async function open() {
    const { drawPicture } = (await painter()) ?? {};
    if (!drawPicture) return table.tell(_("The picture can't be drawn until you reload the page."));
    drawPicture(table, canvas);
    picture = new Promise((made) => canvas.toBlob(made));
    table.openDialog("#picture");
  }

  async function send() {
    const file = fileOf((await picture) ?? "");
    const save = () => handOver(file, (title, text, yes, no) => agrees({ title, text, yes, no }));
    if (!canShare) return save();
    await navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save());
  }

  new MutationObserver(() => {
    const words = ending.querySelector("[data-in-words]")?.getAttribute("data-in-words");
    find("textarea", HTMLTextAreaElement, dialog).value = words ?? "";
    reveal(".sharing", Boolean(words), dialog);
    reveal("#to-challenge", ending.querySelector("[data-can-challenge]") !== null, dialog);
  }).observe(ending, { subtree: true, childList: true, attributes: true });
  write("#send-picture", canShare ? _("Share the picture") : _("Save the picture"), dialog);
  onClick("#open-picture", open, root);
  onClick("#send-picture", send, dialog);
}
