// Works out every roll of a finished game again, as docs/records.md describes.

/** @import { Table } from "../core/table.js" */

import { _, ngettext } from "../../shared/text.js";
import { memory } from "../core/memory.js";
import { hex } from "./fairness.js";

const FAIR_BYTES = 252;

/**
 * Check the dice of a game whose secret is out.
 * @param {Table} table
 * @returns {Promise<{fair: boolean, text: string}>}
 */
export async function checkDice({ host, state: { game } }) {
  const unfair = { fair: false, text: _("These aren't the dice that were sealed at the start.") };
  const seen = memory(game.id);
  if ((seen.commitment ?? game.commitment) !== game.commitment) return unfair;
  // Browsers offer hashing only over HTTPS and on this computer.
  if (!crypto.subtle || game.kind.dice === "record") {
    const text = _("These are the dice that were sealed at the start.");
    return game.verified ? { fair: true, text } : unfair;
  }

  const secret = Uint8Array.from(game.secret?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(await crypto.subtle.digest("SHA-256", secret)) !== game.commitment) return unfair;
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", secret, hmac, false, ["sign"]);
  const rolls = thrownDice(await host.read(`/api/games/${game.id}/record`));
  for (const [number, thrown] of rolls.entries()) {
    const due = await facesFor(key, `${game.salt ?? ""}:${number}`, thrown.length);
    if (due.sort().join() !== thrown.sort().join()) return unfair;
  }

  const checked = ngettext(
    "This browser has checked {count} roll, and it was not changed.",
    "This browser has checked all {count} rolls, and none was changed.",
    rolls.length,
  );
  const isMixedIn = seen.salt && game.salt?.split("-").includes(seen.salt);
  return {
    fair: true,
    text: isMixedIn ? `${checked} ${_("It also helped to shuffle the dice.")}` : checked,
  };
}

/**
 * The faces that each roll of a record threw, without those that were kept.
 * @param {string} record
 */
function thrownDice(record) {
  const turns = record.split("\n").filter((line) => /^[1-6]/.test(line));
  const rolls = turns.join("\n").matchAll(/(?:keep (\w+) )?\b([1-6]{5,6})\b/g);
  return [...rolls].map(([, kept = "", dice]) =>
    [...[...kept].reduce((rest, face) => rest.replace(face, ""), dice)].map(Number),
  );
}

/**
 * @param {CryptoKey} key
 * @param {string} roll
 * @param {number} count
 */
async function facesFor(key, roll, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const message = new TextEncoder().encode(`${roll}:${block}`);
    const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
    faces.push(...digest.filter((byte) => byte < FAIR_BYTES).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, count);
}
