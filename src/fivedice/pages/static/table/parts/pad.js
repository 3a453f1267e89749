// The score pad's dialog: write or correct a cell, by its points or by the dice.

/** @import { Choices } from "../../shared/host-types.js" */
/** @import { Entry } from "../game.js" */

import { copyOf, find, findAll, onClick, reveal, write } from "../../shared/dom.js";
import { request } from "../../shared/host.js";
import { _ } from "../../shared/text.js";
import { game_id, isSeated, sheet } from "../game.js";
import { openDialog, tell } from "../notices.js";
import { askWhyNot, mayWrite, play } from "../play.js";
import { explain } from "../requests.js";
import { state } from "../state.js";
import { worth } from "../words.js";

const dialog = find("#entry", HTMLDialogElement);
const cellChoice = find("#entry-cell select", HTMLSelectElement);
const slots = findAll("#entry-dice .die", HTMLElement);

/** @type {Record<string, Choices>} */
let choices = {};
/** @type {number | null} The entry that is being corrected. */
let correcting = null;
/** @type {number[]} */
let dice = [];

export function keepScore() {
  cellChoice.addEventListener("change", drawChoices);
  for (const key of findAll("#entry-faces [value]", HTMLButtonElement)) {
    key.addEventListener("click", () => addDie(Number(key.value)));
  }
  onClick("#entry-erase", () => setDice(dice.slice(0, -1)));
  onClick("#entry-write", writeDice);
  dialog.addEventListener("keydown", (event) => {
    if (event.target === cellChoice) return;
    if (/^[1-6]$/.test(event.key)) addDie(Number(event.key));
    if (event.key === "Backspace") setDice(dice.slice(0, -1));
  });
}

/** @param {string} cell */
export async function tapPadCell(cell) {
  const { game, shown, pending } = state;
  const { entries = [] } = game;
  const earlier = entries.findIndex((entry) => entry.seat === shown && entry.cell === cell);
  if (pending) return;
  if (earlier >= 0 && isSeated(game)) return open(cell, earlier);
  if (!mayWrite()) return;
  if (game.options.some((option) => option.cell === cell)) return open(cell, null);
  await askWhyNot({ type: "write", cell, points: 0, bonus: false });
}

/**
 * @param {string} cell
 * @param {number | null} earlier
 */
async function open(cell, earlier) {
  const { game, shown } = state;
  const { entries = [] } = game;
  correcting = earlier;
  choices = {};
  cellChoice.replaceChildren(new Option(sheet.cells[cell], cell));
  const title =
    earlier === null ? sheet.cells[cell] : _("Correct {cell}", { cell: sheet.cells[cell] });
  write("#entry-title", title);
  write("#entry-player", game.players[shown].name);
  reveal("#entry-cell", earlier !== null);
  setDice(earlier === null ? [] : (entries[earlier].dice ?? []));
  drawChoices();
  openDialog("#entry");
  try {
    const turn = earlier ?? entries.length;
    choices = await request("GET /api/table/{game_id}/entries/{turn}", { game_id, turn });
  } catch (error) {
    return explain(error);
  }
  const names = Object.keys(choices);
  cellChoice.replaceChildren(...names.map((name) => new Option(sheet.cells[name], name)));
  cellChoice.value = cell;
  drawChoices();
}

function drawChoices() {
  const cell = cellChoice.value;
  const { outcomes = [], rolls = 1 } = choices[cell] ?? {};
  const buttons = outcomes.map((outcome) => {
    const { points, extra } = outcome;
    const button = copyOf("#entry-points-button");
    button.textContent = worth(outcome);
    button.classList.toggle("with-bonus", extra > 0);
    button.addEventListener("click", () =>
      enter({ type: "write", cell, points, bonus: extra > 0 }),
    );
    return button;
  });
  find("#entry-points", HTMLElement).replaceChildren(...buttons);
  reveal(
    "#entry-bonus",
    outcomes.some(({ extra }) => extra > 0),
  );
  reveal("#entry-roll", rolls > 1);
  findAll("#entry-roll label", HTMLElement).forEach((label, index) => {
    label.hidden = index >= rolls;
    find("input", HTMLInputElement, label).checked = index === 0;
  });
}

/** @param {number} face */
function addDie(face) {
  if (dice.length < sheet.dice) setDice([...dice, face]);
  if (dice.length === sheet.dice) find("#entry-write", HTMLElement).focus();
}

/** @param {number[]} faces */
function setDice(faces) {
  dice = faces;
  slots.forEach((slot, position) => (slot.dataset.face = String(dice[position] ?? "")));
  write("#entry-dice .visually-hidden", dice.join(", "));
  find("#entry-write", HTMLElement).ariaDisabled = String(dice.length < sheet.dice);
}

function writeDice() {
  if (dice.length < sheet.dice) return tell(_("Tap the points, or enter all the dice."));
  const roll = Number(find("#entry-roll :checked", HTMLInputElement).value);
  return enter({ type: "write-dice", cell: cellChoice.value, dice, roll });
}

/** @param {Entry} entry */
async function enter(entry) {
  if (state.pending) return;
  const turn = correcting;
  if (await play(turn === null ? entry : { type: "correct", turn, entry })) dialog.close();
}
