// Why the coach advises its move. That takes longer than the advice, so it follows it.

/** @import { Reason } from "../../shared/host/host-types.js" */
/** @import { Decision } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, reveal, write } from "../../shared/dom.js";
import { position } from "../core/game.js";
import { goalOf } from "./goal.js";

const SLOW_SECONDS = 3600;

/**
 * @param {Table} table
 * @param {number} askedAt
 * @param {Decision} [move] The player's own, to compare with.
 */
export async function askWhy({ host, game_id, state, atPosition }, askedAt, move) {
  // A later position may be another player's, who has not agreed to be assisted.
  if (position(state.game) !== askedAt) return null;
  const answer = await atPosition((version) => {
    const body = { version, move, goal: goalOf(state.game) };
    return host.request("POST /api/games/{game_id}/reason", { game_id, body });
  }).catch(() => null); // The advice stands without it.
  return answer?.reason;
}

/**
 * @param {Table} table
 * @param {HTMLElement} within
 * @param {Partial<Reason> | null} [reason]
 */
export function showReason({ state: { game } }, within, reason) {
  const { verdict = "", why = "", rule } = reason ?? {};
  write(".why", `${verdict} ${why}`.trim(), within);
  reveal(".reason", Boolean(verdict || why || rule), within);
  reveal(".rule", Boolean(rule), within);
  if (!rule) return;
  write(".rule span", rule.text, within);
  // A quick clock would run out during the lesson.
  if ((game.clock ?? SLOW_SECONDS) < SLOW_SECONDS) return;
  find(".rule a", HTMLAnchorElement, within).href = `/lessons/${rule.id}?rules=${game.rules}`;
}
