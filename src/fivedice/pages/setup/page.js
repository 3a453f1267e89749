// The set-up form: the options follow who is playing and on what, and the tab remembers it all.

/** @import { NewGameBody } from "../shared/host/host-types.js" */

import { find, findAll, onClick, reveal, write } from "../shared/dom.js";
import { mount as mountFrame } from "../shared/frame/page.js";
import { _ } from "../shared/text.js";
import { today } from "../table/pad/dates.js";
import { recallDraft, rememberDraft } from "./draft.js";
import { seatsIn } from "./seats.js";
import { sheetIn } from "./sheet.js";

/** @type {import("../shared/host/host.js").Mount} */
export function mount(root, { host, signal }) {
  const { onSubmit } = mountFrame(root, { host, signal });
  const { search, searchParams } = host.address();
  const form = find("#setup", HTMLFormElement, root);
  const sheet = sheetIn(form, searchParams);
  const seats = seatsIn(form, sheet.suggestedBot);
  const clock = find("[name=clock]", HTMLSelectElement, form);
  const pad = find("[name=pad]", HTMLInputElement, form);
  const date = find("[name=date]", HTMLInputElement, form);
  const hints = find("[name=hints]", HTMLInputElement, form);
  const pairs = find("[name=pairs]", HTMLInputElement, form);
  const inPairs = find("#in-pairs", HTMLElement, form);
  const switches = findAll("[role=switch]", HTMLInputElement, form);
  const inTwoPairs = Number(form.dataset.inTwoPairs);

  const haveCompany = () => !pad.checked && seats.countPeople() > 1;

  function troubleWithPairs() {
    const count = seats.requests().length;
    const isWrong = pairs.checked && count !== inTwoPairs;
    return isWrong ? _("Play in pairs needs four players, not {count}.", { count }) : "";
  }

  function show() {
    sheet.show();
    seats.show();
    write("h1", pad.checked ? _("Score pad") : _("New game"), root);
    write(".problem", troubleWithPairs(), form);
    reveal("#played-on", pad.checked, form);
    Object.assign(date, { max: today(), disabled: !pad.checked });
    reveal("#company", haveCompany(), form);
    reveal("#in-pairs", pairs.checked || seats.requests().length === inTwoPairs, form);
  }

  /** Four who have sat down in pairs still are on another sheet. */
  function seatPairs() {
    if (sheet.isForPairs() && pairs.checked) return seats.fill(inTwoPairs);
    seats.dropFillers();
    pairs.checked &&= seats.requests().length === inTwoPairs;
  }

  /** @param {"start" | "rules"} [leftFor] */
  function keepDraft(leftFor) {
    const draft = {
      search,
      leftFor,
      rules: sheet.chosenId(),
      clock: clock.value,
      date: leftFor === "start" ? "" : date.value,
      on: switches.filter((each) => each.checked).map((each) => each.name),
      seats: seats.toKeep(leftFor === "start"),
    };
    rememberDraft(draft);
  }

  /** At another address, such as after making a sheet, the sheet's own switches don't return. */
  function restoreDraft() {
    const draft = recallDraft();
    const { against } = form.dataset;
    const isSamePage = draft?.search === search;
    sheet.choose(isSamePage ? draft.rules : undefined);
    if (isSamePage || (draft && draft.leftFor !== "start" && !against)) {
      seats.restore(draft.seats);
      clock.value = draft.clock;
      date.value = draft.date ?? "";
      const restored = isSamePage ? switches : [hints];
      for (const each of restored) each.checked = draft.on.includes(each.name);
      if (draft.leftFor === "rules") pad.checked ||= draft.on.includes(pad.name);
    } else if (against) {
      seats.restore([{ kind: "me" }, { kind: against }]);
      pairs.checked = false; // The last game may have been in pairs, but this one is for two.
    }
    if (!isSamePage) seatPairs();
    show();
    if (draft?.leftFor === "rules") keepDraft(); // That errand is over.
  }

  onSubmit("#setup", async () => {
    if (troubleWithPairs()) return show();
    /** @type {NewGameBody} */
    const body = {
      rules: sheet.chosenId(),
      set: sheet.houseRules(),
      mode: pad.checked ? "pad" : "dice",
      date: (pad.checked && date.value) || null,
      players: seats.requests(),
      ...(haveCompany() && { hints: hints.checked, clock: Number(clock.value) || null }),
    };
    const game = await host.request("POST /api/games", { body });
    keepDraft("start");
    await host.go(`/games/${game.id}`);
  });

  function changed() {
    const wasHidden = inPairs.hidden;
    show();
    keepDraft();
    // It appears where the bar with Start lies. A new seat takes the focus first.
    if (wasHidden && !inPairs.hidden) {
      queueMicrotask(() => inPairs.scrollIntoView({ block: "nearest" }));
    }
  }

  pairs.addEventListener("input", () => pairs.checked || seats.dropFillers());
  form.addEventListener("input", changed);
  sheet.onChosen(() => {
    seatPairs();
    changed();
  });
  onClick("#read-rules, #change-rules", () => keepDraft("rules"), form);
  restoreDraft();
}
