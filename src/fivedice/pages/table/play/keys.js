// The keyboard. A dialog in dialogs.html lists these keys.

/** @import { Table } from "../core/table.js" */

import { find, findAll } from "../../shared/dom.js";
import { toggleHint } from "../coach/hints.js";
import { isPad } from "../core/game.js";
import { sayPosition } from "../senses/speech.js";
import { roll, tapDie, undo } from "./moves.js";
import { showSheet } from "./viewing.js";

const TAB_STOP = "[data-cell][tabindex='0']";
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Table} table */
export function listenToKeys(table) {
  const { root, sheet, state } = table;
  const paper = find("score-sheet", HTMLElement, root);
  const focus = focusOn(paper);
  /** @type {Record<string, (table: Table) => unknown>} */
  const shortcuts = {
    c: focus.toNextOpen,
    u: undo,
    p: showNextSheet,
    s: sayPosition,
    "?": () => table.openDialog("#keys"),
  };
  if (!isPad(state.game)) {
    Object.assign(shortcuts, { r: roll, h: toggleHint });
    for (let die = 0; die < sheet.dice; die++) shortcuts[die + 1] = () => tapDie(table, die);
  }

  root.addEventListener("keydown", (event) => {
    const isTyping = (/** @type {Element} */ (event.target)).matches("input:not([type=checkbox]), select");
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping || hasModifier || root.querySelector("dialog[open]")) return;

    const step = STEPS[event.key];
    const shortcut = state.settings.shortcuts && shortcuts[event.key.toLowerCase()];
    if (step && (paper.contains(document.activeElement) || state.game.status === "playing")) {
      event.preventDefault();
      focus.step(...step);
    } else if (shortcut) {
      event.preventDefault();
      if (!event.repeat) shortcut(table);
    } else if (event.key === "Escape") {
      table.dropNote();
      table.update({ armed: null, hint: null });
    } else if (event.key === "Enter" && event.repeat) {
      // A held key would press the same button again and again.
      event.preventDefault();
    }
  });
}

/** @param {Table} table */
function showNextSheet(table) {
  const { game, shown } = table.state;
  const next = (shown + 1) % game.players.length;
  showSheet(table, next);
  table.say(game.players[next].label);
}

/**
 * Make it the one cell that Tab stops at.
 * @type {(paper: HTMLElement, cell: Element) => void}
 */
export function stopAt(paper, cell) {
  paper.querySelector(TAB_STOP)?.setAttribute("tabindex", "-1");
  cell.setAttribute("tabindex", "0");
}

/**
 * Moves the focus about on the sheet.
 * @param {HTMLElement} paper
 */
function focusOn(paper) {
  /** The cells as they lie, column by column. */
  const columns = findAll("table", HTMLElement, paper).flatMap((side) => {
    const cells = findAll("[data-cell]", HTMLButtonElement, side);
    const names = new Set(cells.map((cell) => cell.dataset.column));
    return [...names].map((name) => cells.filter((cell) => cell.dataset.column === name));
  });
  stopAt(paper, columns[0][0]);
  paper.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.cell) stopAt(paper, target);
  });

  return {
    /**
     * By one cell, or onto the sheet if the focus is elsewhere.
     * @type {(right: number, down: number) => void}
     */
    step(right, down) {
      const current = columns.flat().find((cell) => cell === document.activeElement);
      if (!current) return find(TAB_STOP, HTMLElement, paper).focus();
      const at = columns.findIndex((cells) => cells.includes(current));
      const row = columns[at].indexOf(current) + down;
      const column = columns[at + right] ?? columns[at];
      column[Math.max(0, Math.min(row, column.length - 1))].focus();
    },

    toNextOpen() {
      const cells = columns.flat();
      const next = cells.findIndex((cell) => cell === document.activeElement) + 1;
      const inTurn = [...cells.slice(next), ...cells.slice(0, next)];
      inTurn.find((cell) => cell.matches(".open"))?.focus();
    },
  };
}
