// The tutor: asks before a move that loses more than the player has chosen to overlook.

/** @import { Advice, Game, Move } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { _, ngettext } from "../../shared/text.js";
import { position } from "../core/game.js";
import { hasCoachFailed, isCoachNotReady } from "../core/requests.js";
import { describeDecision } from "../core/words.js";
import { odds } from "./chances.js";
import { goalOf } from "./goal.js";
import { showHint } from "./hints.js";

/** @type {(table: Table, move: Move) => Promise<boolean>} */
export async function tutorAllows(table, move) {
  const { host, game_id, state, tell } = table;
  const { game, tutor, settings } = state;
  const isDecision = move.type === "roll" || move.type === "announce" || move.type === "score";
  const canAdvise = game.hints && game.coach.available;
  if (!tutor || !canAdvise || !game.dice.length || !isDecision) return true;

  let advice;
  try {
    const body = { move, threshold: settings.tutorPoints, goal: goalOf(game) };
    advice = await table.atPosition((version) =>
      host.request("POST /api/games/{game_id}/tutor", { game_id, body: { version, ...body } }),
    );
  } catch (error) {
    if (hasCoachFailed(error)) tell(error.message);
    else if (!isCoachNotReady(error)) throw error;
    else tell(_("The tutor is still getting ready, and missed that move."));
    return true;
  }
  const { better, lost, chance, draw, exact } = advice;
  if (!better) return true;

  const own = { move, expected: better.expected + better.lost - lost, lost, chance, draw };
  const comparison = { moves: [better, own], exact };
  const answer = await table.ask({
    title: `${describeDecision(table, better.move)}!`,
    text: gain(game, comparison),
    yes: _("Show me"),
    no: _("Play mine"),
  });
  if (answer === "yes" && position(state.game) === position(game)) showHint(table, comparison);
  return answer === "no";
}

/** @type {(game: Game, comparison: Advice) => string} */
function gain(game, { moves: [better, mine], exact }) {
  const [own, its] = [mine, better].map(({ chance, draw }) => odds(chance ?? 0, draw));
  if (own !== its) {
    const best = exact || better.draw === 1 ? its : _("about {chance}", { chance: its });
    const total = goalOf(game);
    return total === "win"
      ? _("That makes your chance of winning {best} instead of {own}.", { best, own })
      : _("That makes your chance of {total} or more {best} instead of {own}.", {
          total,
          best,
          own,
        });
  }
  const more = Math.round(better.expected - mine.expected);
  if (more < 1) return _("That's a shade better than yours.");
  return ngettext(
    "That's worth about {count} point more.",
    "That's worth about {count} points more.",
    more,
  );
}
