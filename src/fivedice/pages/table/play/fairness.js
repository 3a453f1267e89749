// Dice that can be checked. This browser mixes its own salt into them once it has seen the
// host's commitment, and at the end has dice-check.js work out every roll for itself.

/** @import { Table } from "../core/table.js" */

import { find, onClick, reveal, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { isOver, position } from "../core/game.js";
import { memorise, memory } from "../core/memory.js";

const SALT_BYTES = 16;

/** @param {Table} table */
export function watchTheDice(table) {
  const { root, game_id, state } = table;
  const { commitment } = state.game;
  if (commitment && !isOver(state.game) && !memory(game_id).commitment) {
    memorise(game_id, { commitment });
  }
  table.onUpdate(({ online }) => {
    // If this fails, the first roll tries again and reports it.
    if (online) salted(table).catch(() => {});
  });
  if (root.querySelector("#fairness")) offerTheCheck(table);
}

/**
 * The verdict waits in the menu, unless it is bad.
 * @param {Table} table
 */
function offerTheCheck(table) {
  const { root, state } = table;
  table.onUpdate(({ game }) => reveal("#open-fairness", Boolean(game.commitment), root));
  onClick("#open-fairness", () => showFairness(table), root);

  /** Each ending is checked once, and again after a lost connection. */
  const toCheck = () => (state.online && isOver(state.game) ? position(state.game) : null);
  let hasWarned = false;
  async function warnIfUnfair() {
    const { kind, secret, last, verified } = state.game;
    if (toCheck() === null || kind.on_trust || !secret || !last || verified === null) return;
    const check = await checkOf(table);
    if (!check || check.fair || hasWarned) return;
    hasWarned = true;
    showFairness(table);
  }
  table.onChange(toCheck, warnIfUnfair);
  warnIfUnfair();
}

/**
 * Resolves when the host has this browser's salt, or has no use for it.
 * @param {Table} table
 */
export async function salted({ host, game_id, state, accept }) {
  if (!state.game.wants_salt) return;
  state.salting ??= host
    .request("POST /api/games/{game_id}/salt", { game_id, body: { salt: ownSalt(game_id) } })
    .then(accept)
    .finally(() => (state.salting = null));
  await state.salting;
}

/** @param {string} gameId */
export function ownSalt(gameId) {
  const { salt = hex(crypto.getRandomValues(new Uint8Array(SALT_BYTES))) } = memory(gameId);
  memorise(gameId, { salt });
  return salt;
}

/** @param {Table} table */
async function showFairness(table) {
  const { game } = table.state;
  const dialog = table.openDialog("#fairness");
  const noSecret = isOver(game) ? _("None") : _("Revealed when the game ends");
  write("#commitment", game.commitment ?? "", dialog);
  write("#salt", game.salt || _("None"), dialog);
  write("#secret", game.secret ?? noSecret, dialog);
  write("#fairness-answer", _("Checking…"), dialog);
  const { fair, text } = await fairnessOf(table);
  write("#fairness-answer", text, dialog);
  find("#fairness-answer", HTMLElement, dialog).classList.toggle("failed", fair === false);
}

/**
 * @param {Table} table
 * @returns {Promise<{fair?: boolean, text: string}>}
 */
async function fairnessOf(table) {
  const { game } = table.state;
  if (game.kind.on_trust) {
    return { text: `${_("Everybody who plays this game gets the same dice.")} ${game.unranked}` };
  }
  if (!isOver(game)) {
    const text = _(
      "So far, yes. The dice were sealed before the first roll, and this page checks every roll when the game ends.",
    );
    return { text };
  }
  if (!game.secret) return { text: _("This record has no secret, so its dice can't be checked.") };
  const check = await checkOf(table);
  if (!check) return { text: _("The server can't be reached. Try again in a moment.") };
  return { ...check, text: `${check.fair ? _("Yes.") : _("No.")} ${check.text}` };
}

/**
 * A first load does without its script. Null if that, or the record, can't be fetched.
 * @param {Table} table
 */
const checkOf = (table) =>
  import("./dice-check.js").then(({ checkDice }) => checkDice(table)).catch(() => null);

/** @param {ArrayBuffer | Uint8Array} bytes */
export function hex(bytes) {
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
