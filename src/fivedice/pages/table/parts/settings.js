// The settings in the menu, and the tutor's switches, which are for this game only.

import { findAll, reveal } from "../../shared/dom.js";
import { changeSettings, settingsFields } from "../../shared/settings.js";
import { loadTutor, switchTutor } from "../coach/tutor.js";

/** @param {import("../core/table.js").Table} table */
export function offerSettings(table) {
  const { root, host, state, update, onUpdate, onChange } = table;
  const show = settingsFields(root, (change) => {
    update({ settings: changeSettings(change, state.settings) });
  });
  // Not at every update, which would wipe a number that is being typed.
  onChange(
    () => state.settings,
    () => show(state.settings),
  );
  show(state.settings);

  const switches = findAll("[name=tutor], [data-tutor]", HTMLInputElement, root);
  for (const it of switches) it.addEventListener("change", () => switchTutor(table, it.checked));
  if (root.querySelector("#tutor-offer")) {
    import("../coach/offer.js").then(({ offerTutor }) => offerTutor(table), () => {});
  }
  // A tutored game begins with a roll, like any other. No link takes the rank from one under way.
  const { hash, pathname } = host.address();
  if (hash === "#tutor" && !state.game.last) {
    switchTutor(table, true);
    host.rename(`${pathname}#roll`);
  }
  onUpdate(({ game }) => {
    if (state.tutor) loadTutor(); // Before a move has to wait for it.
    for (const it of switches) it.checked = state.tutor;
    reveal("#tutor-points", state.tutor, root);
    reveal("#tutor-settings", game.hints && game.coach.available, root);
  });
}
