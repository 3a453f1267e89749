// The set-up form: seats come and go, and the options follow who is playing and on what.

/** @import { NewGameBody } from "../shared/host-types.js" */

import { copyOf, find, findAll, onClick, reveal, write } from "../shared/dom.js";
import { request } from "../shared/host.js";
import { _ } from "../shared/text.js";
import { go, onSubmit } from "./feedback.js";

const form = find("#setup", HTMLFormElement);
const seatList = find("#seats", HTMLElement);
const sheetChoice = find("[name=rules]", HTMLSelectElement);
const pad = find("[name=pad]", HTMLInputElement);
const earlyBonus = find("[name=early-bonus]", HTMLInputElement);
const noNegative = find("[name=no-negative]", HTMLInputElement);
const disputedBonus = Number(form.dataset.disputedBonus);

const allSeats = () => findAll("li", HTMLElement, seatList);
const seats = () => allSeats().filter((seat) => !seat.hidden);
const sheet = () => sheetChoice.selectedOptions[0].dataset;
const haveCompany = () =>
  !pad.checked && seats().filter((seat) => seat.dataset.kind !== "bot").length > 1;

/**
 * A pad lies on one real table, so it has no bots and no seats for other devices.
 * @param {string | undefined} kind
 */
const ruledOut = (kind) => pad.checked && (kind === "bot" || kind === "open");

function showSheet() {
  const { summary = "", bonusAt, negative } = sheet();
  write("#summary", summary);
  find("#read-rules", HTMLAnchorElement).href = `/rules/${sheetChoice.value}`;
  find("#change-rules", HTMLAnchorElement).href = `/sheets/new?rules=${sheetChoice.value}`;
  reveal("#customs", negative !== undefined);
  reveal(".switch:has([name=early-bonus])", bonusAt !== undefined);
  earlyBonus.checked = Number(bonusAt) === disputedBonus;
  noNegative.checked = negative === "false";
}

function showSeats() {
  for (const seat of allSeats()) seat.hidden = ruledOut(seat.dataset.kind);
  seats().forEach((seat, index) => {
    const number = index + 1;
    find(".die", HTMLElement, seat).dataset.face = String(number);
    find(".remove", HTMLElement, seat).ariaLabel = _("Remove player {number}", { number });
    if (seat.dataset.kind === "me") return;
    const name = _("Player {number}", { number });
    seat.querySelector(".field")?.setAttribute("aria-label", name);
    seat.querySelector("input")?.setAttribute("placeholder", name);
  });
  for (const button of findAll("[data-add]", HTMLButtonElement)) {
    button.hidden = ruledOut(button.dataset.add);
    button.disabled = allSeats().length >= Number(form.dataset.mostPlayers);
  }
  reveal("#company", haveCompany());
}

/** @param {string} kind */
function addSeat(kind) {
  const seat = copyOf(`#${kind}-seat`);
  onClick(".remove", () => removeSeat(seat), seat);
  seatList.append(seat);
  showSeats();
  return seat;
}

/** @param {HTMLElement} seat */
function removeSeat(seat) {
  seat.remove();
  showSeats();
  find("[data-add]", HTMLElement).focus();
}

/** @param {HTMLElement} seat */
function seatRequest(seat) {
  const { kind } = seat.dataset;
  if (kind === "open") return { open: true };
  if (kind === "bot") return { bot: find("select", HTMLSelectElement, seat).value };
  const name = find("input", HTMLInputElement, seat).value.trim();
  return { name: name || undefined, guest: kind === "person" };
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

onSubmit("#setup", async () => {
  const answers = new FormData(form);
  /** @type {NewGameBody} */
  const body = {
    rules: sheetChoice.value,
    set: houseRules(),
    mode: pad.checked ? "pad" : "dice",
    players: seats().map(seatRequest),
    ...(haveCompany() && {
      hints: answers.has("hints"),
      clock: Number(answers.get("clock")) || null,
    }),
  };
  const game = await request("POST /api/games", { body });
  await go(`/games/${game.id}`);
});

for (const button of findAll("[data-add]", HTMLElement)) {
  button.addEventListener("click", () => {
    find(".field, .remove", HTMLElement, addSeat(button.dataset.add ?? "")).focus();
  });
}
sheetChoice.addEventListener("change", showSheet);
pad.addEventListener("change", showSeats);

if (form.dataset.against) addSeat(form.dataset.against);
showSheet();
showSeats();
