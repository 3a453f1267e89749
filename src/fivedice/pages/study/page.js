// The study page: stepping through a game, and trying moves.

import { find, findAll } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { recall, remember } from "../shared/storage.js";
import { queryWith, showDiagram, takeTaps } from "../shared/studying/diagram.js";
import { countingTaps } from "../shared/taps.js";

/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, given) {
  const page = mountFrame(root, given);
  if (root.querySelector("#diagram")) stepThrough(page);
}

/** @param {import("../shared/frame/page.js").Page} page */
function stepThrough(page) {
  const { root, host, signal, on, onPress } = page;
  const diagram = find("#diagram", HTMLElement, root);
  const slider = find("#step", HTMLInputElement, root);
  const memory = `study.${find(".stepper", HTMLElement, root).dataset.game}`;
  let underWay = 0;

  /** @param {string | null} move */
  const show = (move) =>
    page.refresh(queryWith(page, { step: slider.value, turn: null, move }), diagram);

  /** @param {number} step */
  async function goTo(step) {
    slider.valueAsNumber = step;
    underWay++;
    await show(null);
    if (--underWay) return;
    follow();
    showDiagram();
  }

  function follow() {
    if (underWay) return;
    slider.value = find("[data-number]", HTMLElement, diagram).dataset.number ?? "";
    if (host.address().searchParams.has("step")) remember(memory, slider.value, "tab");
  }

  takeTaps(page, show);
  page.onDrawn(follow);
  // The way back from a practice game has no step in it.
  const left = /^(\?goal=\d+)?$/.test(host.address().search) && recall(memory, "tab");
  if (left) goTo(Number(left));

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  onPress("[data-step]", ({ dataset }) => goTo(Number(dataset.step)));
  on("click", "[data-path]", () => remember(memory, slider.value, "tab"));

  /** @param {number} from After the last mistake comes the first again. */
  function nextMistake(from) {
    const listed = findAll(".mistake [data-step]", HTMLElement, root);
    const mistakes = listed.map(({ dataset }) => Number(dataset.step));
    const later = mistakes.filter((step) => step > from);
    return Math.min(...(later.length ? later : mistakes));
  }

  const stepsAskedBy = countingTaps();
  on("click", ".stepper button", (button, event) => {
    const { by } = button.dataset;
    const steps = stepsAskedBy(button, event, underWay > 0);
    let step = slider.valueAsNumber;
    for (let made = 0; made < steps; made++) step = by ? step + Number(by) : nextMistake(step);
    if (steps) goTo(step);
  });

  /** @param {KeyboardEvent} event */
  function takeKey({ key, target, altKey, metaKey }) {
    const usesArrows = target instanceof Element && target.matches("input, .sheet-scroll");
    if (key in KEYS && !usesArrows && !altKey && !metaKey) goTo(slider.valueAsNumber + KEYS[key]);
  }
  addEventListener("keydown", takeKey, { signal });
}
