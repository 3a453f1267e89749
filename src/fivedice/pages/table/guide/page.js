// A guided game is the table, with pointers to what the host's step is about.

/** @import { Table } from "../core/table.js" */

import { find, findAll, onClick, reveal, write } from "../../shared/dom.js";
import { after } from "../../shared/timers.js";
import { setTheTable } from "../page.js";
import { stopAt } from "../play/keys.js";
import { heldDice } from "../play/marks.js";
import { askWhyNot } from "../play/moves.js";

/** @type {import("../../shared/host/host.js").Mount} */
export const mount = (root, given) => setTheTable({ root, ...given }, [point, lead]);

/** @param {Table} table */
function point(table) {
  const { root } = table;
  const dice = findAll("dice-tray button", HTMLElement, root);
  const headings = findAll("thead th", HTMLElement, root);

  table.onUpdate(({ game: { guide, announced }, armed, pending }) => {
    // A first tap on another cell must not promise that a second will write there.
    if (armed && armed !== guide?.cell) {
      if (announced) table.update({ armed: null });
      else askWhyNot(table, { type: "score", cell: armed });
    }
    const [held, hold] = [heldDice(table), pending ? null : guide?.hold];
    const toTap = dice.filter((_, at) => hold && hold.includes(at) !== held.includes(at));
    const [column, sum] = guide?.sum?.split(":") ?? [];
    const cell = root.querySelector(`[data-cell="${guide?.cell}"]`);
    if (cell) stopAt(root, cell);
    const meant = [
      ...toTap,
      hold && !toTap.length && root.querySelector("#roll"),
      cell,
      headings[(cell?.closest("td")?.cellIndex ?? 0) - 1],
      root.querySelector(`[data-sum="${sum}"][data-column="${column}"]`),
    ];
    for (const each of root.querySelectorAll(".pointed")) {
      if (!meant.includes(each)) each.classList.remove("pointed");
    }
    for (const each of meant) if (each) each.classList.add("pointed");
  });
}

/** @param {Table} table */
function lead({ root, host, signal, state, say, explain, onChange }) {
  const playOn = find("#play-on", HTMLElement, root);
  const { rules } = state.game;

  function takeStep() {
    const { guide } = state.game;
    if (!guide) return;
    const isLast = !guide.cell && !guide.hold;
    say(guide.words);
    write("#progress", guide.progress, root);
    reveal("#roll", !isLast, root);
    playOn.hidden = !isLast;
    if (!isLast) return;
    playOn.focus();
    host.request("PUT /api/learned/{what}", { what: `guide.${rules}` }).catch(() => {});
  }
  takeStep();
  // Later, since the site first gives the focus to a new page's heading.
  after(0, signal, () => (playOn.hidden ? find("#roll", HTMLElement, root) : playOn).focus());
  onChange(({ game }) => game.guide?.words, takeStep);

  async function play() {
    if (playOn.ariaDisabled === "true") return;
    playOn.ariaDisabled = "true";
    await host
      .request("POST /api/games", { body: { rules } })
      .then(({ id }) => host.go(`/games/${id}#roll`), explain);
    playOn.ariaDisabled = "false";
  }
  onClick("button#play-on", play, root);
}
