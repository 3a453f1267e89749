// The fields of settings.html. Each is named for its setting.

/** @import { Settings } from "../settings.js" */

import { findAll, reveal } from "../dom.js";

/**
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
