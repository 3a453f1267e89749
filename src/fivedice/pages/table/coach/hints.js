// The hint: the coach's best few moves, with the chosen one marked on the dice or the sheet.

/** @import { Advice, Decision, RatedMove } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { copyOf, find, onClick, reveal, write } from "../../shared/dom.js";
import { _, figure } from "../../shared/text.js";
import { pause } from "../../shared/timers.js";
import { cellOf, position } from "../core/game.js";
import { hasCoachFailed, isCoachNotReady } from "../core/requests.js";
import { describeDecision, whyNotNow } from "../core/words.js";
import { hold } from "../play/marks.js";
import { showSheet } from "../play/viewing.js";
import { drawWords, isOpen, odds, outright } from "./chances.js";
import { goalOf, goalWords, offerGoals } from "./goal.js";

const RETRY_MS = 1000;
const ROOMY_PX = 270;

const loadReasons = () => import("./reason.js").catch(() => null);

/** @param {Table} table */
export function offerHints(table) {
  const { root, state, update } = table;
  const panel = find("#hints", HTMLElement, root);
  const button = find("#hint", HTMLElement, root);
  /** @type {RatedMove[] | undefined} */
  let listedMoves;

  button.addEventListener("click", () => toggleHint(table));
  find(".close", HTMLElement, panel).addEventListener("click", () => {
    update({ hint: null });
    button.focus();
  });
  offerGoals(table, () => {
    update({ hint: null });
    toggleHint(table);
  });

  table.onUpdate(({ game, hint }) => {
    button.hidden = !game.hints;
    button.ariaExpanded = String(hint !== null);
    button.classList.toggle("idle", !game.my_turn || !game.dice.length);
    panel.hidden = !hint;
    if (!hint) return;

    const hasGoal = hint.moves[0].chance !== null;
    // A goal's own words end by saying that it is an estimate.
    const total = game.coach.exact || hasGoal ? _("Expected total") : _("Estimated total");
    write(".measure", hasGoal ? `${total} · ${goalWords(game, hint.exact)}` : total, panel);
    write("footer p", disagreement(table, hint), panel);
    reveal("#choose-goal", game.players.length === 1, panel);
    if (listedMoves !== hint.moves) {
      find("ol", HTMLElement, panel).replaceChildren(...rowsFor(table, hint));
      reveal(".reason", false, panel);
      Promise.all([loadReasons(), hint.why]).then(([reasons, reason]) => {
        if (state.hint?.why === hint.why) reasons?.showReason(table, panel, reason);
      });
    }
    listedMoves = hint.moves;
    panel.querySelectorAll("ol button").forEach((each, index) => {
      each.ariaPressed = String(index === hint.chosen);
    });

    // On a phone the list lies on the sheet, so it takes the half that the marked cell is not in.
    const { cell, paper, dice, isLow } = placeOf(table, hint.moves[hint.chosen].move);
    panel.classList.toggle("high", isLow);
    // The reason gets what is left before that cell, or beside the sheet before the dice.
    const { left, top } = panel.getBoundingClientRect();
    const onSheet = !cell ? paper.height : isLow ? cell.top - paper.top : paper.bottom - cell.bottom;
    const room = left > paper.right ? dice.top - top : onSheet;
    panel.classList.toggle("tight", room < ROOMY_PX);
    const taken = panel.offsetHeight - find(".told", HTMLElement, panel).offsetHeight;
    panel.style.setProperty("--room", `${room - taken}px`);
  });
}

/**
 * Where a move's cell is, and what else must stay in view.
 * @param {Table} table
 * @param {Decision} move
 */
export function placeOf({ root, sheet }, move) {
  const cell = root.querySelector(`[data-cell="${cellOf(sheet, move)}"]`)?.getBoundingClientRect();
  const paper = find("score-sheet", HTMLElement, root).getBoundingClientRect();
  const dice = find("dice-tray", HTMLElement, root).getBoundingClientRect();
  const isLow = Boolean(cell && cell.top - paper.top > paper.bottom - cell.bottom);
  return { cell, paper, dice, isLow };
}

