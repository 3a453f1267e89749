// Which drills this browser has answered, and when each is due again.
//
// One that is right the first time is done. A missed one comes back after a few others, and once
// more a day after it was put right.

import { recall, remember } from "../shared/storage.js";

const OTHERS_BETWEEN = 3;
const DAY_MS = 20 * 60 * 60 * 1000;
const MOST_KEPT = 400;

/**
 * @typedef {object} Answered
 * @property {string} position
 * @property {boolean} own
 * @property {"missed" | "mended" | "done"} state
 * @property {number} count How many answers there had been, with this one.
 * @property {number} time
 */

/** @typedef {{count: number, batch: number, answers: Answered[]}} Saved */

export class Progress {
  /** @param {string} rulesId */
  constructor(rulesId) {
    this.key = `drills.${rulesId}`;
    /** It serves while storage is blocked. @type {Saved} */
    this.latest = { count: 0, batch: 1, answers: [] };
  }

  /** @returns {Saved} Read each time, since another tab may have gone on. */
  saved() {
    const stored = recall(this.key);
    return stored?.count >= this.latest.count ? stored : this.latest;
  }

  /** @param {Partial<Saved>} change */
  save(change) {
    remember(this.key, (this.latest = { ...this.saved(), ...change }));
  }

  batch() {
    return this.saved().batch;
  }

  /** @param {number} batch The first of the bots' that still has new positions. */
  reach(batch) {
    this.save({ batch });
  }

  /** @param {string} position */
  knows(position) {
    return this.saved().answers.some((each) => each.position === position);
  }

  missed() {
    return this.saved().answers.filter(({ state }) => state === "missed").length;
  }

  /** Longest waiting first. */
  due() {
    const { count, answers } = this.saved();
    return answers.filter((each) => {
      const isOld = Date.now() - each.time >= DAY_MS;
      if (each.state === "missed") return isOld || count - each.count >= OTHERS_BETWEEN;
      return each.state === "mended" && isOld;
    });
  }

  /**
   * @param {string} position
   * @param {boolean} own
   * @param {boolean} isRight
   */
  answer(position, own, isRight) {
    const { count, answers } = this.saved();
    const before = answers.find((each) => each.position === position);
    const state = !isRight ? "missed" : before?.state === "missed" ? "mended" : "done";
    const others = answers.filter((each) => each !== before);
    const oldest = others.findIndex((each) => each.state === "done" && !each.own);
    if (others.length >= MOST_KEPT) others.splice(Math.max(oldest, 0), 1);
    /** @type {Answered} */
    const latest = { position, own, state, count: count + 1, time: Date.now() };
    this.save({ count: count + 1, answers: [...others, latest] });
  }
}
