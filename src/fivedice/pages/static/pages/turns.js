// Stepping through a game, by the buttons, the slider or the arrow keys.

import { findAll } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { _ } from "../shared/text.js";
import { notify } from "./feedback.js";
import { adopt, fetchPage } from "./refresh.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {HTMLInputElement} slider */
function stepWith(slider) {
  let shown = slider.value;
  let loading = false;

  // One request at a time: a dragged slider skips the turns that it passes meanwhile.
  async function catchUp() {
    if (loading) return;
    loading = true;
    while (shown !== slider.value) {
      const wanted = slider.value;
      const page = await fetchPage(`?turn=${wanted}`);
      if (page) show(page, wanted);
      else giveUp();
    }
    loading = false;
  }

  /**
   * @param {Document} page
   * @param {string} turn
   */
  function show(page, turn) {
    shown = turn;
    adopt(page);
    history.replaceState(null, "", `?turn=${turn}`);
    remember(location.pathname, turn, "tab");
    bringCellIntoView();
  }

  function giveUp() {
    slider.value = shown;
    notify(_("The server can't be reached. Try again in a moment."));
  }

  /** @param {number} turns */
  function step(turns) {
    slider.valueAsNumber += turns;
    catchUp();
  }

  if (location.search) remember(location.pathname, shown, "tab");
  else slider.value = recall(location.pathname, "tab") ?? shown;
  catchUp();

  slider.addEventListener("input", catchUp);
  for (const button of findAll("[data-step]", HTMLElement)) {
    button.addEventListener("click", () => step(Number(button.dataset.step)));
  }
  document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    const usesArrows = target instanceof Element && target.matches("input, .sheet-scroll");
    if (key in STEPS && !usesArrows && !altKey && !metaKey) step(STEPS[key]);
  });
}

/** A sheet too wide for the screen slides to the cell that was written. */
function bringCellIntoView() {
  const [cell] = findAll(".marked", HTMLElement);
  const sheet = cell?.closest(".sheet-scroll");
  if (sheet) sheet.scrollLeft = cell.offsetLeft - sheet.clientWidth / 2;
}

findAll("#turn", HTMLInputElement).forEach(stepWith);
bringCellIntoView();
