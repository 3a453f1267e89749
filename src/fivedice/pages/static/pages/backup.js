// Making a backup, and restoring one.

/** @import { Restored } from "../shared/host-types.js" */

import { find, reveal, write } from "../shared/dom.js";
import { handOver } from "../shared/files.js";
import { download, send } from "../shared/host.js";
import { changeSettings, settings, usableSettings } from "../shared/settings.js";
import { _, ngettext } from "../shared/text.js";
import { ask, onPress } from "./feedback.js";
import { onFile } from "./upload.js";

const progress = find("#restoring progress", HTMLProgressElement);

onPress("#back-up", async () => {
  write("#restored", "");
  const file = await download("POST", "/api/me/backup", { settings });
  if (await handOver(file, ask))
    write("#restored", _("Your backup is {file}.", { file: file.name }));
});

onFile(async (file) => {
  write("#restored", "");
  progress.removeAttribute("value");
  reveal("#restoring", true);
  try {
    report(await restore(file));
  } finally {
    reveal("#restoring", false);
  }
  document.dispatchEvent(new Event("restored"));
});

/**
 * The host works for a few seconds at a time, and says where to go on.
 * @param {File} file
 */
async function restore(file) {
  /** @type {Restored[]} */
  const parts = [];
  for (let start = /** @type {number | null} */ (0); start !== null;) {
    /** @type {Restored} */
    const part = await send("POST", `/api/me/restore?start=${start}`, file);
    parts.push(part);
    start = part.next ?? null;
    progress.value = (start ?? part.games) / (part.games || 1);
  }
  changeSettings(usableSettings(parts[0].settings));
  return parts;
}

/** @param {Restored[]} parts */
function report(parts) {
  const counts = /** @type {const} */ (["added", "present", "forked", "refused"]);
  const [added, present, forked, refused] = counts.map((count) =>
    parts.reduce((sum, part) => sum + (part[count] ?? 0), 0),
  );
  const sentences = [
    added
      ? ngettext("{count} game is restored.", "{count} games are restored.", added)
      : _("No games were added."),
    present && ngettext("{count} was here already.", "{count} were here already.", present),
    forked &&
      ngettext(
        "{count} went on differently here, so both versions are kept.",
        "{count} went on differently here, so both versions of each are kept.",
        forked,
      ),
    refused && ngettext("{count} could not be read.", "{count} could not be read.", refused),
    ...(parts.find(({ problems }) => problems?.length)?.problems ?? []),
  ];
  write("#restored", sentences.filter(Boolean).join(" "));
}
