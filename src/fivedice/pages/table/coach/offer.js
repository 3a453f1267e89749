// Offers the tutor once, between two early turns. Playing on means no.

import { find, onClick } from "../../shared/dom.js";
import { noteLearned, wasLearned } from "../core/memory.js";
import { switchTutor } from "./tutor.js";

const LAST_TURN = 3;

/** @param {import("../core/table.js").Table} table */
export function offerTutor(table) {
  const { root, game_id, onUpdate } = table;
  const offer = find("#tutor-offer", HTMLElement, root);
  const sound = find("#sound-offer", HTMLElement, root);
  let isMade = wasLearned(game_id, "offered.tutor");

  function withdraw() {
    if (offer.contains(document.activeElement)) find("#tray .undo", HTMLElement, root).focus();
    offer.hidden = true;
  }

  onClick("[value=yes]", () => switchTutor(table, true), offer);
  onClick("[value=no]", withdraw, offer);
  /** @type {number | undefined} One question at a time, and the next only after a turn. */
  let turnsAtSound;
  onUpdate(({ game: { my_turn, dice, players, turn }, tutor, pending }) => {
    const turns = Object.keys(players[turn].cells).length;
    if (!sound.hidden) turnsAtSound = turns;
    const isPause = my_turn && !dice.length && !pending;
    if (!isPause || tutor) withdraw();
    const isDue = isPause && turns > 0 && turns <= LAST_TURN && turns !== turnsAtSound;
    if (isMade || !(isDue || tutor)) return;
    isMade = true;
    offer.hidden = tutor; // Whoever has found the tutor needs no offer.
    noteLearned(table, "offered.tutor");
  });
}
