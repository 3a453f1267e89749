// A one-column sheet with everybody side by side, as on paper, wherever there is room for that.
// The cells that can be tapped stay the same ones: the others' columns are drawn around them,
// and the players' tabs become their headings.

import { find, findAll, write } from "../../shared/dom.js";
import { inkAs, isPad } from "../core/game.js";
import { showSheet } from "../play/viewing.js";
import { countTo } from "../senses/counting.js";
import { nameOf } from "./player-list.js";

/** The least room, in rem. */
const [LABELS, COLUMN, HEADING, ROW] = [6.25, 1.875, 2.625, 1.625];

/** @param {import("../core/table.js").Table} table */
export function showEverybodyTogether(table) {
  const { root, signal, sheet, state } = table;
  if (Object.keys(sheet.cells).length > Object.keys(sheet.rows).length) return;
  const main = find("main", HTMLElement, root);
  const paper = find("score-sheet", HTMLElement, root);
  const tabs = find("player-list", HTMLElement, root);
  const sides = findAll("table", HTMLTableElement, paper);
  const rows = findAll("tr[data-sheet-row]", HTMLTableRowElement, paper).map((row) => {
    const [live, button] = [find("td", HTMLElement, row), row.querySelector("button")];
    return { row, live, button, id: row.dataset.sheetRow ?? "", cell: button?.dataset.cell };
  });
  const names = Object.assign(document.createElement("tr"), { className: "names" });
  /** How many players there is room for. Measuring at each move would lay the sheet out twice. */
  let room = 0;
  let measuredFor = "";
  let laidOut = { columns: 0, shown: 0 };

  function measure() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const isTallEnough = paper.clientHeight / rem >= HEADING + rows.length * ROW;
    return isTallEnough ? Math.floor((paper.clientWidth / rem - LABELS) / COLUMN) : 0;
  }

  /** @param {number} columns 0 for one player's sheet alone. */
  function layOut(columns) {
    main.classList.toggle("side-by-side", columns > 0);
    paper.classList.toggle("together", columns > 0);
    paper.style.setProperty("--columns-shown", String(columns));
    if (!columns) {
      names.remove();
      return find("#open-menu", HTMLElement, root).before(tabs);
    }
    // The tabs lie over this row, which names the columns to a screen reader.
    find(".sheet", HTMLElement, paper).prepend(tabs);
    names.replaceChildren(document.createElement("td"));
    for (let seat = 0; seat < columns; seat++) {
      const heading = Object.assign(document.createElement("th"), { scope: "col" });
      const name = Object.assign(document.createElement("span"), { className: "visually-hidden" });
      names.appendChild(heading).append(name);
    }
    sides[0].tBodies[0].prepend(names);
    for (const side of sides) {
      const { length } = side.querySelectorAll("[data-sheet-row]");
      side.style.setProperty("--rows-shown", String(length));
    }
  }

  /**
   * Draw the others' cells around those of `seat`, which are the sheet's own.
   * @type {(seat: number, columns: number) => void}
   */
  function surround(seat, columns) {
    for (const { row, live, cell } of rows) {
      for (const other of row.querySelectorAll("td")) if (other !== live) other.remove();
      for (let at = 0; at < columns; at++) {
        if (at === seat) continue;
        const other = row.insertBefore(document.createElement("td"), at < seat ? live : null);
        inkAs(other, state.game, at);
        if (!cell) other.append(document.createElement("b"));
      }
    }
  }

  table.onUpdate(({ game: { players, last }, shown }) => {
    const { status = "" } = main.dataset;
    if (players.length > 1 && measuredFor !== status) [room, measuredFor] = [measure(), status];
    const columns = players.length > 1 && players.length <= room ? players.length : 0;
    const isNew = laidOut.columns !== columns;
    if (isNew) layOut(columns);
    if (isNew || (columns && laidOut.shown !== shown)) surround(shown, columns);
    laidOut = { columns, shown };
    if (!columns) return;
    players.forEach((player, seat) => {
      write("span", nameOf(player), names.cells[seat + 1]);
      for (const { row, live, id, cell } of seat === shown ? [] : rows) {
        const other = row.cells[seat + 1];
        if (cell) {
          const points = String(player.cells[cell] ?? "");
          if (other.textContent !== points) other.textContent = points;
          other.classList.toggle("latest", last?.seat === seat && last.cell === cell);
        } else {
          const sum = Number(player.sums[live.dataset.column ?? ""][id]);
          other.classList.toggle("nothing", sum === 0);
          countTo(find("b", HTMLElement, other), sum);
        }
      }
    });
  });

  function measureAgain() {
    measuredFor = "";
    table.update();
  }
  addEventListener("resize", measureAgain, { signal });

  // A tap on another column turns to it. On a pad it also corrects that entry, or writes the next.
  paper.addEventListener("click", ({ target }) => {
    const tapped = target instanceof Element && !target.closest("button") && target.closest("td");
    if (!tapped || !paper.matches(".together")) return;
    const seat = tapped.cellIndex - 1;
    if (seat < 0 || seat === state.shown) return;
    showSheet(table, seat);
    const { game } = state;
    const { cell, button } = rows.find(({ row }) => row === tapped.parentElement) ?? {};
    const canBeWritten = cell && (seat === game.turn || cell in game.players[seat].cells);
    if (canBeWritten && isPad(game)) button?.click();
  });
}
