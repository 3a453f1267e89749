// How the viewer played, in a sentence, and how much of each total was luck or mistakes.

/** @import { Luck, Rounded } from "../../shared/host/host-types.js" */
/** @import { Table } from "../core/table.js" */

import { find, write } from "../../shared/dom.js";
import { failureOf } from "../../shared/failure.js";
import { _, figure } from "../../shared/text.js";
import { pause } from "../../shared/timers.js";
import { position, sharesDevice } from "../core/game.js";
import { isCoachNotReady } from "../core/requests.js";

const RETRY_MS = 1500;

/**
 * @param {Table} table
 * @returns {(seat: number) => string} What to say of a seat's luck and mistakes, beside its name.
 */
export function followLuck(table) {
  const { root, host, signal, game_id, state, update } = table;
  const note = find("#luck-note", HTMLElement, root);
  /** @type {Luck | null} */
  let review = null;
  let isAwaited = false;

  /** Each ending is examined once, and again after a lost connection. */
  const toExamine = () => (state.online && state.game.finished ? position(state.game) : null);

  async function examine(at = toExamine()) {
    if (at === null && state.game.finished) return;
    [review, isAwaited] = [null, state.game.reviewable];
    note.replaceChildren();
    while (isAwaited && at !== null) {
      const answer = await host.request("GET /api/table/{game_id}/luck", { game_id }).catch(
        /** @param {Error} error */
        (error) => error,
      );
      if (toExamine() !== at) return;
      isAwaited = isCoachNotReady(answer) && state.game.coach.available;
      if (!(answer instanceof Error)) [review] = [answer, note.replaceChildren()];
      else if (isAwaited) note.replaceChildren(_("The coach is looking at this game…"));
      else if (!state.game.coach.available) note.replaceChildren(answer.message);
      else note.replaceChildren(failureOf(answer, () => examine()));
      update();
      if (isAwaited) await pause(RETRY_MS, signal);
    }
  }
  table.onChange(toExamine, examine);
  examine();

  table.onUpdate(({ game }) => {
    const { finished, players } = game;
    const seat = [players.findIndex(({ own }) => own), players.findIndex(({ mine }) => mine)].find(
      (each) => each >= 0,
    );
    const said = seat === undefined ? null : (review?.praise[seat] ?? null);
    const name = players[seat ?? 0].label;
    const praise = said && sharesDevice(game) ? `${name}: ${said}` : said;
    write("#praise", finished && !isAwaited ? (praise ?? bestEntry(table, seat)) : "", root);

    const par = finished && review && _("Par is {par}", { par: figure(review.players[0].par) });
    const terms = review && seat !== undefined && !isDuel(game) ? `: ${termsOf(review.players[seat])}` : "";
    const caveat = review?.rough ? _("rough estimates") : review?.exact ? "" : _("estimates");
    write("#luck .sum", par ? `${par}${terms}${caveat && ` (${caveat})`}` : "", root);
  });

  return (seat) => (review && isDuel(state.game) ? termsOf(review.players[seat]) : "");
}

/**
 * Two have their figures beside their names. More would not fit, so the viewer gets their own.
 * @param {import("../core/game.js").Game} game
 */
const isDuel = ({ players }) => players.length === 2;

/**
 * What can be said of any game. A pad's keeper may not have played, so it looks at every sheet.
 * @type {(table: Table, seat: number | undefined) => string}
 */
function bestEntry({ sheet, state: { game } }, seat) {
  const isOwn = seat !== undefined && !sharesDevice(game);
  const entries = (isOwn ? [game.players[seat]] : game.players).flatMap(({ label, cells }) =>
    Object.entries(cells).map(([cell, points]) => ({ name: label, cell: sheet.cells[cell], points })),
  );
  const best = entries.reduce((one, other) => (other.points > one.points ? other : one));
  return isOwn
    ? _("Your best turn brought {points} in {cell}.", best)
    : _("{name} had the best turn, with {points} in {cell}.", best);
}

/** @param {Rounded} figures */
function termsOf({ luck, mistakes, for_chances, ungraded }) {
  const change = (/** @type {number} */ value) => ({ points: figure(value, { signed: true }) });
  const terms = [
    _("luck {points}", change(luck)),
    _("mistakes {points}", change(-mistakes)),
    for_chances && _("for chances {points}", change(-for_chances)),
    ungraded && _("without dice {points}", change(ungraded)),
  ];
  // A line may break between terms, but not inside one.
  return terms.flatMap((term) => (term ? term.replaceAll(" ", "\u00a0") : [])).join(", ");
}
