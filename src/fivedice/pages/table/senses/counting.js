// Sums count up. An element's text is exact at once, and a strip of the figures on the way slides
// over it (paper.css), so that no frame needs a script or a layout.

import { figure } from "../../shared/text.js";
import { isStill } from "./motion.js";

const MOST_STEPS = 12;

/**
 * Write `value`, and count up to it if it has grown since it was last written for the same owner.
 * @param {HTMLElement} element
 * @param {number} value
 * @param {number} [owner] The seat, for an element that shows one player's sum and then another's.
 */
export function countTo(element, value, owner = 0) {
  const { dataset } = element;
  if (dataset.counted === `${owner} ${value}`) return;
  const [lastOwner, from] = (dataset.counted ?? "").split(" ").map(Number);
  dataset.counted = `${owner} ${value}`;
  element.textContent = figure(value);
  delete dataset.counting;
  const hasGrown = owner === lastOwner && value > from;
  if (!hasGrown || document.hidden || isStill()) return;

  const steps = Math.min(value - from, MOST_STEPS);
  const way = Array.from({ length: steps }, (_, at) => from + ((value - from) * at) / steps);
  dataset.counting = way.map(Math.round).join("\n").replaceAll("-", "−");
  element.style.setProperty("--steps", String(steps));
  element.onanimationend = () => delete dataset.counting;
}
