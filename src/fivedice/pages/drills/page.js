// Drills: one position after another. Only the first answer to each counts.

import { find, findAll, reveal, write } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { RequestFailed } from "../shared/host/host.js";
import { recall, remember } from "../shared/storage.js";
import { queryWith, showDiagram, takeTaps } from "../shared/studying/diagram.js";
import { DOUBLE_TAP_MS } from "../shared/taps.js";
import { _, ngettext } from "../shared/text.js";
import { after, pause } from "../shared/timers.js";

const RETRY_MS = 700;
const MOST_SKIPPED = 200;

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const page = mountFrame(root, { host, signal });
  const diagram = find("#diagram", HTMLElement, root);
  const next = find("#next-drill", HTMLElement, root);
  const rules_id = diagram.dataset.rules ?? "";
  const asked = () => host.address().searchParams;
  const habit = asked().get("habit") ?? "";
  const tallyKey = `tally.${rules_id}.${habit}`;
  /** Those that were shown on this visit, and not answered. @type {string[]} */
  const skipped = [];
  /** @type {{right: number, answered: number}} */
  const tally = recall(tallyKey, "tab") ?? { right: 0, answered: 0 };
  let missed = Number(diagram.dataset.missed);
  let isARound = false;
  let wasRepeat = false;
  let hasJustMissed = false;
  let isAnswered = asked().has("move") && !root.querySelector("#coach .problem");
  /** The next drill depends on it. */
  let noting = Promise.resolve();

  async function choose() {
    await noting;
    const body = { skipped: skipped.slice(-MOST_SKIPPED), after_a_repeat: wasRepeat, habit };
    for (;;) {
      try {
        return await host.request("POST /api/drills/{rules_id}/next", { rules_id, body });
      } catch (error) {
        if (!(error instanceof RequestFailed && error.code === "coach-not-ready")) throw error;
        await pause(RETRY_MS, signal);
      }
    }
  }

  const goOn = () => page.attempt(next, showNext);

  async function showNext() {
    const shown = asked().get("position");
    if (shown && !isAnswered) skipped.push(shown);
    const chosen = await page.orShowFailure(choose(), goOn);
    if (!chosen) return;
    next.hidden = Boolean(habit) && !chosen.drill;
    if (next.hidden) {
      await page.refresh(queryWith(page, { position: null, own: null, move: null, over: "true" }));
      return;
    }
    if (!chosen.drill) {
      const none = _("No drills here: this sheet has no real traps.");
      return shown ? page.notify(none) : write("#coach", none, root);
    }
    const { position, own, is_a_repeat } = chosen.drill;
    wasRepeat = is_a_repeat;
    const drill = { rules: rules_id, position, own: `${own}`, move: null, over: null };
    await page.refresh(queryWith(page, drill));
    if (!shown) return;
    showDiagram();
    // Next has just become Skip. However long that took, a tap on its way was meant for Next.
    next.ariaDisabled = "true";
    after(DOUBLE_TAP_MS, signal, () => (next.ariaDisabled = null));
  }

  /** @param {boolean} right */
  async function note(right) {
    hasJustMissed = !right;
    tally.answered++;
    tally.right += Number(right);
    remember(tallyKey, tally, "tab");
    const position = asked().get("position") ?? "";
    const body = { position, own: asked().get("own") === "true", right, habit };
    try {
      const noted = await host.request("POST /api/drills/{rules_id}/answers", { rules_id, body });
      ({ missed, is_a_round: isARound } = noted);
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      hasJustMissed = false;
      skipped.push(position);
      page.notify(error.message);
    }
    follow();
  }

  function follow() {
    const [verdict] = findAll("[data-right]", HTMLElement, diagram);
    if (verdict && !isAnswered) noting = note(verdict.dataset.right === "true");
    isAnswered = asked().has("move") && (isAnswered || Boolean(verdict));
    next.textContent = isAnswered ? _("Next") : _("Skip");
    next.classList.toggle("primary", isAnswered);
    hasJustMissed &&= isAnswered;
    write("#tally", progress(), root);
    for (const done of findAll("#round-done", HTMLElement, root)) {
      done.hidden = !isAnswered || !isARound;
      reveal("#tally", done.hidden, root);
    }
  }

  function progress() {
    if (hasJustMissed) return _("We'll try that one again soon.");
    if (tally.right) return _("{right} out of {answered} so far.", tally);
    if (!missed) return "";
    return ngettext("We'll come back to {count} drill.", "We'll come back to {count} drills.", missed);
  }

  // While the next drill is on its way, a tap would bring this one back.
  takeTaps(page, async (move) => !next.ariaBusy && page.refresh(queryWith(page, { move })));
  page.onDrawn(follow);
  next.addEventListener("click", () => next.ariaDisabled || goOn());
  if (!asked().has("position")) goOn();
}
