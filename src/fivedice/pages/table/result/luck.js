// How the viewer played, in a sentence, and what luck and mistakes did to their total.

/** @import { Luck } from "../../shared/host/host-types.js" */
/** @import { Table } from "../core/table.js" */

import { find, reveal, write } from "../../shared/dom.js";
import { failureOf } from "../../shared/failure.js";
import { _, figure } from "../../shared/text.js";
import { pause } from "../../shared/timers.js";
import { position, sharesDevice } from "../core/game.js";
import { isCoachNotReady } from "../core/requests.js";

const RETRY_MS = 1500;

/** @param {Table} table */
export function showLuck(table) {
  const { root, host, signal, game_id, state, update } = table;
  const note = find("#luck-note", HTMLElement, root);
  /** @type {Luck | null} */
  let review = null;
  let isAwaited = false;
  /** @type {unknown} It is fetched after the review, so that nothing waits for it. */
  let levels;

  /** Each ending is examined once, and again after a lost connection. */
  const toExamine = () => (state.online && state.game.finished ? position(state.game) : null);

  async function examine(at = toExamine()) {
    if (at === null && state.game.finished) return;
    review = null;
    isAwaited = state.game.reviewable;
    note.replaceChildren();
    while (isAwaited && at !== null) {
      const answer = await host.request("GET /api/table/{game_id}/luck", { game_id }).catch(
        /** @param {Error} error */
        (error) => error,
      );
      if (toExamine() !== at) return;
      isAwaited = isCoachNotReady(answer) && state.game.coach.available;
      review = answer instanceof Error ? null : answer;
      if (!(answer instanceof Error)) note.replaceChildren();
      else if (isAwaited) note.replaceChildren(_("The coach is looking at this game…"));
      else if (!state.game.coach.available) note.replaceChildren(answer.message);
      else note.replaceChildren(failureOf(answer, () => examine()));
      update();
      if (review) levels ??= import("./level.js").then((it) => it.showLevel(table), () => {});
      if (isAwaited) await pause(RETRY_MS, signal);
    }
  }
  table.onChange(toExamine, examine);
  examine();

  table.onUpdate(({ game }) => {
    const { finished, players } = game;
    reveal("#level", finished && game.reviewable && game.coach.available, root);
    const seat = [players.findIndex(({ own }) => own), players.findIndex(({ mine }) => mine)].find(
      (each) => each >= 0,
    );
    const said = seat === undefined ? null : (review?.praise[seat] ?? null);
    const name = players[seat ?? 0].label;
    const praise = said && sharesDevice(game) ? `${name}: ${said}` : said;
    write("#praise", finished && !isAwaited ? (praise ?? bestEntry(table, seat)) : "", root);

    const sum = finished && review && seat !== undefined ? sumOf(review, seat, game.kind.daily) : "";
    write("#luck .sum", sum && !said && sharesDevice(game) ? `${name}: ${sum}` : sum, root);
  });
}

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
    ? _("Your best entry was {points} in {cell}.", best)
    : _("{name}'s best entry was {points} in {cell}.", best);
}

/** @type {(review: Luck, seat: number, inTenths: boolean) => string} */
function sumOf({ players, lost, exact, rough }, seat, inTenths) {
  const luck = figure(players[seat].luck, { signed: true });
  const cost = inTenths ? lost[seat] : players[seat].mistakes;
  const mistakes = figure(-cost, { signed: true, decimals: Number(inTenths) });
  const sum = _("Luck {luck}, mistakes {mistakes}", { luck, mistakes });
  return rough ? `${sum} (${_("rough estimates")})` : exact ? sum : `${sum} (${_("estimates")})`;
}
