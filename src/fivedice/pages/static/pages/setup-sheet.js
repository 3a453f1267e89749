// The sheet of the set-up form, with the house rules that are switches there.

import { find, findAll, reveal, write } from "../shared/dom.js";

const form = find("#setup", HTMLFormElement);
const picker = find(".picker", HTMLDetailsElement);
const choices = findAll(".choice", HTMLButtonElement, picker);
const earlyBonus = find("[name=early-bonus]", HTMLInputElement);
const noNegative = find("[name=no-negative]", HTMLInputElement);
const pairs = find("[name=pairs]", HTMLInputElement);
const disputedBonus = Number(form.dataset.disputedBonus);

let chosen = find("[aria-pressed=true]", HTMLButtonElement, picker);

export const chosenSheet = () => chosen.value;

/** @param {string} [id] Without one that is offered, the chosen sheet stays. */
export function chooseSheet(id) {
  chosen = choices.find(({ value }) => value === id) ?? chosen;
  for (const choice of choices) choice.ariaPressed = String(choice.value === chosen.value);
  const { bonusAt, negative } = chosen.dataset;
  write("#summary", find("small", HTMLElement, chosen).textContent);
  find("#read-rules", HTMLAnchorElement).href = `/rules/${chosen.value}`;
  reveal("#customs", negative !== undefined);
  reveal(".switch:has([name=early-bonus])", bonusAt !== undefined);
  earlyBonus.checked = Number(bonusAt) === disputedBonus;
  noNegative.checked = negative === "false";
  pairs.checked ||= isForPairs();
}

export const isForPairs = () => Boolean(chosen.dataset.pairs);

/** The title and the way to the house rules' form follow the switches. */
export function showSheet() {
  const { titleAlone, form: address = "" } = chosen.dataset;
  const title = (!pairs.checked && titleAlone) || find("b", HTMLElement, chosen).textContent;
  write("[data-title]", title, picker);
  const [path, query] = address.split("?");
  const wanted = new URLSearchParams(query);
  for (const [key, value] of Object.entries(houseRules())) {
    wanted.set(key.replace(".", "_"), String(value));
  }
  find("#change-rules", HTMLAnchorElement).href = wanted.size ? `${path}?${wanted}` : path;
}

/** The switches, where they differ from the chosen sheet. */
export function houseRules() {
  const { bonusAt, negative } = chosen.dataset;
  const wantedBonus = earlyBonus.checked ? disputedBonus : disputedBonus + 1;
  return {
    ...(bonusAt && Number(bonusAt) !== wantedBonus && { "bonus.at": wantedBonus }),
    ...(negative === String(noNegative.checked) && { negative_product: !noNegative.checked }),
    ...(isForPairs() !== pairs.checked && { pairs: pairs.checked }),
  };
}

/** @param {() => void} then */
export function onSheetChosen(then) {
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      chooseSheet(choice.value);
      picker.open = false;
      find("summary", HTMLElement, picker).focus({ preventScroll: true });
      picker.scrollIntoView({ block: "center" });
      then();
    });
  }
}
