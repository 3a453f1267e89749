// Before the first roll: who has come, taking a seat, and starting without the rest.

/** @import { Table } from "../core/table.js" */

import { copyOf, find, findAll, onClick, reveal, write } from "../../shared/dom.js";
import { _, ngettext } from "../../shared/text.js";
import { isInvited, isSeated } from "../core/game.js";
import { memorise, memory } from "../core/memory.js";
import { ownSalt } from "../play/fairness.js";
import { explainOwnName } from "./naming.js";
import { nameOf, notesOn } from "./player-list.js";

/** @param {Table} table */
export function runWaitingRoom(table) {
  const { root, host, game_id } = table;
  const room = find("#waiting-room", HTMLElement, root);
  const joinForm = find("#join", HTMLFormElement, room);
  const nameField = find("input", HTMLInputElement, joinForm);
  const pairButtons = findAll("button[value]", HTMLButtonElement, joinForm);
  let wereFree = Infinity;

  joinForm.addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = nameField.value.trim() || undefined;
    const pair = pairButtons.findIndex((button) => button === event.submitter);
    const body = { name, pair: pair < 0 ? null : pair, salt: ownSalt(game_id) };
    const asked = host.request("POST /api/games/{game_id}/join", { game_id, body });
    // Somebody may have been quicker.
    if (!(await table.change(asked, joinForm))) table.catchUp().catch(() => {});
  });
  // Enter would press the first button, whichever pair was wanted.
  nameField.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !pairButtons[0]) return;
    event.preventDefault();
    const offered = pairButtons.filter(({ hidden }) => !hidden);
    if (offered[1]) offered[0].focus();
    else offered[0].click();
  });
  // Whoever learns the game first finds their name as they left it.
  nameField.value = memory(game_id).name ?? nameField.value;
  joinForm.addEventListener("input", () => {
    memorise(game_id, { name: nameField.value });
    explainOwnName(table, joinForm);
  });
  onClick("#start", () => start(table), room);

  table.onUpdate(({ game, online }) => {
    const hadFocus = room.contains(document.activeElement);
    room.hidden = game.status !== "waiting";
    if (room.hidden) {
      if (hadFocus) find("#roll", HTMLElement, root).focus();
      return;
    }

    const hasRoom = game.players.some(({ open }) => open);
    const sits = isSeated(game) && !isInvited(game);
    const free = game.players.filter(({ open, invited }) => open || invited).length;
    const waiting = ngettext("Waiting for {count} player", "Waiting for {count} players", free);
    write("h2", sits || !(hasRoom || isInvited(game)) ? waiting : _("Come and play!"), room);
    if (free !== wereFree && wereFree !== Infinity) table.say(waiting);
    wereFree = free;

    const order = game.pairs[0] ? game.pairs.flatMap(({ seats }) => seats) : game.players.keys();
    const seats = [...order].map((at) => {
      const [seat, player] = [copyOf("#waiting-seat", root), game.players[at]];
      const number = game.pairs.findIndex(({ seats }) => seats[0] === at) + 1;
      if (number) seat.dataset.pair = _("Pair {number}", { number });
      seat.dataset.seat = String(at);
      seat.classList.toggle("free", player.open);
      write(".name", nameOf(player), seat);
      write(".notes", player.open ? "" : notesOn(player, game), seat);
      return seat;
    });
    find("ol", HTMLElement, room).replaceChildren(...seats);
    pairButtons.forEach((button, pair) => {
      button.hidden = !game.pairs[pair].seats.some((at) => game.players[at].open);
    });
    joinForm.hidden = isSeated(game) || !hasRoom;
    reveal(".invitation", sits && hasRoom, room);
    reveal("#start", game.host, room);
    reveal(".offline", !online, room);
  });
}

/** @param {Table} table */
async function start({ host, game_id, state, agrees, change }) {
  const isAnyInvited = state.game.players.some(({ invited, open }) => invited && !open);
  const question = {
    title: _("Start without your friends?"),
    text: isAnyInvited
      ? _("They can't join this game afterwards.")
      : _("Nobody has joined yet, and once you start, nobody can."),
    yes: _("Start"),
    no: _("Wait"),
  };
  if ((isAnyInvited || !state.game.others_play) && !(await agrees(question))) return;
  await change(host.request("POST /api/games/{game_id}/start", { game_id }));
}
