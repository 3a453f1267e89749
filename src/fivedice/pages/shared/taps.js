// What is under a finger can change between the two halves of a double tap. The second half must
// not land on it.

import { recall, remember } from "./storage.js";

export const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;

/**
 * @param {HTMLElement} root
 * @param {() => unknown} scene What a tap would act on, as something that `===` can compare.
 */
export function guardAgainstDoubleTaps(root, scene) {
  let isFinger = false;
  /** @type {{ scene?: unknown, time: number, x: number, y: number }} It may be the last page's. */
  let last = recall("tap", "tab") ?? { time: 0, x: 0, y: 0 };
  root.addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"), true);

  /** @param {MouseEvent} event */
  function guard(event) {
    const { clientX: x, clientY: y, detail } = event;
    if (!detail) return;
    const time = performance.timeOrigin + event.timeStamp;
    // Safari counts no taps, so a finger goes by time and place.
    const isNear =
      Math.abs(time - last.time) < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (scene() !== last.scene && (isFinger ? isNear : detail > 1)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { scene: scene(), time, x, y };
      remember("tap", { time, x, y }, "tab");
    }
  }
  root.addEventListener("click", guard, true);
}

/**
 * For buttons that step on. Two quick taps are one step, as are two that the host has not answered
 * in between. A third shows that all of them were meant, and makes up for the second.
 * @returns {(button: Element, tap: MouseEvent, isWaiting: boolean) => number} The steps to make.
 */
export function countingTaps() {
  /** @type {{ button?: Element, time: number, run: number }} */
  let last = { time: 0, run: 0 };
  return (button, { detail, timeStamp: time }, isWaiting) => {
    const isSoon = isWaiting || time - last.time < DOUBLE_TAP_MS;
    const goesOn = detail && button === last.button && isSoon;
    last = { button, time, run: goesOn ? last.run + 1 : 0 };
    return [1, 0, 2][last.run] ?? 1;
  };
}
