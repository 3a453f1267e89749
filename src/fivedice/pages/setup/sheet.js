// The sheet of the set-up form, with the house rules that are switches there.

import { find, findAll, reveal, write } from "../shared/dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} brought A link may bring switches for the sheet that the page opens on.
 */
export function sheetIn(form, brought) {
  const picker = find(".picker", HTMLDetailsElement, form);
  const choices = findAll(".choice", HTMLButtonElement, picker);
  const earlyBonus = find("[name=early-bonus]", HTMLInputElement, form);
  const noNegative = find("[name=no-negative]", HTMLInputElement, form);
  const pairs = find("[name=pairs]", HTMLInputElement, form);
  const disputedBonus = Number(form.dataset.disputedBonus);

  let chosen = find("[aria-pressed=true]", HTMLButtonElement, picker);
  const first = chosen.value;

  /** @param {string} name */
  const broughtSwitch = (name) => (chosen.value === first ? brought.get(name) : null);

  const chosenId = () => chosen.value;
  const suggestedBot = () => chosen.dataset.suggested ?? "";

  /** @param {string} [id] Without one that is offered, the chosen sheet stays. */
  function choose(id) {
    chosen = choices.find(({ value }) => value === id) ?? chosen;
    for (const choice of choices) choice.ariaPressed = String(choice.value === chosen.value);
    const { bonusAt, negative } = chosen.dataset;
    write("#summary", find("small", HTMLElement, chosen).textContent, form);
    reveal("#customs", negative !== undefined, form);
    reveal(".switch:has([name=early-bonus])", bonusAt !== undefined, form);
    earlyBonus.checked = Number(broughtSwitch("bonus_at") ?? bonusAt) === disputedBonus;
    noNegative.checked = (broughtSwitch("negative_product") ?? negative) === "false";
    pairs.checked ||= isForPairs();
  }

  const isForPairs = () => (broughtSwitch("pairs") ?? chosen.dataset.pairs) === "true";

  /** The title and the links follow the switches. */
  function show() {
    const { titleAlone, form: itsForm = "" } = chosen.dataset;
    const title = (!pairs.checked && titleAlone) || find("b", HTMLElement, chosen).textContent;
    write("[data-title]", title, picker);
    find("#read-rules", HTMLAnchorElement, form).href = withSwitches(`/rules/${chosen.value}`);
    find("#change-rules", HTMLAnchorElement, form).href = withSwitches(itsForm);
  }

  /** @param {string} address */
  function withSwitches(address) {
    const [path, query] = address.split("?");
    const wanted = new URLSearchParams(query);
    for (const [key, value] of Object.entries(houseRules())) {
      wanted.set(key.replace(".", "_"), String(value));
    }
    return String(wanted) ? `${path}?${wanted}` : path;
  }

  /** The switches, where they differ from the chosen sheet. */
  function houseRules() {
    const { bonusAt, negative } = chosen.dataset;
    const wantedBonus = earlyBonus.checked ? disputedBonus : disputedBonus + 1;
    return {
      ...(bonusAt && Number(bonusAt) !== wantedBonus && { "bonus.at": wantedBonus }),
      ...(negative === String(noNegative.checked) && { negative_product: !noNegative.checked }),
      ...(Boolean(chosen.dataset.pairs) !== pairs.checked && { pairs: pairs.checked }),
    };
  }

  /** @param {() => void} then */
  function onChosen(then) {
    for (const choice of choices) {
      choice.addEventListener("click", () => {
        choose(choice.value);
        picker.open = false;
        find("summary", HTMLElement, picker).focus({ preventScroll: true });
        picker.scrollIntoView({ block: "center" });
        then();
      });
    }
  }

  return { choose, chosenId, houseRules, isForPairs, onChosen, show, suggestedBot };
}
