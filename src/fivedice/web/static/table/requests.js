// What the page asks of the server about this game.

import { request, RequestFailed } from "../shared/api.js";
import { check } from "./connection.js";
import { firstGame, position } from "./game.js";
import { tell } from "./notices.js";
import { accept, state } from "./state.js";

export const GAME = `/api/games/${firstGame.id}`;
const ATTEMPTS = 3;

/**
 * Change the game outside of play, or say why that failed.
 * @param {"POST" | "PATCH"} method
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function change(method, route, body) {
  try {
    accept(await request(method, GAME + route, body));
    return true;
  } catch (error) {
    explain(error);
    return false;
  }
}

/**
 * Send a request that is about the position in view. A hint or a new name changes the game's
 * version too, so a stale request is sent again, as long as nobody has moved.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function postAtPosition(route, body) {
  const meant = position(state.game);
  for (let attempt = 1; ; attempt++) {
    const { version } = state.game;
    try {
      const answer = await request("POST", GAME + route, { ...body, version });
      accept(answer.game ?? answer);
      return answer;
    } catch (error) {
      if (!(error instanceof RequestFailed && error.status === 409)) throw error;
      accept(await request("GET", GAME));
      const overtaken = state.game.version !== version && position(state.game) === meant;
      if (!overtaken || attempt === ATTEMPTS) throw error;
    }
  }
}

/** @param {unknown} error */
export function isCoachNotReady(error) {
  return error instanceof RequestFailed && error.code === "coach-not-ready";
}

/**
 * Tell the player why a request failed.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof RequestFailed)) throw error;
  if (error.status === 0) check();
  tell(error.message);
}
