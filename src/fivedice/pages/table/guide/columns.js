// A column explains itself once: when it is tapped, or else in a turn in which it has a part.

import { find, findAll } from "../../shared/dom.js";
import { after } from "../../shared/timers.js";

const TIP_MS = 15_000;
/** How a cell has a part in a turn, the foremost first. One that is never played gets written. */
const LOOKS = [".bound", ".open:not(.worthless)", ".written", ".open"];

/** @param {import("../core/table.js").Table} table */
export function explainColumns({ root, host, signal, state, onUpdate }) {
  const tip = find("#column-tip", HTMLElement, root);
  /** @type {Map<string, string>} The words that are still to be said, by column. */
  const untold = new Map(JSON.parse(tip.dataset.words ?? ""));
  const cells = findAll("[data-cell]", HTMLElement, root);
  const headings = findAll("thead th", HTMLElement, root);
  let keepTip = () => {};
  let hasTold = false;

  function drop() {
    keepTip();
    tip.replaceChildren();
    for (const heading of headings) heading.classList.remove("pointed");
  }

  /** @param {HTMLElement} cell */
  function explain(cell) {
    const { column = "" } = cell.dataset;
    drop();
    tip.textContent = untold.get(column) ?? "";
    headings[(cell.closest("td")?.cellIndex ?? 0) - 1]?.classList.add("pointed");
    keepTip = after(TIP_MS, signal, drop);
    untold.delete(column);
    hasTold = true;
    host.request("PUT /api/learned/{what}", { what: `column.${column}` }).catch(() => {});
  }

  /** @param {HTMLElement} cell */
  const isUntold = ({ dataset }) => untold.has(dataset.column ?? "");

  onUpdate(({ game, shown }) => {
    if (!game.my_turn || !game.dice.length || shown !== game.turn) {
      if (hasTold) drop();
      hasTold = false;
    } else if (!hasTold && game.roll === 1) {
      const [cell] = LOOKS.flatMap((look) =>
        cells.filter((each) => isUntold(each) && each.matches(look)),
      );
      if (cell) explain(cell);
    }
  });

  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { game, pending } = state;
    const goesOn = game.my_turn && game.dice.length > 0 && pending?.type !== "score";
    if (target.dataset.cell && goesOn && isUntold(target)) explain(target);
    else if (target.closest("player-list, h1")) drop();
  });
}
