// The game in words, for the line above the dice and for screen readers.

/** @import { Decision, Game, Outcome } from "./game.js" */

import { _, figure, listed, ngettext } from "../shared/text.js";
import { isSeated, kind, sheet } from "./game.js";

/** @param {"keep" | "discard"} tap */
export function markName(tap) {
  return tap === "keep" ? _("Keep") : _("Discard");
}

/** @param {number} count */
export function rollsLeft(count) {
  return ngettext("{count} roll left", "{count} rolls left", count);
}

/** @param {Outcome} outcome */
export function worth({ points, extra }) {
  return extra ? `${points} + ${extra}` : String(points);
}

/**
 * @param {Decision} move
 * @param {number[]} dice
 */
export function describeDecision(move, dice) {
  if (move.type === "score") return _("Write in {cell}", { cell: sheet.cells[move.cell] });
  if (move.type === "announce") return _("Announce {row}", { row: sheet.rows[move.row] });
  const kept = (move.hold ?? []).map((position) => dice[position]).sort();
  return kept.length ? _("Keep {dice}", { dice: kept.join(" ") }) : _("Roll all the dice");
}

/**
 * The latest move, or "" before the first.
 * @param {Game} game
 */
export function describeLastMove({ last, players, dice }) {
  if (!last) return "";
  const { name } = players[last.seat];
  switch (last.type) {
    case "roll":
      return _("{name} rolls {dice}.", { name, dice: dice.join(", ") });
    case "announce":
      return _("{name} announces {row}.", { name, row: sheet.rows[last.row ?? ""] });
    case "undo":
      return _("{name} takes a move back.", { name });
    case "correct":
      return _("An entry is corrected.");
    default:
      return _("{name} writes {points} in {cell}.", {
        name,
        points: last.points ?? 0,
        cell: sheet.cells[last.cell ?? ""],
      });
  }
}

/** @param {Game} game */
export function whoseTurn({ players, turn, my_turn, stand_in }) {
  const { name } = players[turn];
  if (stand_in) return _("A bot is playing for {name}.", { name });
  if (!my_turn) return _("{name} is playing.", { name });
  const sharesDevice = players.filter((player) => player.mine).length > 1;
  return sharesDevice ? _("Your turn, {name}.", { name }) : _("Your turn.");
}

/**
 * Why the viewer cannot move.
 * @param {Game} game
 */
export function whyNotNow(game) {
  if (game.status === "waiting") return _("The game has not started yet.");
  if (game.status !== "playing") return _("The game is over.");
  return isSeated(game) ? whoseTurn(game) : _("You are watching this game.");
}

/**
 * How a game that is over came out.
 * @param {Game} game
 */
export function verdict({ status, players, winners }) {
  if (status !== "finished") {
    return kind.dice === "record" ? _("This record stops here") : _("This game was abandoned");
  }
  const best = Math.max(...players.map((player) => player.total));
  if (players.length === 1) return ngettext("{count} point", "{count} points", best);
  if (winners.length > 1) return _("A draw between {names}", { names: listed(winners) });
  return _("{name} wins with {total}", { name: winners[0], total: figure(best) });
}
