// A page can be drawn between the two halves of a double tap. The second must not land on it.

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;

export function guardAgainstDoubleTaps() {
  let isFinger = false;
  let last = { body: document.body, time: 0, x: 0, y: 0 };
  addEventListener("pointerdown", ({ pointerType }) => (isFinger = pointerType !== "mouse"), true);

  /** @param {MouseEvent} event */
  function guard(event) {
    const { timeStamp: time, clientX: x, clientY: y, detail } = event;
    if (!detail) return;
    // Safari counts no taps, so there it goes by time and place.
    const isNear =
      time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (document.body !== last.body && (detail > 1 || (isFinger && isNear))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { body: document.body, time, x, y };
    }
  }
  addEventListener("click", guard, true);
}
