// Offers sound and vibration once, between two turns of the first game. Playing on means no.

import { find, onClick } from "../../shared/dom.js";
import { changeSettings } from "../../shared/settings.js";

/** @param {import("../core/table.js").Table} table */
export function offerSound({ root, state, update, onUpdate, onChange }) {
  const offer = find("#sound-offer", HTMLElement, root);

  /** @param {Partial<typeof state.settings>} choice */
  function answer(choice) {
    if (offer.contains(document.activeElement)) find("#tray .undo", HTMLElement, root).focus();
    update({ settings: changeSettings({ ...choice, offeredSound: true }, state.settings) });
  }

  onClick("[value=yes]", () => answer({ sound: true, vibration: true }), offer);
  onClick("[value=no]", () => answer({}), offer);
  onChange(
    ({ pending }) => pending,
    (move) => move && !offer.hidden && answer({}),
  );
  onUpdate(({ game: { my_turn, dice, players, turn }, settings }) => {
    const hasPlayed = Object.keys(players[turn].cells).length > 0;
    const isOpen = !(settings.offeredSound || settings.sound || settings.vibration);
    offer.hidden = !(isOpen && my_turn && hasPlayed && !dice.length);
  });
}
