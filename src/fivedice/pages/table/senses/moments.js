// Marks what the host says is worth a cheer, and carries each score from the dice to its cell.

/** @import { Game } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { copyOf, find, write } from "../../shared/dom.js";
import { after } from "../../shared/timers.js";
import { inkAs, isOurs, position } from "../core/game.js";
import { FLIGHT_MS, isStill } from "./motion.js";

const MARK_MS = 1900;

/** @param {Table} table */
export function markMoments(table) {
  const { root, signal, onMove } = table;
  const marks = find("#moments", HTMLElement, root);
  const clear = () => marks.replaceChildren();
  let keepMarks = () => {};
  // They lie over the prompt, which a player who has gone on needs.
  for (const gesture of ["click", "keydown"]) root.addEventListener(gesture, clear);

  onMove((game, before) => {
    if (position(game) === position(before)) return;
    if (game.last?.type === "score" && !isStill()) requestAnimationFrame(() => fly(table, game));
    if (game.last?.type === "undo") clear();
    if (!game.moments.length) return;
    marks.replaceChildren(
      ...game.moments.map((moment) => {
        const mark = copyOf("#moment", root);
        mark.dataset.moment = moment.kind;
        mark.classList.toggle("theirs", !isOurs(game, moment));
        inkAs(mark, game, moment.seat ?? 0);
        find("use", SVGElement, mark).setAttribute("href", `#emblem-${moment.kind}`);
        write("b", moment.text, mark);
        return mark;
      }),
    );
    keepMarks();
    keepMarks = after(MARK_MS, signal, clear);
  });
}

/** @type {(table: Table, game: Game) => void} */
function fly({ root, state }, { last }) {
  if (!last?.points || state.shown !== last.seat) return;
  const cell = find(`[data-cell="${last.cell}"]`, HTMLElement, root);
  const [from, to] = [find("dice-tray", HTMLElement, root), cell].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return `${x + width / 2}px ${y + height / 2}px`;
  });
  const points = find("#flying-points", HTMLElement, root);
  points.textContent = String(last.points);
  inkAs(points, state.game, last.seat);
  points.animate(
    [
      { translate: from, scale: 1.5, opacity: 1, easing: "cubic-bezier(0.4, 0, 0.2, 1)" },
      { translate: to, scale: 0.7, opacity: 1, offset: 0.8 },
      { translate: to, scale: 0.6, opacity: 0 },
    ],
    FLIGHT_MS,
  );
}
