// Playing again: asking for the next game, and answering when somebody else has asked.

/** @import { Game, Sheet } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { after } from "../../shared/timers.js";
import { isInvited, isOver, isSeated } from "../core/game.js";

const LOOK_AGAIN_MS = 4000;

/** @param {Table} table */
export function offerRematches(table) {
  const { root, host, signal, sheet, game_id, tell, explain } = table;
  const again = find("#again", HTMLElement, root);
  /** @type {Game | null} The next game, while it is on. This screen is not told of its changes. */
  let next = null;
  /** @type {string | null} */
  let heardOf = null;
  let stopLooking = () => {};

  /** @param {Game | null} game */
  function learnOf(game) {
    const before = next;
    next = game && !isOver(game) ? game : null;
    if (before && !next && game?.status !== "finished") tell(_("The rematch is off."));
    stopLooking();
    if (next && isInvited(next)) {
      if (next.id !== before?.id) tell(`${whoAsks(sheet, next)}.`);
      stopLooking = after(LOOK_AGAIN_MS, signal, lookAtNext);
    }
    table.update();
  }

  async function lookAtNext() {
    stopLooking();
    const asked = heardOf && host.request("GET /api/games/{game_id}", { game_id: heardOf });
    learnOf(asked ? await asked.catch((error) => (error.status === 404 ? null : next)) : null);
  }

  /** Joining one that has been called off meanwhile would ask for another. */
  async function playAgain() {
    if (next) {
      await lookAtNext();
      if (!next) return;
    }
    const body = { rotate: true };
    const { id } = await host.request("POST /api/games/{game_id}/rematch", { game_id, body });
    host.go(`/games/${id}`);
  }

  /** It looks again first, since leaving a game that was accepted elsewhere would be for good. */
  async function decline() {
    if (!(await table.agrees({ ...declining(), no: _("Cancel") }))) return;
    await lookAtNext();
    if (!next || !isInvited(next)) return;
    learnOf(await host.request("POST /api/games/{game_id}/leave", { game_id: next.id }));
    tell(_("You said no to the rematch."));
  }

  again.addEventListener("click", () => playAgain().catch(explain));
  onClick("#decline", () => decline().catch(explain), root);
  onClick("#pass-over", () => passOver(table), root);
  table.onUpdate(({ game }) => {
    if ((game.others_play || fellThrough(game)) && game.rematch !== heardOf) {
      heardOf = game.rematch;
      lookAtNext();
    }
    write("#again", againLabel(game, next), root);
    again.hidden = !isSeated(game) || (!next && fellThrough(game));
    reveal("#another", Boolean(again.hidden), root);
    reveal("#decline", next !== null && isInvited(next), root);
    write("#pass-over", _("Go on without {name}", { name: game.players[game.turn].label }), root);
    reveal("#pass-over", game.can_pass_over, root);
    reveal("#roll", !game.can_pass_over, root);
  });
  if (isInvited(table.state.game)) answerInvitation(table);
}

export const declining = () => ({
  title: _("Decline the rematch?"),
  text: _("It won't count as your game. Anybody else can play on without you."),
  yes: _("Decline"),
});

/**
 * Whether it ended before everybody was there, so that there is nothing to play again.
 * @param {Game} game
 */
const fellThrough = ({ status, players }) =>
  status === "abandoned" && players.some(({ open, invited }) => open || invited);

/** @type {(game: Game, next: Game | null) => string} */
function againLabel(game, next) {
  if (next) return isSeated(next) ? _("Join the rematch") : _("Watch the rematch");
  if (game.kind.on_trust) return _("Play with new dice");
  return game.others_play ? _("Rematch") : _("Play again");
}

/** @type {(sheet: Sheet, game: Game) => string} */
function whoAsks(sheet, { players }) {
  const waiting = players.filter((each) => !(each.bot || each.invited || each.left));
  const organiser = waiting.find((each) => each.host) ?? waiting[0];
  return _("{name} wants a rematch", { name: organiser?.label ?? sheet.title });
}

/** @param {Table} table */
async function passOver({ host, game_id, state, agrees, change }) {
  const { version, players, turn } = state.game;
  const question = {
    title: _("Go on without {name}", { name: players[turn].label }) + "?",
    text: players[turn].invited
      ? _("They can't join this game afterwards.")
      : _("Their clock starts now. Whenever it runs out, a bot plays that turn for them."),
    yes: _("Go on"),
    no: _("Wait"),
  };
  if (!(await agrees(question))) return;
  await change(host.request("POST /api/table/{game_id}/pass-over/{version}", { game_id, version }));
}

/** @param {Table} table */
async function answerInvitation({ root, host, sheet, game_id, state, ask, tell, change }) {
  const answering = ask({
    title: whoAsks(sheet, state.game),
    text: _("Nothing starts for you until you say yes."),
    yes: _("Accept"),
    no: _("Decline"),
  });
  // Declining is for good, so Enter must not do it.
  find("#question [value=yes]", HTMLElement, root).focus();
  const answer = await answering;
  if (!answer) return;
  if (!isInvited(state.game)) {
    if (isOver(state.game)) tell(_("The rematch is off."));
    else if (!isSeated(state.game)) tell(_("The others have gone on without you."));
  } else if (answer === "yes") {
    await change(host.request("POST /api/games/{game_id}/join", { game_id }));
  } else if (await change(host.request("POST /api/games/{game_id}/leave", { game_id }))) {
    host.go("/");
  }
}
