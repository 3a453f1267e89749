// The seats of the set-up form: they come, go and change places, and one may be the player's.

/** @import { SeatBody } from "../shared/host/host-types.js" */

import { copyOf, find, findAll, onClick, reveal, write } from "../shared/dom.js";
import { isSameName, onlyHere } from "../shared/names.js";
import { _ } from "../shared/text.js";

/** @typedef {{kind: string, value?: string}} Kept A seat, with what was typed or chosen on it. */

/** @param {HTMLElement} seat */
const fieldOf = (seat) => seat.querySelector("input") ?? seat.querySelector("select");

/** @param {HTMLElement} seat */
const nameOn = (seat) => seat.querySelector("input")?.value.trim() ?? "";

/**
 * @param {HTMLFormElement} form
 * @param {() => string} suggestedBot For the chosen sheet.
 */
export function seatsIn(form, suggestedBot) {
  const list = find("#seats", HTMLElement, form);
  const pad = find("[name=pad]", HTMLInputElement, form);
  const first = find("[data-kind=me]", HTMLElement, form);
  const people = findAll("#people button", HTMLButtonElement, form);
  const { myName = "", mostPlayers, mostOnAPad } = form.dataset;
  /** @type {Set<HTMLElement>} */
  const fillers = new Set();
  /** @type {Set<HTMLElement>} The bots that nobody has chosen, which follow the sheet. */
  const suggested = new Set();

  const allSeats = () => findAll("li", HTMLElement, list);
  const seats = () => allSeats().filter((seat) => !ruledOut(seat.dataset.kind));

  /**
   * A pad lies on one real table, so it has no bots and no seats for other devices.
   * @param {string | undefined} kind
   */
  const ruledOut = (kind) => pad.checked && (kind === "bot" || kind === "open");

  /** @param {string} name */
  const isKnown = (name) => people.some((person) => isSameName(person.value, name));

  /**
   * A player who types their own name on another seat has moved there. Another name on their own
   * seat is somebody else's, unless it is their first, or is for friends on other devices to see.
   */
  function mySeat() {
    const [own, name] = [first.isConnected ? first : undefined, nameOn(first)];
    if (own && isSameName(name, myName)) return own;
    const isMine = (/** @type {HTMLElement} */ seat) => isSameName(nameOn(seat), myName);
    const moved = myName && !isKnown(myName) ? seats().find(isMine) : undefined;
    const isOnline = seats().some((seat) => seat.dataset.kind === "open");
    return moved ?? (!name || ((isOnline || !myName) && !isKnown(name)) ? own : undefined);
  }

  /** @param {string} name */
  const seatOf = (name) =>
    seats().find((seat) => seat !== mySeat() && isSameName(nameOn(seat), name));
  const unnamedSeat = () => seats().find((seat) => seat.dataset.kind === "person" && !nameOn(seat));

  function countPeople() {
    return seats().filter((seat) => seat.dataset.kind !== "bot").length;
  }

  function show() {
    const mine = mySeat();
    for (const seat of allSeats()) seat.hidden = ruledOut(seat.dataset.kind);
    seats().forEach((seat, index) => {
      const number = index + 1;
      const name = _("Player {number}", { number });
      seat.dataset.seat = String(number - 1);
      find(".die", HTMLElement, seat).dataset.face = String(number);
      find(".me", HTMLElement, seat).hidden = seat !== mine;
      find(".remove", HTMLElement, seat).ariaLabel = _("Remove player {number}", { number });
      const earlier = find(".earlier", HTMLButtonElement, seat);
      earlier.ariaLabel = _("Move {name} earlier", { name });
      earlier.disabled = index === 0;
      if (seat.dataset.kind === "bot") showBot(seat);
      const label = seat === mine ? _("Your name (optional)") : name;
      fieldOf(seat)?.setAttribute("aria-label", label);
      seat
        .querySelector("input")
        ?.setAttribute("placeholder", seat === mine ? myName || _("Your name") : name);
    });
    const isFull = seats().length >= Number(pad.checked ? mostOnAPad : mostPlayers);
    for (const button of findAll("[data-add]", HTMLButtonElement, form)) {
      button.hidden = ruledOut(button.dataset.add);
      button.disabled = isFull;
    }
    for (const person of people) {
      person.ariaPressed = String(Boolean(seatOf(person.value)));
      person.disabled = isFull && !seatOf(person.value) && !unnamedSeat();
    }
    reveal("#table-full", isFull, form);
    write("#own-name", mine ? onlyHere(nameOn(mine), myName) : "", form);
    reveal("#sitting-out", !mine, form);
    const isNaming = !myName && mine && nameOn(mine) && seats().some(({ dataset }) => dataset.kind === "person");
    reveal("#naming-me", Boolean(isNaming), form);
    write("#naming-me span", _("We'll take {name} to be you.", { name: nameOn(first) }), form);
    find("#sit-down", HTMLButtonElement, form).disabled = isFull;
  }

  /** @param {HTMLElement} seat */
  function showBot(seat) {
    const level = find("select", HTMLSelectElement, seat);
    if (suggested.has(seat)) level.value = suggestedBot();
    find(".face", HTMLElement, seat).dataset.bot = level.value;
  }

  /** @returns {SeatBody[]} */
  function requests() {
    return seats().map((seat) => {
      if (seat.dataset.kind === "open") return { open: true };
      if (seat.dataset.kind === "bot") return { bot: fieldOf(seat)?.value };
      return { name: nameOn(seat) || undefined, guest: seat !== mySeat() };
    });
  }

  /**
   * The player's usual name is left out, since it may change meanwhile.
   * @param {boolean} isStarted If so, a first name that they have typed is now that name.
   * @returns {Kept[]}
   */
  function toKeep(isStarted) {
    const isUsual = nameOn(first) === myName || (isStarted && !myName && first === mySeat());
    return allSeats().map((seat) => ({
      kind: seat.dataset.kind ?? "",
      value: (seat === first && isUsual) || suggested.has(seat) ? undefined : fieldOf(seat)?.value,
    }));
  }

  /** @param {Kept[]} kept */
  function restore(kept) {
    list.replaceChildren(
      ...kept.map(({ kind, value }) => {
        const seat = kind === "me" ? first : newSeat(kind);
        const field = fieldOf(seat);
        if (field && value !== undefined) {
          field.value = value;
          suggested.delete(seat);
        }
        return seat;
      }),
    );
  }

  /**
   * With more of the last seat's kind.
   * @param {number} count
   */
  function fill(count) {
    const { kind: last = "me" } = seats().at(-1)?.dataset ?? {};
    const kind = last === "me" ? "person" : last;
    while (seats().length < count) fillers.add(list.appendChild(newSeat(kind)));
  }

  /** Takes back what `fill` added, unless somebody has been named there. */
  function dropFillers() {
    for (const seat of fillers) if (!nameOn(seat)) seat.remove();
    fillers.clear();
  }

  /** @param {string} kind */
  function newSeat(kind) {
    const seat = copyOf(`#${kind}-seat`, form);
    if (kind === "bot") suggested.add(seat);
    seat.addEventListener("input", () => suggested.delete(seat));
    onClick(".remove", () => remove(seat), seat);
    onClick(".earlier", () => moveEarlier(seat), seat);
    return seat;
  }

  /** @param {HTMLElement} seat */
  function remove(seat) {
    seat.remove();
    changed();
    find("[data-add]", HTMLElement, form).focus();
  }

  /** @param {HTMLElement} seat */
  function moveEarlier(seat) {
    // The other seat is the one that moves, so that this one keeps the focus.
    const before = seats()[seats().indexOf(seat) - 1];
    seat.after(before);
    changed();
    if (seats()[0] === seat) find(".earlier", HTMLElement, before).focus();
  }

  /**
   * A tap seats a person, and another takes them away again.
   * @param {string} name
   */
  function toggle(name) {
    const taken = seatOf(name);
    if (taken && taken !== first) taken.remove();
    else {
      const seat = taken ?? unnamedSeat() ?? list.appendChild(newSeat("person"));
      find("input", HTMLInputElement, seat).value = taken ? myName : name;
    }
    changed();
  }

  /** Whoever is named on the player's first seat keeps their place. */
  function standUp() {
    const taken = newSeat("person");
    find("input", HTMLInputElement, taken).value = nameOn(first);
    first.replaceWith(taken);
  }

  function sitDown() {
    standUp();
    find("input", HTMLInputElement, list.appendChild(first)).value = myName;
    changed();
    find(".earlier", HTMLElement, first).focus();
  }

  function changed() {
    form.dispatchEvent(new Event("input"));
  }

  onClick(".earlier", () => moveEarlier(first), first);
  onClick(".remove", () => remove(first), first);
  onClick("#sit-down", sitDown, form);
  find("#stand-up", HTMLElement, form).addEventListener("click", () => {
    standUp();
    changed();
    find("#sit-down", HTMLElement, form).focus();
  });
  for (const person of people) person.addEventListener("click", () => toggle(person.value));
  for (const button of findAll("[data-add]", HTMLElement, form)) {
    button.addEventListener("click", () => {
      const seat = newSeat(button.dataset.add ?? "");
      list.append(seat);
      changed();
      find(".field, .remove", HTMLElement, seat).focus();
    });
  }

  return { countPeople, dropFillers, fill, toKeep, restore, requests, show };
}
