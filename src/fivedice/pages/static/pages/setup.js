// The set-up form: the options follow who is playing and on what, and the tab remembers it all.

/** @import { NewGameBody } from "../shared/host-types.js" */

import { find, findAll, onClick, reveal, write } from "../shared/dom.js";
import { request, UNDO_SECONDS } from "../shared/host.js";
import { go, onSubmit } from "./feedback.js";
import { recallDraft, rememberDraft } from "./setup-draft.js";
import { countPeople, keptSeats, restoreSeats, seatRequests, showSeats } from "./setup-seats.js";

const form = find("#setup", HTMLFormElement);
const sheetChoice = find("[name=rules]", HTMLSelectElement);
const clock = find("[name=clock]", HTMLSelectElement);
const pad = find("[name=pad]", HTMLInputElement);
const hints = find("[name=hints]", HTMLInputElement);
const earlyBonus = find("[name=early-bonus]", HTMLInputElement);
const noNegative = find("[name=no-negative]", HTMLInputElement);
const switches = findAll("[role=switch]", HTMLInputElement, form);
const disputedBonus = Number(form.dataset.disputedBonus);

const sheet = () => sheetChoice.selectedOptions[0].dataset;
const haveCompany = () => !pad.checked && countPeople() > 1;

function showSheet() {
  const { summary = "", bonusAt, negative, form: address = "" } = sheet();
  write("#summary", summary);
  find("#read-rules", HTMLAnchorElement).href = `/rules/${sheetChoice.value}`;
  find("#change-rules", HTMLAnchorElement).href = address;
  reveal("#customs", negative !== undefined);
  reveal(".switch:has([name=early-bonus])", bonusAt !== undefined);
  earlyBonus.checked = Number(bonusAt) === disputedBonus;
  noNegative.checked = negative === "false";
}

function showPlayers() {
  showSeats();
  reveal("#company", haveCompany());
}

/** The two switches, where they differ from the chosen sheet. */
function houseRules() {
  const { bonusAt, negative } = sheet();
  const wantedBonus = earlyBonus.checked ? disputedBonus : disputedBonus + 1;
  return {
    ...(bonusAt && Number(bonusAt) !== wantedBonus && { "bonus.at": wantedBonus }),
    ...(negative === String(noNegative.checked) && { negative_product: !noNegative.checked }),
  };
}

/** @param {"start" | "rules"} [leftFor] */
function keepDraft(leftFor) {
  const draft = {
    search: location.search,
    leftFor,
    rules: sheetChoice.value,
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
  if (isSamePage && [...sheetChoice.options].some(({ value }) => value === draft.rules)) {
    sheetChoice.value = draft.rules;
  }
  showSheet();
  if (isSamePage || (draft && draft.leftFor !== "start" && !against)) {
    restoreSeats(draft.seats);
    clock.value = draft.clock;
    for (const each of isSamePage ? switches : [hints]) each.checked = draft.on.includes(each.name);
    if (draft.leftFor === "rules") pad.checked ||= draft.on.includes(pad.name);
  } else if (against) {
    restoreSeats([{ kind: "me" }, { kind: against }]);
  }
  showPlayers();
  if (draft?.leftFor === "rules") keepDraft(); // That errand is over.
}

onSubmit("#setup", async () => {
  /** @type {NewGameBody} */
  const body = {
    rules: sheetChoice.value,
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

form.addEventListener("input", ({ target }) => {
  if (target === sheetChoice) showSheet();
  showPlayers();
  keepDraft();
});
onClick("#read-rules, #change-rules", () => keepDraft("rules"));
restoreDraft();
