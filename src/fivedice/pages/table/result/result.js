// The end of a game: one screen with its outcome, and the way from there to its sheet and back.

/** @import { Game } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { copyOf, find, onClick, reveal, write } from "../../shared/dom.js";
import { _, figure } from "../../shared/text.js";
import { after } from "../../shared/timers.js";
import { highlights, inkAs, isOver } from "../core/game.js";
import { verdict } from "../core/words.js";
import { showFace } from "../parts/player-list.js";
import { FLIGHT_MS, landingMs } from "../senses/motion.js";

/** In seconds. A timer for much longer would go off at once. */
const LONGEST_WAIT = 86_400;

/** @param {Table} table */
export function showResult(table) {
  const { root, host, signal, game_id, state, update } = table;
  /** It is open while the sheet is in view, so that Back returns to the result. */
  const step = find("#sheet-step", HTMLDetailsElement, root);
  const card = find("#result", HTMLElement, root);
  let stopTimingUndo = () => {};
  let stopWaiting = () => {};
  let isAcknowledging = false;

  /** @param {Game} game */
  function drawUndo({ can_undo, can_undo_correction, undo_until }) {
    const seconds = undo_until === null ? Infinity : table.secondsUntil(undo_until);
    reveal(".undo", can_undo_correction || (can_undo && seconds > 0), card);
    stopTimingUndo();
    if (can_undo && seconds > 0 && seconds < LONGEST_WAIT) {
      stopTimingUndo = after(1000 * seconds + 20, signal, update);
    }
  }

  /** The home page lists a game's ending until it has been in the player's sight. */
  async function acknowledge() {
    if (isAcknowledging || document.hidden) return;
    isAcknowledging = true;
    await host.request("POST /api/table/{game_id}/seen", { game_id }).then(table.accept, () => {});
    isAcknowledging = false;
  }

  /**
   * The screen is redrawn first, and the focus then goes to what has taken the other's place.
   * @type {(change: Partial<typeof state>, focus: string) => void}
   */
  function turnTo(change, focus) {
    update(change);
    queueMicrotask(() => find(focus, HTMLElement, root).focus());
  }
  const toResult = () => turnTo({ showsEnding: true, looksAtSheet: false }, "#result h2");
  function toSheet() {
    card.classList.remove("fresh");
    turnTo({ looksAtSheet: true }, "#to-result");
  }

  table.onUpdate(({ game, online, showsEnding, looksAtSheet }) => {
    card.hidden = !showsEnding || looksAtSheet;
    step.open = showsEnding && looksAtSheet;
    reveal("#to-result", showsEnding, root);
    if (!isOver(game)) return;
    const [outcome, ...records] = game.ending;
    const hasTurns = game.players.some(({ cells }) => Object.keys(cells).length);
    const unnamed = game.players.filter(({ mine, named }) => mine && !named);
    const [kind] = highlights(game);
    card.dataset.moment = kind ?? "";
    find("use", SVGElement, card).setAttribute("href", `#emblem-${kind}`);
    write("h2", verdict(game), card);
    card.style.setProperty("--letters", String(verdict(game).length));
    write("#personal-best", records.map(({ text }) => text).join(" "), card);
    const unranked = game.players.some(({ own, assisted }) => own && assisted)
      ? _("With help, this game stays out of the high scores and your level.")
      : game.unranked;
    write("#unranked", (outcome && game.kind.ranked && unranked) || "", card);
    write("#to-names", unnamed.some(({ own }) => !own) ? _("Add names") : _("Sign it"), card);
    if (game.players[1]) find("#places", HTMLElement, card).replaceChildren(...placeRows(table));
    for (const part of ["#afterwards", "#to-sheet"]) reveal(part, hasTurns, card);
    reveal("#to-names", Boolean(outcome) && unnamed.length > 0, card);
    drawUndo(game);
    if (online && game.unseen) acknowledge();
  });
  document.addEventListener("visibilitychange", () => update(), { signal });
  onClick("#to-sheet", toSheet, card);
  onClick("#to-result", toResult, root);
  step.addEventListener("toggle", () => {
    if (!step.open && state.showsEnding && state.looksAtSheet) toResult();
  });
  onClick("#to-names", () => askForNames(table), card);

  table.onMove((game, before) => {
    if (isOver(game) === isOver(before)) return;
    stopWaiting();
    card.classList.add("fresh");
    if (!isOver(game)) return turnTo({ showsEnding: false }, "#tray .undo");
    // The last points reach their cell first, and any mark of theirs is seen.
    const wait = game.moments.length ? 3 * FLIGHT_MS : landingMs();
    if (wait && game.finished) stopWaiting = after(wait, signal, toResult);
    else toResult();
  });
}

/** @param {Table} table */
function askForNames({ openDialog, state }) {
  const seat = state.game.players.findIndex(({ mine, named }) => mine && !named);
  find(`.naming form:nth-child(${seat + 1}) input`, HTMLElement, openDialog("#menu")).focus();
}

/** @param {Table} table */
function placeRows({ root, state }) {
  const { finished, players, pairs } = state.game;
  const alone = players.map((player, seat) => ({ ...player, seat }));
  const inPairs = pairs.map((pair) => {
    const both = pair.seats.map((seat) => players[seat]);
    const made = both.map(({ total }) => figure(total)).join("\u00a0+\u00a0");
    const told = both.flatMap(({ label, remarks }) => remarks.map((each) => `${label}: ${each}`));
    return { ...pair, seat: pair.seats[0], remarks: [made, ...told] };
  });
  const sides = pairs[0] ? inPairs : alone;
  const placed = finished && sides[1] ? sides : [];
  placed.sort((one, other) => Number(one.place) - Number(other.place));
  return placed.map(({ place, seat, label, remarks, total }) => {
    const row = copyOf("#place-row", root);
    inkAs(row, state.game, seat);
    row.style.setProperty("--letters", String(label.length));
    write(".place", `${place}.`, row);
    write(".name", label, row);
    showFace(find(".who", HTMLElement, row), pairs[0] ? null : players[seat].bot);
    write(".notes", remarks.join(", "), row);
    write(".total", figure(total), row);
    find("[data-side]", HTMLElement, row).dataset.side = String(seat);
    return row;
  });
}
