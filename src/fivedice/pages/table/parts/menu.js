// The menu: the speed of the bots, and leaving.

/** @import { Game } from "../core/game.js" */

import { find, findAll, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { isInvited, isOver, isPad, isSeated } from "../core/game.js";
import { declining } from "../result/rematch.js";

/** @param {import("../core/table.js").Table} table */
export function offerMenu({ root, host, game_id, state, onUpdate, openDialog, agrees, change }) {
  async function leave() {
    if (!(await agrees({ ...wayOut(state.game), no: _("Stay") }))) return;
    if (await change(host.request("POST /api/games/{game_id}/leave", { game_id }))) host.go("/");
  }

  onClick("#leave", leave, root);
  onClick("#open-menu", () => openDialog("#menu"), root);
  onClick("#open-keys", () => openDialog("#keys"), root);
  for (const dialog of root.querySelectorAll("dialog")) {
    onClick(".close", () => dialog.close(), dialog);
  }
  for (const choice of findAll("#bot-pace input", HTMLInputElement, root)) {
    const body = { bot_pace: /** @type {Game["bot_pace"]} */ (choice.value) };
    choice.addEventListener("change", () => {
      change(host.request("PATCH /api/games/{game_id}", { game_id, body }));
    });
  }

  onUpdate(({ game }) => {
    const isPlaying = isSeated(game) && !isOver(game);
    const hasBots = game.players.some(({ bot, left, timed_out }) => bot || left || timed_out);
    reveal("#bot-pace", isPlaying && hasBots && !isPad(game), root);
    find(`#bot-pace [value=${game.bot_pace}]`, HTMLInputElement, root).checked = true;
    reveal("#leave", isPlaying, root);
    write("#leave", wayOut(game).action, root);
  });
}

/**
 * What it would mean to leave now.
 * @param {Game} game
 */
function wayOut(game) {
  if (isInvited(game)) return declining(game);
  const isWaiting = game.status === "waiting";
  if (isWaiting ? !game.host : game.others_play) {
    return {
      action: _("Leave the game"),
      title: _("Leave the game?"),
      text: isWaiting
        ? _("Your seat becomes free again.")
        : _("A bot takes over, and your score won't count."),
      yes: _("Leave"),
    };
  }
  return {
    action: _("Abandon the game"),
    title: _("Abandon the game?"),
    text: game.kind.daily
      ? _("There's one try a day, so you can't start it again.")
      : _("It ends here, without a result."),
    yes: _("Abandon"),
  };
}
