// The player's preferences on this device.

import { findAll, reveal } from "./dom.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  /** "system", "light" or "dark" */
  theme: "system",
  /** A tap on a die does the opposite of the sheet's custom. */
  swapTap: false,
  /** On a touch screen, writing while rolls remain takes a second tap. */
  secondTap: true,
  /** The tutor speaks up about moves that lose more points than this. */
  tutorPoints: 3,
  /** Single keys roll, mark dice and undo. */
  shortcuts: true,
  sound: false,
  vibration: false,
  /** The first game has offered sound and vibration. */
  offeredSound: false,
  stayAwake: true,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export const savedSettings = () => ({ ...DEFAULTS, ...recall("settings") });

/**
 * @param {Partial<Settings>} change
 * @param {Settings} [before] The screen's own, which are all there is if storage is blocked.
 * @returns {Settings}
 */
export function changeSettings(change, before = DEFAULTS) {
  const settings = { ...before, ...recall("settings"), ...change };
  remember("settings", settings);
  document.documentElement.dataset.theme = settings.theme;
  return settings;
}

/**
 * Those of a backup's settings that this release has, with values of the right type.
 * @param {Record<string, unknown>} saved
 * @returns {Partial<Settings>}
 */
export function usableSettings(saved) {
  const known = Object.entries(DEFAULTS).filter(
    ([key, usual]) => typeof saved[key] === typeof usual,
  );
  return Object.fromEntries(known.map(([key]) => [key, saved[key]]));
}

/**
 * The fields of pieces/settings.html. Each is named for its setting.
 * @param {HTMLElement} root
 * @param {(change: Partial<Settings>) => void} save
 * @returns {(settings: Settings) => void} Shows these in the fields.
 */
export function settingsFields(root, save) {
  const fields = findAll("#settings input, [name=tutorPoints]", HTMLInputElement, root);
  reveal("label:has([name=vibration])", "vibrate" in navigator, root);
  reveal("label:has([name=stayAwake])", "wakeLock" in navigator, root);
  for (const field of fields) {
    field.addEventListener("change", () => {
      const { name, type, checked, value, valueAsNumber } = field;
      if (!field.reportValidity()) return;
      save({ [name]: { checkbox: checked, number: valueAsNumber }[type] ?? value });
    });
  }
  return (settings) => {
    for (const field of fields) {
      const value = Reflect.get(settings, field.name);
      if (field.type === "number") field.value = value;
      else field.checked = field.type === "radio" ? field.value === value : value;
    }
  };
}
