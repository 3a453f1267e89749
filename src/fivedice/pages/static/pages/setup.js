// The set-up form: the options follow who is playing and on what, and the tab remembers it all.

/** @import { NewGameBody } from "../shared/host-types.js" */

import { find, findAll, onClick, reveal } from "../shared/dom.js";
import { request, UNDO_SECONDS } from "../shared/host.js";
import { go, onSubmit } from "./feedback.js";
import { recallDraft, rememberDraft } from "./setup-draft.js";
import {
  countPeople,
  keptSeats,
  restoreSeats,
  seatAtLeast,
  seatRequests,
  showSeats,
} from "./setup-seats.js";
import { chooseSheet, chosenSheet, houseRules, onSheetChosen } from "./setup-sheet.js";

const form = find("#setup", HTMLFormElement);
const clock = find("[name=clock]", HTMLSelectElement);
const pad = find("[name=pad]", HTMLInputElement);
const hints = find("[name=hints]", HTMLInputElement);
const pairs = find("[name=pairs]", HTMLInputElement);
const switches = findAll("[role=switch]", HTMLInputElement, form);
const inTwoPairs = Number(form.dataset.inTwoPairs);

const haveCompany = () => !pad.checked && countPeople() > 1;

function showPlayers() {
  showSeats();
  reveal("#company", haveCompany());
  reveal("#in-pairs", pairs.checked || seatRequests().length === inTwoPairs);
}

function seatPairs() {
  if (pairs.checked) seatAtLeast(inTwoPairs);
}

/** @param {"start" | "rules"} [leftFor] */
function keepDraft(leftFor) {
  const draft = {
    search: location.search,
    leftFor,
    rules: chosenSheet(),
    clock: clock.value,
    on: switches.filter((each) => each.checked).map((each) => each.name),
    seats: keptSeats(),
  };
  rememberDraft(draft);
}

/** At another address, such as after making a sheet, the sheet's own switches don't return. */
function restoreDraft() {
  const draft = recallDraft();
  const { against } = form.dataset;
  const isSamePage = draft?.search === location.search;
  chooseSheet(isSamePage ? draft.rules : undefined);
  if (isSamePage || (draft && draft.leftFor !== "start" && !against)) {
    restoreSeats(draft.seats);
    clock.value = draft.clock;
    for (const each of isSamePage ? switches : [hints]) each.checked = draft.on.includes(each.name);
    if (draft.leftFor === "rules") pad.checked ||= draft.on.includes(pad.name);
  } else if (against) {
    restoreSeats([{ kind: "me" }, { kind: against }]);
  }
  if (!isSamePage) seatPairs();
  showPlayers();
  if (draft?.leftFor === "rules") keepDraft(); // That errand is over.
}

onSubmit("#setup", async () => {
  /** @type {NewGameBody} */
  const body = {
    rules: chosenSheet(),
    set: houseRules(),
    mode: pad.checked ? "pad" : "dice",
    players: seatRequests(),
    undo_seconds: UNDO_SECONDS,
    ...(haveCompany() && { hints: hints.checked, clock: Number(clock.value) || null }),
  };
  const game = await request("POST /api/games", { body });
  keepDraft("start");
  await go(`/games/${game.id}`);
});

function changed() {
  showPlayers();
  keepDraft();
}

form.addEventListener("input", changed);
onSheetChosen(() => {
  seatPairs();
  changed();
});
onClick("#read-rules, #change-rules", () => keepDraft("rules"));
restoreDraft();
