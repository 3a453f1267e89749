// <player-list>: a tab for each player's sheet, with their total and whether they are here.

/** @import { Game, Player } from "../core/game.js" */

import { copyOf, find, findAll, write } from "../../shared/dom.js";
import { shortened } from "../../shared/names.js";
import { _ } from "../../shared/text.js";
import { isOver, isShared } from "../core/game.js";
import { showSheet } from "../play/viewing.js";
import { countTo } from "../senses/counting.js";

/** How many letters of a name fit on a phone's tab, by the number of players. */
const ROOM = [24, 24, 20, 15, 12, 10, 10, 10];

/** @param {import("../core/table.js").Table} table */
export function listPlayers(table) {
  const { root, sheet } = table;
  const list = find("player-list", HTMLElement, root);
  list.addEventListener("click", ({ target }) => {
    const tab = target instanceof Element && target.closest("button");
    if (tab) showSheet(table, Number(tab.value));
  });

  table.onUpdate(({ game, shown }) => {
    const { players, pairs, rival } = game;
    if (list.querySelectorAll("button").length !== players.length) {
      list.replaceChildren(...players.map(() => copyOf("#player-tab", root)));
    }
    // Whoever has challenged the player, with their total after as many turns.
    if (rival) {
      const tab = list.querySelector(".rival") ?? list.appendChild(copyOf("#rival-tab", root));
      writeTotal(tab, rival.name ?? _("Your friend"), rival.total);
    }
    root.querySelectorAll("#pairs p").forEach((row, at) => {
      writeTotal(row, pairs[at].label, pairs[at].total);
    });
    const names = tabNames(players);
    findAll("button", HTMLButtonElement, list).forEach((tab, seat) => {
      const [player, name] = [players[seat], names[seat]];
      const isMoving = game.status === "playing" && game.turn === seat;
      const progress = Object.keys(player.cells).length / Object.keys(sheet.cells).length;
      tab.value = String(seat);
      tab.title = name === nameOf(player) ? "" : nameOf(player);
      tab.ariaPressed = String(seat === shown);
      tab.dataset.presence = presence(player, game);
      tab.classList.toggle("moving", isMoving && players.length > 1);
      tab.classList.toggle("assisted", player.assisted);
      tab.classList.toggle("left", player.left);
      tab.classList.toggle("timed-out", player.timed_out && !player.left);
      tab.style.setProperty("--progress", progress.toFixed(3));
      tab.style.setProperty("--letters", String(name.length));
      writeTotal(tab, name, player.total);
      write(".notes", notesOn(player, game), tab);
    });
  });
}

/** @type {(row: Element, name: string, total: number) => void} */
export function writeTotal(row, name, total) {
  write(".name", name, row);
  countTo(find(".total", HTMLElement, row), total);
}

/** @param {Player[]} players */
export function tabNames(players) {
  const names = players.map(nameOf);
  return names.map((name) => shortened(name, names, ROOM[names.length - 1]));
}

/** @param {Player} player */
export const nameOf = (player) => (player.open ? _("Free seat") : player.label);

/** @type {(player: Player, game: Game) => string} */
function presence(player, game) {
  if (player.bot || player.open || player.left || !isShared(game) || isOver(game)) return "";
  return player.connected ? "connected" : "away";
}

/** @type {(player: Player, game: Game) => string} */
export function notesOn(player, game) {
  const isMoving = game.status === "playing" && game.players[game.turn] === player;
  const notes = [
    isMoving && game.players.length > 1 && _("to play"),
    player.own && isShared(game) && _("you"),
    player.bot && _("bot"),
    presence(player, game) === "connected" && _("connected"),
    presence(player, game) === "away" && _("not connected"),
    player.invited && !player.left && _("invited"),
    ...player.remarks,
    player.assisted && _("assisted"),
  ];
  return notes.filter(Boolean).join(" · ");
}
