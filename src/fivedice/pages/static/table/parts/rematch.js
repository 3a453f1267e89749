// Playing again: asking for the next game, and answering when somebody else has asked.

/** @import { Game } from "../game.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { request, UNDO_SECONDS } from "../../shared/host.js";
import { _ } from "../../shared/text.js";
import { game_id, isInvited, isOver, isSeated, sheet } from "../game.js";
import { ask, tell } from "../notices.js";
import { change, explain } from "../requests.js";
import { onUpdate, state, update } from "../state.js";

/** @type {Game | null} The next game, as it was when this page heard of it. */
let next = null;
/** @type {string | null} */
let heardOf = null;

export function offerRematches() {
  onClick("#again", playAgain);
  onClick("#decline", declineNext);
  onUpdate(({ game }) => {
    if (game.others_play && game.rematch !== heardOf) lookAt((heardOf = game.rematch));
    const isOn = next !== null && !isOver(next) && isSeated(next);
    const rematch = isOn ? _("Join the rematch") : _("Rematch");
    write("#again", game.others_play ? rematch : _("Play again"));
    reveal("#again", isSeated(game));
    reveal("#decline", next !== null && isInvited(next));
  });
  if (isInvited(state.game)) answerInvitation();
}

/** @param {string | null} id */
async function lookAt(id) {
  next = id ? await request("GET /api/games/{game_id}", { game_id: id }).catch(() => null) : null;
  update();
}

async function playAgain() {
  try {
    const body = { undo_seconds: UNDO_SECONDS };
    const { id } = await request("POST /api/games/{game_id}/rematch", { game_id, body });
    location.assign(`/games/${id}`);
  } catch (error) {
    explain(error);
  }
}

/** It looks again first, since leaving a game that was accepted elsewhere would be for good. */
async function declineNext() {
  await lookAt(heardOf);
  if (!next || !isInvited(next)) return;
  try {
    next = await request("POST /api/games/{game_id}/leave", { game_id: next.id });
    tell(_("You have declined the rematch."));
    update();
  } catch (error) {
    explain(error);
  }
}

async function answerInvitation() {
  const { label } = state.game.players.find(({ host }) => host) ?? { label: sheet.title };
  const answering = ask({
    title: _("{name} asks for a rematch", { name: label }),
    text: _("No clock runs and nothing counts for you until you accept."),
    yes: _("Accept"),
    no: _("Decline"),
  });
  // Declining is for good, so Enter must not do it.
  find("#question [value=yes]", HTMLElement).focus();
  const answer = await answering;
  if (!answer || !isInvited(state.game)) return;
  if (answer === "yes") {
    await change(request("POST /api/games/{game_id}/join", { game_id }));
  } else if (await change(request("POST /api/games/{game_id}/leave", { game_id }))) {
    location.assign("/");
  }
}
