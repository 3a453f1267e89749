// Playing again: asking for the next game, and answering when somebody else has asked.

/** @import { Game, Sheet } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { after } from "../../shared/timers.js";
import { isInvited, isOver, isSeated } from "../core/game.js";

const INVITED_MS = 4000;
const OTHERWISE_MS = 15_000;

/** @param {Table} table */
export function offerRematches(table) {
  const { root, host, signal, sheet, game_id, state, tell, explain } = table;
  const again = find("#again", HTMLElement, root);
  /** @type {Game | null} The series' next game, while it is on. This screen must ask after it. */
  let next = null;
  /** @type {string | null} */
  let heardOf = null;
  let stopLooking = () => {};

  /** @param {Game | null} game */
  function learnOf(game) {
    const before = next;
    next = game && !isOver(game) ? game : null;
    if (next && isInvited(next) && next.id !== before?.id) tell(`${whoAsks(sheet, next)}.`);
    else if (before && isInvited(before) && !next) tell(_("The rematch is off."));
    else if (before && isInvited(before) && next && !isSeated(next)) hearWhy(before.id);
    lookLater();
    table.update();
  }

  /** @param {string} game_id */
  async function hearWhy(game_id) {
    const heard = host.request("POST /api/table/{game_id}/heard", { game_id });
    const text = (await heard.catch(() => null))?.text;
    if (text) tell(text);
  }

  function lookLater() {
    stopLooking();
    const ms = next && isInvited(next) ? INVITED_MS : OTHERWISE_MS;
    stopLooking = after(ms, signal, () => (document.hidden ? lookLater() : lookAtNext()));
  }

  async function lookAtNext() {
    stopLooking();
    const asked = host.request("GET /api/games/{game_id}/rematch", { game_id });
    learnOf(await asked.then(({ game }) => game, () => next));
  }

  /** Joining one that has been called off meanwhile would ask for another. */
  async function playAgain() {
    if (next) {
      await lookAtNext();
      if (!next) return;
      if (!hasASeatIn(next) || !isSeated(state.game)) return host.go(`/games/${next.id}`);
    }
    const body = { rotate: true };
    const { id } = await host.request("POST /api/games/{game_id}/rematch", { game_id, body });
    host.go(`/games/${id}`);
  }

  async function decline() {
    if (!next) return;
    const game_id = next.id;
    if (!(await table.agrees({ ...declining(next), no: _("Cancel") }))) return;
    const declined = await host.request("POST /api/games/{game_id}/decline", { game_id });
    learnOf(declined);
    if (!isSeated(declined)) tell(_("You said no to the rematch."));
  }

  again.addEventListener("click", () => playAgain().catch(explain));
  onClick("#decline", () => decline().catch(explain), root);
  table.onUpdate(({ game }) => {
    if ((game.others_play || fellThrough(game) || !isSeated(game)) && game.rematch !== heardOf) {
      heardOf = game.rematch;
      lookAtNext();
    }
    const isAsked = next?.players.some(({ own, invited, left }) => own && invited && !left);
    const offer = next && isAsked ? `${whoAsks(sheet, next)} · ${next.clock_label}` : "";
    write("#offer", offer, root);
    write("#again", againLabel(game, next), root);
    again.hidden = !next && (!isSeated(game) || fellThrough(game));
    reveal("#another", Boolean(again.hidden), root);
    for (const part of ["#offer", "#decline"]) reveal(part, offer !== "", root);
  });
}

/** @param {Game} game */
export const declining = ({ status }) => ({
  action: status === "waiting" ? _("Decline") : _("Decline the rematch"),
  title: status === "waiting" ? _("Decline the invitation?") : _("Decline the rematch?"),
  text: _("It won't count as your game. Anybody else can play on without you."),
  yes: _("Decline"),
});

/**
 * One who has blocked the organiser is told of no invitation, but can still join.
 * @param {Game} game
 */
const hasASeatIn = (game) =>
  isSeated(game) || game.players.some(({ own, invited, left }) => own && invited && !left);

/**
 * Whether it ended before everybody was there, so that there is nothing to play again.
 * @param {Game} game
 */
const fellThrough = ({ status, players }) =>
  status === "abandoned" && players.some(({ open, invited }) => open || invited);

/** @type {(game: Game, next: Game | null) => string} */
function againLabel(game, next) {
  if (next) return hasASeatIn(next) ? _("Join the rematch") : _("Watch the rematch");
  if (game.kind.on_trust) return _("Play with new dice");
  return game.others_play ? _("Rematch") : _("Play again");
}

/** @type {(sheet: Sheet, game: Game) => string} */
export function whoAsks(sheet, { players }) {
  const waiting = players.filter((each) => !(each.bot || each.open || each.invited || each.left));
  const organiser = waiting.find((each) => each.host) ?? waiting[0];
  return _("{name} wants a rematch", { name: organiser?.label ?? sheet.title });
}
