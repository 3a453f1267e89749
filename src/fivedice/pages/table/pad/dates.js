// Days, as a date field and the host write them: 2026-12-24.

/** By this device's clock and time zone. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * A record's date may be any text.
 * @param {string | null} date
 * @returns {date is `${number}-${number}-${number}`}
 */
export const isADay = (date) => new Date(date ?? "").toJSON()?.slice(0, 10) === date;

/** @param {string} day */
export const inWords = (day) =>
  new Date(day).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
    timeZone: "UTC",
  });
