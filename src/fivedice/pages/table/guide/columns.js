// A column explains itself once: when it is tapped, or else in a turn in which it has a part.

import { find, findAll } from "../../shared/dom.js";
import { after } from "../../shared/timers.js";
import { noteLearned, wasLearned } from "../core/memory.js";

const TIP_MS = 15_000;
/** How a cell has a part in a turn, the foremost first. One that is never played gets written. */
const LOOKS = [".bound", ".open:not(.worthless)", ".written", ".open"];

/** @param {import("../core/table.js").Table} table */
export function explainColumns(table) {
  const { root, signal, game_id, state, onUpdate, onChange } = table;
  const tip = find("#column-tip", HTMLElement, root);
  const [words, close] = [find("p", HTMLElement, tip), find("button", HTMLElement, tip)];
  /** @type {Map<string, string>} The words that are still to be said, by column. */
  const untold = new Map(JSON.parse(tip.dataset.words ?? ""));
  const cells = findAll("[data-cell]", HTMLElement, root);
  const columns = new Set(cells.map(({ dataset }) => dataset.column ?? ""));
  const told = [...columns].filter((column) => wasLearned(game_id, `column.${column}`));
  for (const column of told) untold.delete(column);
  const headings = findAll("thead th", HTMLElement, root);
  let keepTip = () => {};
  let hasTold = told.length > 0; // A reload in mid-turn brings no second tip.

  function drop() {
    keepTip();
    if (close === document.activeElement) find("#roll", HTMLElement, root).focus();
    words.replaceChildren();
    close.hidden = true;
    for (const heading of headings) heading.classList.remove("pointed");
  }

  /** @param {HTMLElement} cell */
  function explain(cell) {
    const { column = "" } = cell.dataset;
    drop();
    words.textContent = untold.get(column) ?? "";
    close.hidden = false;
    headings[(cell.closest("td")?.cellIndex ?? 0) - 1]?.classList.add("pointed");
    keepTip = after(TIP_MS, signal, drop);
    untold.delete(column);
    hasTold = true;
    noteLearned(table, `column.${column}`);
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

  // The hints need its place.
  onChange(({ hint }) => hint, (hint) => hint && drop());
  tip.addEventListener("click", drop);
  root.addEventListener("keydown", ({ key }) => key === "Escape" && drop());
  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { game, pending } = state;
    const goesOn = game.my_turn && game.dice.length > 0 && pending?.type !== "score";
    if (target.dataset.cell && goesOn && isUntold(target)) explain(target);
  });
}
