// <score-sheet>: fills in the sheet that Python drew, and keeps what matters on it in view.

/** @import { Player } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, findAll, write } from "../../shared/dom.js";
import { _, figure } from "../../shared/text.js";
import { cellAt, cellOf, inkAs, isOver, position } from "../core/game.js";
import { worth } from "../core/words.js";
import { countTo } from "../senses/counting.js";

/** @param {Table} table */
export function fillInTheSheet(table) {
  const paper = find("score-sheet", HTMLElement, table.root);
  const cells = findAll("[data-cell]", HTMLButtonElement, paper);
  const sums = findAll("[data-sum]", HTMLElement, paper);
  const needs = findAll("[data-needs]", HTMLElement, paper);
  const isRising = paper.querySelector(".bonus-steps") !== null;
  paper.style.setProperty("--rows", String(find("table", HTMLTableElement, paper).rows.length));
  paper.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.cell) bringIntoView(paper, [target]);
  });
  for (const heading of findAll("thead th", HTMLElement, paper)) {
    const name = find("small", HTMLElement, heading).textContent;
    heading.addEventListener("click", () => table.tell(`${name}: ${heading.title}`));
  }

  table.onUpdate(({ game, shown }) => {
    const player = game.players[shown];
    const caption = _("{name}'s sheet", { name: player.label });
    for (const side of paper.querySelectorAll("table")) write("[data-caption]", caption, side);
    inkAs(paper, game, shown);
    for (const cell of cells) drawCell(cell, table);
    for (const sum of sums) drawSum(sum, player, shown, isRising);
    for (const cell of needs) drawNeeds(cell, player, isRising);
  });

  function showWhatMatters() {
    const isCorrected = table.state.game.last?.type.includes("correct");
    const wanted = (isCorrected ? [".latest", ".open"] : [".hinted", ".open", ".latest"])
      .map((look) => cells.filter((cell) => cell.matches(look)))
      .find((some) => some.length);
    if (wanted) bringIntoView(paper, wanted);
  }
  table.onChange(
    ({ game, shown, hint }) => [position(game), shown, hint?.chosen].join(),
    () => requestAnimationFrame(showWhatMatters), // The page is laid out once, for that frame.
  );
  showWhatMatters();
}

/**
 * Scroll as little as shows these cells, clear of the labels, which stay put.
 * @type {(paper: HTMLElement, cells: HTMLElement[]) => void}
 */
function bringIntoView(paper, cells) {
  const scroller = paper.querySelector(".sheet-scroll");
  if (!scroller) return;
  const view = scroller.getBoundingClientRect();
  const corner = find("thead td", HTMLElement, scroller).getBoundingClientRect();
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const across = boxes.map((box) => [box.left, box.right]);
  const upright = boxes.map((box) => [box.top, box.bottom]);
  scroller.scrollBy(
    shiftToShow(across, corner.right, view.left + scroller.clientWidth),
    shiftToShow(upright, corner.bottom, view.top + scroller.clientHeight),
  );
}

/**
 * The shortest scroll that puts the most of `spans` between `start` and `end`.
 * @type {(spans: number[][], start: number, end: number) => number}
 */
function shiftToShow(spans, start, end) {
  /** @param {number} shift */
  const shown = (shift) =>
    spans.filter(([from, to]) => from - shift > start - 1 && to - shift < end + 1).length;
  const shifts = [0, ...spans.flatMap(([from, to]) => [from - start, to - end])];
  return shifts.sort((a, b) => shown(b) - shown(a) || Math.abs(a) - Math.abs(b))[0];
}

/** @type {(button: HTMLElement, table: Table) => void} */
function drawCell(button, { sheet, state }) {
  const { game, shown, armed, pending, hint } = state;
  const { cell: name = "", row = "" } = button.dataset;
  const written = game.players[shown].cells[name];
  const isMovers = shown === game.turn && !isOver(game);
  const option = isMovers && game.my_turn && game.options.find(({ cell }) => cell === name);
  const preview = option && game.dice.length > 0 ? option : null;
  const isAnnounced = game.announced === row && name === cellAt(sheet, "announce", row);
  const isDirected = game.directed === row && name === cellAt(sheet, "directed", row);
  const isPending = isMovers && cellOf(sheet, pending) === name;

  const looks = {
    written: written !== undefined || (isPending && pending?.type === "score"),
    latest: written !== undefined && game.last?.seat === shown && game.last.cell === name,
    open: Boolean(option),
    worthless: preview?.points === 0 && !preview.extra,
    bound: isMovers && (isAnnounced || isDirected),
    armed: isMovers && armed === name,
    pending: isPending,
    hinted: isMovers && cellOf(sheet, hint?.moves[hint.chosen].move) === name,
  };
  for (const [look, on] of Object.entries(looks)) button.classList.toggle(look, on);
  // Writing every cell anew would have a phone lay the whole sheet out again at each tap.
  const text = String(written ?? preview?.points ?? "");
  const extra = preview?.extra ? `+${preview.extra}` : "";
  if (button.textContent !== text) button.textContent = text;
  if (button.dataset.extra !== extra) button.dataset.extra = extra;

  const cell = sheet.cells[name];
  const announces = game.rolls_left > 0 && game.announceable.includes(row);
  let label = option ? _("{cell}: enter points", { cell }) : _("{cell}: empty", { cell });
  if (written !== undefined) {
    label = `${cell}: ${written}`;
  } else if (preview && announces && name === cellAt(sheet, "announce", row)) {
    label = _("{cell}: announce, worth {points} now", { cell, points: worth(preview) });
  } else if (preview) {
    label = _("{cell}: write {points}", { cell, points: worth(preview) });
  }
  if (button.ariaLabel !== label) button.ariaLabel = label;
}

/** @type {(element: HTMLElement, player: Player, seat: number, isRising: boolean) => void} */
function drawSum(element, player, seat, isRising) {
  const { sum = "", column = "", times } = element.dataset;
  const sums = /** @type {Record<string, number>} */ (player.sums[column]);
  element.classList.toggle("nothing", sums[sum] === 0);
  countTo(find("b", HTMLElement, element), sums[sum], seat);
  const multiplied = times && `${figure(sums[sum] / Number(times))} × ${times}`;
  write("small", multiplied ?? noteOn(sum, sums, isRising), element);
}

/** @type {(sum: string, sums: Record<string, number>, isRising: boolean) => string} */
function noteOn(sum, sums, isRising) {
  const { bonus, bonus_needs: points, bonus_missed, next_bonus, product_bonus } = sums;
  const within = sum === "product" ? product_bonus : sum === "upper" && bonus;
  const isABonus = sum === "upper" || sum === "bonus";
  if (isABonus && points && !bonus_missed) {
    if (isRising) return _("{points} to +{bonus}", { points, bonus: next_bonus });
    return _("{points} to go", { points });
  }
  if (within) return _("with {points}", { points: within });
  return isABonus && points && !bonus ? _("missed") : "";
}

/** @type {(element: HTMLElement, player: Player, isRising: boolean) => void} */
function drawNeeds(element, player, isRising) {
  const { bonus, bonus_missed, bonus_needs, next_bonus } = player.sums[element.dataset.needs ?? ""];
  const isInReach = bonus_needs && !bonus_missed;
  write("span", isInReach ? String(bonus_needs) : bonus ? "✓" : "✗", element);
  if (isRising) write("small", isInReach ? `+${next_bonus}` : "", element);
}
