// The score pad's dialog. A new entry is written at once. A correction first shows what it comes
// to, and leads on to any later entry that must change with it.

/** @import { Change, Choices, Correct, Trial } from "../../shared/host/host-types.js" */
/** @import { Entry, Outcome } from "../core/game.js" */

import { find, findAll, onClick, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { inkAs, isPad, isSeated } from "../core/game.js";
import { describeChange, describeEntry } from "../core/words.js";
import { askWhyNot, mayWrite, play } from "../play/moves.js";
import { keypadOf } from "./keypad.js";

/** @param {import("../core/table.js").Table} table */
export function keepScore(table) {
  const { root, host, sheet, game_id, state } = table;
  if (!isPad(state.game)) return;
  const dialog = find("#entry", HTMLDialogElement, root);
  const keypad = keypadOf(table, (byPoints) =>
    correcting !== null ? tryOut() : byPoints && writeDown(),
  );
  /** @type {number | null} The entry that is being corrected. */
  let correcting = null;
  /** @type {{change: Change, words: string}[]} Those before it, which are written with it. */
  let earlier = [];
  /** @type {Promise<Trial | null>} What the fields come to. */
  let trial = Promise.resolve(null);
  /** Counts what the dialog has been opened for, so that a late answer reaches no other. */
  let opening = 0;

  const entries = () => state.game.entries ?? [];

  /** @param {string} cell */
  function tap(cell) {
    const { game, shown, pending } = state;
    const written = entries().findIndex((entry) => entry.seat === shown && entry.cell === cell);
    if (pending) return;
    if (written >= 0 && isSeated(game)) return open(cell, written);
    if (!mayWrite(table)) return;
    if (game.options.some((option) => option.cell === cell)) return open(cell, null);
    askWhyNot(table, { type: "write", cell, points: 0, bonus: false });
  }

  /** @type {(cell: string, written: number | null) => void} */
  function open(cell, written) {
    const mine = ++opening;
    earlier = [];
    begin(cell, written);
    table.openDialog("#entry");
    const turn = written ?? entries().length;
    host
      .request("GET /api/table/{game_id}/entries/{turn}", { game_id, turn })
      .then((choices) => mine === opening && fill(choices, cell), table.explain);
  }

  /** @type {(cell: string, written: number | null) => void} */
  function begin(cell, written) {
    correcting = written;
    trial = Promise.resolve(null);
    const entry = written === null ? undefined : entries()[written];
    const seat = entry?.seat ?? state.game.turn;
    const { label: name } = state.game.players[seat];
    inkAs(dialog, state.game, seat);
    const label = sheet.cells[cell];
    const whose = earlier.length ? _("This entry has to change too, on {name}'s sheet.", { name }) : name;
    write("#entry-title", entry ? _("Correct {cell}", { cell: label }) : label, dialog);
    write("#entry-player", whose, dialog);
    keypad.startFrom(cell, entry);
    drawChanges(null);
  }

  /** @type {(choices: Record<string, Choices>, cell: string) => void} */
  function fill(choices, cell) {
    keypad.offer(choices, cell);
    if (correcting !== null) tryOut();
  }

  /** @type {(last: Change) => Correct} */
  function correction(last) {
    const [first, ...also] = [...earlier.map(({ change }) => change), last];
    return { type: "correct", ...first, also };
  }

  function tryOut() {
    const entry = keypad.entered();
    find(":scope > .problem", HTMLElement, dialog).replaceChildren();
    drawChanges(null);
    trial = Promise.resolve(null);
    if (!entry || correcting === null) return;
    const body = correction({ turn: correcting, entry });
    const mine = (trial = host.request("POST /api/table/{game_id}/trial", { game_id, body }).then(
      (answer) => {
        if (trial === mine) drawChanges(answer);
        return answer;
      },
      (error) => {
        if (trial === mine) table.explain(error);
        return null;
      },
    ));
  }

  /** @type {(turn: number, outcome?: Outcome) => string} */
  function wordsFor(turn, outcome) {
    const old = entries()[turn];
    const change = outcome
      ? describeChange(sheet, old, { ...outcome, bonus: outcome.extra > 0 })
      : `${describeEntry(sheet, old)} → …`;
    const { players } = state.game;
    return players.length > 1 ? `${players[old.seat].label}, ${change}` : change;
  }

  /** @param {Trial | null} answer */
  function drawChanges(answer) {
    const entry = keypad.entered();
    const outcome = entry && answer && !isAsItWas(entry) ? answer.outcome : undefined;
    const lines = [
      ...earlier.map(({ words }) => words),
      ...(correcting === null ? [] : [wordsFor(correcting, outcome)]),
      ...(answer?.consequences ?? []).map(({ turn, outcome }) => wordsFor(turn, outcome)),
    ];
    write("#entry-changes", lines.join("\n"), dialog);
    write("#entry-write", answer?.dependent ? _("Next") : _("Write"), dialog);
  }

  /** @param {Entry} entry */
  function isAsItWas(entry) {
    const { cell, points, bonus, dice, roll } = entries()[correcting ?? 0];
    if (earlier.length || entry.cell !== cell) return false;
    if (entry.type === "write") return entry.points === points && entry.bonus === bonus;
    return entry.dice.join() === dice?.join() && entry.roll === roll;
  }

  async function writeDown() {
    const entry = keypad.entered();
    if (state.pending) return;
    if (!entry) return table.tell(_("Tap the points, or enter all the dice."));
    if (correcting === null) return void play(table, entry);
    if (isAsItWas(entry)) return dialog.close();

    const [awaited, change] = [trial, { turn: correcting, entry }];
    const answer = await awaited;
    if (trial !== awaited || state.pending || !dialog.open) return;
    if (!answer) return tryOut();
    if (!answer.dependent) return void play(table, correction(change));
    const { turn, choices } = answer.dependent;
    earlier.push({ change, words: wordsFor(change.turn, answer.outcome) });
    begin(entries()[turn].cell, turn);
    fill(choices, entries()[turn].cell);
  }

  for (const button of findAll("[data-cell]", HTMLElement, root)) {
    button.addEventListener("click", () => tap(button.dataset.cell ?? ""));
  }
  onClick("#entry-write", writeDown, dialog);
  // A move from another tab has changed whose turn, or which entry, the dialog was about.
  table.onMove(() => dialog.close());
}
