// The settings in the menu, and the tutor's switch, which is for this game only.

import { find, reveal } from "../../shared/dom.js";
import { changeSettings, settingsFields } from "../../shared/settings.js";
import { memorise } from "../core/memory.js";

/** @param {import("../core/table.js").Table} table */
export function offerSettings({ root, host, game_id, state, update, onUpdate, onChange }) {
  const show = settingsFields(root, (change) => {
    update({ settings: changeSettings(change, state.settings) });
  });
  // Not at every update, which would wipe a number that is being typed.
  onChange(
    () => state.settings,
    () => show(state.settings),
  );
  show(state.settings);

  const tutor = find("[name=tutor]", HTMLInputElement, root);
  /** @param {boolean} isOn */
  function switchTutor(isOn) {
    memorise(game_id, { tutor: isOn });
    update({ tutor: isOn });
  }
  tutor.addEventListener("change", () => switchTutor(tutor.checked));
  // A tutored game begins with a roll, like any other. No link takes the rank from one under way.
  const { hash, pathname } = host.address();
  if (hash === "#tutor" && !state.game.last) {
    switchTutor(true);
    host.rename(`${pathname}#roll`);
  }
  onUpdate(({ game }) => {
    tutor.checked = state.tutor;
    reveal("#tutor-points", state.tutor, root);
    reveal("#tutor-settings", game.hints && game.coach.available, root);
  });
}
