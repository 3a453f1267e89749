// A position's diagram: marking its dice, and trying moves.

/** @import { Page } from "../frame/page.js" */

import { find, findAll, write } from "../dom.js";
import { savedSettings } from "../settings.js";
import { _ } from "../text.js";

/** @param {HTMLElement} die */
const toggle = (die) => (die.ariaPressed = String(die.ariaPressed !== "true"));

/**
 * @param {Page} page
 * @param {Record<string, string | null>} change Null removes.
 * @returns {string} The page's query, with that change.
 */
export function queryWith({ host }, change) {
  const query = host.address().searchParams;
  for (const [name, value] of Object.entries(change)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  return `?${query}`;
}

/** The diagram is what each of these pages begins with. */
export const showDiagram = () => scrollTo(0, 0);

/**
 * @param {Page} page
 * @param {(move: string) => Promise<boolean>} tryMove
 */
export function takeTaps({ root, on, onDrawn, onPress }, tryMove) {
  const diagram = find("#diagram", HTMLElement, root);
  const all = (/** @type {string} */ selector) => findAll(selector, HTMLElement, diagram);
  const dice = () => all(".throw button[data-face]");

  /** As at the table, a mark either keeps a die or discards it. */
  function keeping() {
    const marksKeep = all(".throw[data-tap=keep]").length > 0;
    const kept = dice().filter((die) => (die.ariaPressed === "true") === marksKeep);
    return `keep ${kept.map((die) => die.dataset.face).join("") || "none"}`;
  }

  /** @param {HTMLElement} thrown */
  function swapTap({ dataset }) {
    dataset.tap = dataset.tap === "keep" ? "discard" : "keep";
    dataset.swapped = "";
    for (const die of dice()) {
      write("small", dataset.tap === "keep" ? _("Keep") : _("Discard"), die);
      if ("marked" in dataset) toggle(die);
    }
  }

  onDrawn(() => {
    if (savedSettings().swapTap) all("[data-tap]:not([data-swapped])").forEach(swapTap);
    // A sheet too large for the screen slides to the cell in question.
    const [cell] = [...all(".marked"), ...all("td:has(.offer)")];
    const sheet = cell?.closest(".sheet-scroll");
    sheet?.scrollTo(cell.offsetLeft - sheet.clientWidth / 2, cell.offsetTop - sheet.clientHeight / 2);
  });

  on("click", ".throw button[data-face]", toggle);
  onPress("[data-move], [data-roll]", async ({ dataset: { move } }) => {
    const marks = dice().map((die) => die.ariaPressed);
    if (!(await tryMove(move ?? keeping()))) return;
    // Of twins, it is the die that was tapped that stays marked.
    if (!move) dice().forEach((die, at) => (die.ariaPressed = marks[at]));
    showDiagram();
    all("#grade")[0]?.focus({ preventScroll: true });
  });
}