/** @param {Table} table */
export async function toggleHint(table) {
  const { root, state, tell } = table;
  const { game, hint } = state;
  const button = find("#hint", HTMLElement, root);
  if (hint) return table.update({ hint: null });
  if (button.ariaBusy === "true") return;
  if (!game.my_turn) return tell(whyNotNow(game));
  if (!game.hints) return tell(_("We're playing without hints."));
  if (!game.dice.length) return tell(_("Roll the dice first."));
  const question = {
    title: _("Ask the coach?"),
    text: _("With help, this game stays out of the high scores and your level."),
    yes: _("Show the hint"),
    no: _("Cancel"),
  };
  const isRanked = game.kind.ranked && !game.players[game.turn].assisted;
  if (isRanked && game.coach.available && !(await table.agrees(question))) return;
  button.ariaBusy = "true";
  await fetchHint(table, position(game)).catch(table.explain);
  button.ariaBusy = "false";
}

/**
 * List the moves, and mark one of them.
 * @type {(table: Table, advice: Advice, chosen?: number) => void}
 */
export function showHint(table, { moves, exact, for_the_mean, why }, chosen = 0) {
  const { game } = table.state;
  const { move, expected, chance, draw } = moves[chosen];
  showSheet(table, game.turn);
  if (move.type === "roll") hold(table, move.hold ?? []);
  table.update({ hint: { moves, exact, for_the_mean, why, chosen } });
  const words = { move: describeDecision(table, move), total: figure(expected) };
  const sentence = _("{move}. You'd finish with about {total}.", words);
  const chances = chance === null ? "" : ` ${goalWords(game, exact)}: ${odds(chance, draw)}.`;
  table.say(sentence + chances);
}

/**
 * The player may play on while the coach gets ready.
 * @type {(table: Table, askedAt: number) => Promise<void>}
 */
async function fetchHint(table, askedAt) {
  const { host, game_id, state } = table;
  for (let attempt = 0; position(state.game) === askedAt; attempt++) {
    try {
      const advice = await table.atPosition((version) => {
        const body = { version, goal: goalOf(state.game) };
        return host.request("POST /api/games/{game_id}/hint", { game_id, body });
      });
      table.dropNote();
      if (position(state.game) !== askedAt) return;
      const why = loadReasons().then((it) => it?.askWhy(table, askedAt));
      showHint(table, { ...advice, why });
      return;
    } catch (error) {
      if (!isCoachNotReady(error) && !hasCoachFailed(error)) throw error;
      const waiting = _("The coach is still getting ready. Wait a moment, or play on.");
      if (attempt % 5 === 0) table.tell(hasCoachFailed(error) ? error.message : waiting);
      await pause(RETRY_MS, table.signal);
    }
  }
}

/** @type {(table: Table, advice: Advice) => string} */
function disagreement(table, { moves, exact, for_the_mean }) {
  if (moves[0].chance === 0) {
    return exact
      ? _("That's out of reach now, so let's play for points.")
      : _("That's a very long shot, so let's play for points.");
  }
  if (!for_the_mean) return "";
  const move = describeDecision(table, for_the_mean.move);
  return _("Just for points, the best is “{move}”.", { move });
}

/** @type {(table: Table, advice: Advice) => HTMLElement[]} */
function rowsFor(table, advice) {
  // Enough to show why a move gives up points.
  const gain = Number(advice.moves[0].chance) - Number(advice.for_the_mean?.chance ?? -1);
  const decimals = gain < 0.002 ? 2 : 1;
  return advice.moves.map(({ move, expected, lost, chance, draw }, index) => {
    const row = copyOf("#hint-row", table.root);
    const total = figure(expected, { decimals: 1 });
    const cost = lost < 0.05 ? _("best") : figure(-lost, { decimals: 1 });
    write(".move", describeDecision(table, move), row);
    write(".lost", chance === null ? cost : total, row);
    write(".expected", chance === null ? total : outright(chance, draw, decimals), row);
    if (isOpen(draw)) {
      const below = document.createElement("small");
      below.textContent = drawWords(draw, decimals);
      find(".expected", HTMLElement, row).append(" ", document.createElement("br"), below);
    }
    onClick("button", () => showHint(table, advice, index), row);
    return row;
  });
}
