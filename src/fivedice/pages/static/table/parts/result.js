// The end of a game: who won, how much was luck, whether the dice were fair, and playing again.

/** @import { Rounded } from "../../shared/host-types.js" */
/** @import { Game } from "../game.js" */

import { copyOf, find, onClick, reveal, write } from "../../shared/dom.js";
import { request } from "../../shared/host.js";
import { _, figure, listed } from "../../shared/text.js";
import { checkDice } from "./fairness.js";
import { game_id, isOver, isSeated, isShared, kind, position } from "../game.js";
import { explain, isCoachNotReady } from "../requests.js";
import { onMove, onUpdate, state } from "../state.js";
import { verdict } from "../words.js";

const RETRY_MS = 1500;
/** The last score stays put this long, so that a double tap on it cannot land on the result. */
const LAST_SCORE_MS = 700;

const card = find("#result", HTMLElement);
/** The ending for which the review and the check of the dice were fetched. */
let examined = -1;

export function showResults() {
  onClick("#again", playAgain);
  onUpdate(({ game, online }) => {
    card.hidden = !isOver(game);
    if (card.hidden || !online) examined = -1;
    if (card.hidden) return;
    draw(game);
    if (!online || examined === position(game)) return;
    examined = position(game);
    showReview(game);
    showDiceCheck(game);
  });
  onMove((game, before) => {
    if (isOver(game) === isOver(before)) return;
    // The page is redrawn first, and the focus then goes to what has taken the other's place.
    queueMicrotask(() => {
      if (!isOver(game)) return find("#tray .undo", HTMLElement).focus();
      find("h2", HTMLElement, card).focus({ preventScroll: true });
      setTimeout(() => card.scrollIntoView({ block: "nearest" }), LAST_SCORE_MS);
    });
  });
}

/** @param {Game} game */
function draw(game) {
  const mine = game.players.filter((player) => player.mine);
  const isFinished = game.status === "finished";
  const isRanked = isFinished && kind.ranked;
  write("h2", verdict(game), card);
  write("#personal-best", personalBest(game));
  write("#unranked", (isFinished && game.unranked) || "");
  reveal("#again", mine.length > 0);
  write("#again", againLabel(game));
  reveal(".undo", game.can_undo, card);
  reveal("#to-scores", isRanked && isSeated(game));
  reveal("#to-review", isFinished && hasDice(game));
  reveal("#to-turns", isFinished);
}

/** @param {Game} game */
function personalBest({ players }) {
  const names = players.filter((each) => each.mine && each.personal_best).map(({ name }) => name);
  if (!names.length) return "";
  if (players.length === 1) return _("A new personal best!");
  return _("A new personal best: {names}", { names: listed(names) });
}

/** @param {Game} game */
function againLabel(game) {
  if (!isShared(game)) return _("Play again");
  return game.rematch ? _("Join the rematch") : _("Rematch");
}

/** @param {Game} game */
function hasDice({ entries = [] }) {
  return kind.dice !== "real" || entries.some((entry) => entry.dice?.length);
}

/** @param {Game} game */
async function showReview(game) {
  const list = find("#luck", HTMLElement);
  list.replaceChildren();
  write("#luck-note", "");
  if (game.status !== "finished" || !hasDice(game)) return;
  while (examined === position(game)) {
    try {
      const { exact, players } = await request("GET /api/table/{game_id}/luck", { game_id });
      if (examined !== position(game)) return;
      list.replaceChildren(...players.map(luckLine));
      write("#luck-note", exact ? "" : _("These figures are estimates, not perfect play."));
      return;
    } catch (error) {
      const isWaiting = isCoachNotReady(error);
      write("#luck-note", isWaiting ? _("The coach is getting ready to review this game…") : "");
      if (!isWaiting) return;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/**
 * @param {Rounded} figures
 * @param {number} seat
 */
function luckLine({ total, par, luck, lost, drift, ungraded }, seat) {
  const { players } = state.game;
  const change = (/** @type {number} */ value) => ({ points: figure(value, { signed: true }) });
  const terms = [
    _("{total} = par {par}", { total: figure(total), par: figure(par) }),
    _("luck {points}", change(luck)),
    _("mistakes {points}", change(-lost)),
    drift && _("drift {points}", change(drift)),
    ungraded && _("not graded {points}", change(ungraded)),
  ];
  // A line may break between terms, but not inside one.
  const sum = terms.flatMap((term) => (term ? term.replaceAll(" ", "\u00a0") : [])).join(", ");
  const line = copyOf("#luck-line");
  write(".name", players.length > 1 ? players[seat].name : "", line);
  write(".sum", sum, line);
  return line;
}

/** @param {Game} game */
async function showDiceCheck(game) {
  const line = find("#dice-check", HTMLElement);
  line.hidden = true;
  if (!game.secret || game.verified === null) return;
  const check = await checkDice(game).catch(() => null);
  if (!check) return;
  line.hidden = false;
  line.textContent = check.text;
  line.classList.toggle("failed", !check.fair);
}

async function playAgain() {
  try {
    const next = await request("POST /api/games/{game_id}/rematch", { game_id });
    location.assign(`/games/${next.id}`);
  } catch (error) {
    explain(error);
  }
}
