// Drills: one position after another. Only the first answer to each counts.

import { find, findAll, write } from "../shared/dom.js";
import { RequestFailed, request } from "../shared/host.js";
import { recall, remember } from "../shared/storage.js";
import { _ } from "../shared/text.js";
import { bringBoardIntoView, onShown, show, takeTaps } from "./board.js";
import { Progress } from "./drill-progress.js";
import { attempt, notify } from "./feedback.js";

const RETRY_MS = 700;
/** A sheet on which so many of the bot's batches have no trap is too simple for drills. */
const EMPTY_BATCHES = 3;

const rules_id = find("#board", HTMLElement).dataset.rules ?? "";
const next = find("#next-drill", HTMLElement);
const progress = new Progress(rules_id);
/** @type {Map<number, string[]>} */
const batches = new Map();
/** Those that were shown on this visit, and not answered. @type {Set<string>} */
const skipped = new Set();
/** @type {{right: number, answered: number}} */
const tally = recall(`tally.${rules_id}`, "tab") ?? { right: 0, answered: 0 };
let wasRepeat = false;

const asked = () => new URLSearchParams(location.search);
let isAnswered = asked().has("move") && !document.querySelector("#coach .problem");

/** @param {number} batch */
async function positionsIn(batch) {
  while (!batches.has(batch)) {
    try {
      const { positions } = await request("GET /api/drills/{rules_id}/{batch}", { rules_id, batch });
      batches.set(batch, positions);
    } catch (error) {
      if (!(error instanceof RequestFailed && error.code === "coach-not-ready")) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  return batches.get(batch) ?? [];
}

/** Those that are due again take turns with new ones. */
async function choose() {
  const due = progress.due().find(({ position }) => !skipped.has(position));
  wasRepeat = Boolean(due) && !wasRepeat;
  return wasRepeat ? due : ((await chooseNew()) ?? due);
}

/** The player's own come first, and then the bots'. */
async function chooseNew() {
  const isNew = (/** @type {string} */ at) => !progress.knows(at) && !skipped.has(at);
  const own = (await positionsIn(0)).find(isNew);
  if (own) return { position: own, own: true };
  for (let batch = progress.batch(), empty = 0; empty < EMPTY_BATCHES; batch++) {
    const positions = await positionsIn(batch);
    const position = positions.find(isNew);
    if (position) {
      progress.reach(batch);
      return { position, own: false };
    }
    if (!positions.length) empty++;
  }
  return null;
}

async function goOn() {
  const shown = asked().get("position");
  if (shown && !isAnswered) skipped.add(shown);
  const drill = await choose();
  if (!drill) {
    const none = _("This sheet has no clear mistakes to practise.");
    return shown ? notify(none) : write("#coach", none);
  }
  await show({ rules: rules_id, position: drill.position, own: String(drill.own), move: null });
  isAnswered &&= asked().has("move");
  draw();
  if (shown) bringBoardIntoView();
}

function draw() {
  const [verdict] = findAll("[data-right]", HTMLElement);
  const isRight = verdict?.dataset.right === "true";
  if (verdict && !isAnswered) {
    isAnswered = true;
    progress.answer(asked().get("position") ?? "", asked().get("own") === "true", isRight);
    tally.answered++;
    tally.right += Number(isRight);
    remember(`tally.${rules_id}`, tally, "tab");
  }
  next.textContent = isAnswered ? _("Next") : _("Skip");
  next.classList.toggle("primary", isAnswered);
  const lines = [
    tally.answered ? _("Right: {right} of {answered}.", tally) : "",
    progress.missed() ? _("To come back: {count}.", { count: progress.missed() }) : "",
  ];
  write("#tally", lines.join(" ").trim());
}

takeTaps((move) => show({ move }));
onShown(draw);
next.addEventListener("click", () => attempt(next, goOn));
if (!asked().has("position")) attempt(next, goOn);
