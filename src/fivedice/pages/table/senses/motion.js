// What the parts that wait for a movement must know of it.

/** How long points take from the dice to their cell. */
export const FLIGHT_MS = 420;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** How long until a score has landed, and has been seen in its cell. */
export const landingMs = () => (isStill() ? 0 : 1.5 * FLIGHT_MS);
