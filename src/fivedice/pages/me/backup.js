// Making a backup, and restoring one.

/** @import { Restored } from "../shared/host/host-types.js" */

import { find, findAll, reveal, write } from "../shared/dom.js";
import { handOver } from "../shared/files.js";
import { changeSettings, savedSettings, usableSettings } from "../shared/settings.js";
import { recall, remember } from "../shared/storage.js";
import { _, ngettext } from "../shared/text.js";
import { after } from "../shared/timers.js";
import { onFile } from "../shared/upload.js";

/** @param {import("../shared/frame/page.js").Page} page */
export function offerBackups(page) {
  const { root, host, signal } = page;
  const progress = find("#restoring progress", HTMLProgressElement, root);
  const say = (/** @type {string} */ words) => write("#restored", words, root);

  /** @param {string} path */
  async function backUp(path) {
    say("");
    const file = await host.download("POST", path, { settings: savedSettings() });
    if (await handOver(file, page.ask)) say(_("Your backup is {file}.", { file: file.name }));
  }

  /**
   * The host works for a few seconds at a time, and says where to go on.
   * @param {File} file
   */
  async function restore(file) {
    /** @type {Restored[]} */
    const parts = [];
    for (let start = /** @type {number | null} */ (0); start !== null; ) {
      /** @type {Restored} */
      const part = await host.send("POST", `/api/me/restore?start=${start}`, file);
      parts.push(part);
      start = part.next ?? null;
      progress.value = (start ?? part.games) / (part.games || 1);
    }
    return parts;
  }

  page.onPress("#back-up", () => backUp("/api/me/backup"));
  page.onPress("#export", () => backUp("/api/me/export"));

  onFile(page, async (file) => {
    say("");
    progress.removeAttribute("value");
    reveal("#restoring", true, root);
    const parts = await restore(file).finally(() => reveal("#restoring", false, root));
    changeSettings(usableSettings(parts[0].settings));
    // A backup may bring a language. The page is then loaded again in it, and says the same.
    const other = `[formaction^="/language/${parts[0].language}?"]:not([aria-current])`;
    const [language] = findAll(other, HTMLElement, root);
    if (language) {
      remember("restored", parts, "tab");
      language.click();
    } else {
      await page.refresh();
    }
    say(reportOf(parts));
  });

  if (recall("restored", "tab")) {
    say(reportOf(recall("restored", "tab")));
    remember("restored", null, "tab");
    after(0, signal, () => find("#backup", HTMLElement, root).scrollIntoView());
  }
}

/** @param {Restored[]} parts */
function reportOf(parts) {
  const counts = /** @type {const} */ (["added", "present", "forked", "refused"]);
  const [added, present, forked, refused] = counts.map((count) =>
    parts.reduce((sum, part) => sum + (part[count] ?? 0), 0),
  );
  const sentences = [
    added
      ? ngettext("{count} game is restored.", "{count} games are restored.", added)
      : _("There were no new games in it."),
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
  return sentences.filter(Boolean).join(" ");
}
