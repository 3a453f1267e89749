// Invitations and their answers, and going on without somebody. Only shared games load this.

/** @import { Game } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { after } from "../../shared/timers.js";
import { isInvited, isOver, isSeated } from "../core/game.js";
import { whoAsks } from "../result/rematch.js";

/** The host notes who was passed over just after the change. */
const HEAR_AFTER_MS = [300, 3000];

/** @param {Table} table */
export function meetFriends(table) {
  const { root, state } = table;
  drawInvitations(table);
  tellWhoIsLeftOut(table);
  onClick("#pass-over", () => passOver(table), root);
  table.onUpdate(({ game }) => {
    write("#pass-over", _("Go on without {name}", { name: game.players[game.turn].label }), root);
    reveal("#pass-over", game.can_pass_over, root);
    reveal("#roll", !game.can_pass_over, root);
  });
  if (isInvited(state.game) && state.game.status === "playing") answerRematch(table);
}

/** @param {Table} table */
function drawInvitations({ root, host, game_id, state, onChange, agrees, explain, catchUp }) {
  const part = find("#invitations", HTMLElement, root);

  async function draw() {
    if (state.game.status !== "waiting" || !state.online) return;
    const hadFocus = part.contains(document.activeElement);
    await host.redraw(`/api/table/${game_id}/friends`, part);
    if (hadFocus && !part.contains(document.activeElement)) part.querySelector("button")?.focus();
  }

  /** @param {DOMStringMap} asked As the `request_button` macro describes it. */
  async function send({ method = "", path = "", body, question, detail = "", action = "", then }) {
    const no = _("Cancel");
    if (question && !(await agrees({ title: question, text: detail, yes: action, no }))) return;
    await host.send(method, path, body && JSON.parse(body));
    await (then ? host.go(then) : catchUp().then(draw));
  }

  part.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || part.ariaBusy) return;
    part.ariaBusy = "true";
    await send({ ...target.dataset }).catch(explain);
    part.ariaBusy = null;
  });
  const redraw = () => draw().catch(explain);
  onChange(({ game, online }) => online && game.version, redraw);
  redraw();
}

/**
 * What happens while the page is out of sight is told when it comes back.
 * @param {Table} table
 */
function tellWhoIsLeftOut({ root, host, signal, game_id, state, firstGame, onUpdate, tell }) {
  let known = firstGame;
  let untold = "";

  async function hear() {
    if (document.hidden) return;
    const asked = host.request("POST /api/table/{game_id}/heard", { game_id });
    const text = (await asked.catch(() => null))?.text ?? untold;
    untold = "";
    if (text) tell(text);
  }

  onUpdate(({ game }) => {
    const before = known;
    known = game;
    if (isInvited(before) && !isInvited(game)) find("#question", HTMLDialogElement, root).close();
    const news = lossOfASeat(before, game);
    untold ||= news;
    if (news || (isWaitedFor(before) && !isWaitedFor(game))) {
      for (const ms of HEAR_AFTER_MS) after(ms, signal, hear);
    }
  });
  document.addEventListener("visibilitychange", hear, { signal });
  if (state.game.clock || !isSeated(state.game)) hear();
}

/** @type {(game: Game) => boolean} */
const isWaitedFor = ({ players }) => players.some((p) => p.mine && (p.invited || p.awaited));

/** @type {(game: Game) => boolean} */
const hasRoom = ({ players }) => players.some(({ open }) => open);

/** @type {(before: Game, game: Game) => string} */
function lossOfASeat(before, game) {
  if (isInvited(before) && isOver(game) && before.status === "playing") {
    return game.players.some(({ own, left }) => own && left) ? "" : _("The rematch is off.");
  }
  if (before.status !== "waiting" || isOver(game) || game.players.some(({ own }) => own)) return "";
  if (isInvited(before)) return game.status === "waiting" ? _("The invitation is taken back.") : "";
  if (isSeated(before) || game.host || !hasRoom(before) || hasRoom(game)) return "";
  const people = (/** @type {Game} */ { players }) => players.filter(({ bot }) => !bot).length;
  return people(game) === people(before)
    ? _("Somebody else got the last seat. You can still watch.")
    : _("The others have gone on without you.");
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
async function answerRematch({ root, host, sheet, game_id, state, ask, change }) {
  const answering = ask({
    title: whoAsks(sheet, state.game),
    text: `${state.game.clock_label}. ${_("Nothing starts for you until you say yes.")}`,
    yes: _("Accept"),
    no: _("Decline"),
  });
  // Declining is for good, so Enter must not do it.
  find("#question [value=yes]", HTMLElement, root).focus();
  const answer = await answering;
  if (!answer) return;
  const asked =
    answer === "yes"
      ? host.request("POST /api/games/{game_id}/accept", { game_id })
      : host.request("POST /api/games/{game_id}/decline", { game_id });
  if ((await change(asked)) && answer === "no") host.go("/");
}
