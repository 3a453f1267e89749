// Back closes a dialog before it leaves a page. Each open dialog is one step in the tab's history,
// which is taken back when the dialog is closed in any other way, and before the page is left.
// A <details> with `data-step` counts as one too.

import { findAll } from "../dom.js";
import { after } from "../timers.js";

/** A browser may ignore a page that moves in its history too often. */
const PATIENCE_MS = 5000;
const OPEN = "dialog[open], [data-step][open]";

/** @param {HTMLElement} it */
const close = (it) => (it instanceof HTMLDialogElement ? it.close() : it.removeAttribute("open"));

/**
 * Whether the tab is at one of this screen's steps, or where they began.
 * @param {HTMLElement} root
 */
export const isAmongSteps = ({ dataset }) =>
  Boolean(dataset.steps && history.state?.steps === dataset.steps);

/** @returns {number} */
const stepsTaken = () => history.state?.dialogs ?? 0;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function stepsForDialogs(root, signal) {
  // A server mounts the offer of its offline game beside the screen, whose steps these are.
  if ("steps" in root.dataset) return { withoutSteps: (/** @type {() => void} */ go) => go() };
  /** @type {HTMLElement[]} The one on top comes last. */
  let open = [];
  /** @type {(() => void)[]} */
  const waiting = [];
  let isReturning = false;
  let address = location.href;

  function keepInStep() {
    const now = findAll(OPEN, HTMLElement, root);
    open = [...new Set([...open, ...now])].filter((dialog) => now.includes(dialog));
    if (isReturning) return;
    if (stepsTaken() > open.length) {
      isReturning = true;
      return history.go(open.length - stepsTaken());
    }
    for (let step = stepsTaken(); step < open.length; step++) {
      if (!step) begin();
      history.pushState({ steps: root.dataset.steps, dialogs: step + 1 }, "");
    }
    goOn();
  }

  function begin() {
    address = location.href;
    root.dataset.steps = String(Math.random());
    history.replaceState({ steps: root.dataset.steps }, "");
  }

  function goOn() {
    isReturning = false;
    for (const work of waiting.splice(0)) work();
  }

  function onReturn() {
    const isOwnDoing = isReturning;
    isReturning = false;
    if (!isAmongSteps(root)) return;
    // The screen may have been renamed at a later step.
    if (location.href !== address) history.replaceState(history.state, "", address);
    if (!isOwnDoing) open.slice(stepsTaken()).forEach(close);
    keepInStep();
  }

  /** @param {() => void} leave Done once no dialog is open, and no step is left. */
  function withoutSteps(leave) {
    findAll(OPEN, HTMLElement, root).forEach(close);
    waiting.push(leave);
    after(PATIENCE_MS, signal, () => waiting.length && goOn());
    keepInStep();
  }

  /**
   * @param {Event} event One that would leave the page.
   * @param {() => void} repeat
   */
  function holdBack(event, repeat) {
    if (event.defaultPrevented || !(isReturning || open.length)) return;
    event.preventDefault();
    withoutSteps(repeat);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    const link = target instanceof Element && target.closest("a[href]:not([download], [target])");
    if (!(link instanceof HTMLElement) || ctrlKey || metaKey || shiftKey) return;
    holdBack(event, () => link.click());
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || form.method === "dialog") return;
    holdBack(event, () => form.requestSubmit(submitter));
  }

  const observer = new MutationObserver(keepInStep);
  observer.observe(root, { subtree: true, attributeFilter: ["open"] });
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("popstate", onReturn, { signal });
  // The document hears after the screen's own listeners, and before the site's shell.
  document.addEventListener("click", onClick, { signal });
  document.addEventListener("submit", onSubmit, { signal });
  // A page that is loaded again has lost its dialogs, but not their steps.
  root.dataset.steps = history.state?.steps ?? "";
  keepInStep();

  return { withoutSteps, renamed: () => void (address = location.href) };
}
