// All that the screen shows. Its parts change it through `update`, and redraw when it changes.

/** @import { Screen } from "../../shared/host/host.js" */
/** @import { Advice, Game, Move } from "./game.js" */

import { find } from "../../shared/dom.js";
import { savedSettings } from "../../shared/settings.js";
import { isOver, position } from "./game.js";
import { memorise, memory } from "./memory.js";

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {boolean} online
 * @property {import("../../shared/settings.js").Settings} settings
 * @property {string} usualName The player's name at every table, if they have one.
 * @property {number} shown The seat whose sheet is in view.
 * @property {"mover" | "other" | null} picked Whose sheet the viewer has turned to, if any.
 * @property {number[]} marks The positions of the marked dice.
 * @property {string | null} armed The cell that one more tap will write.
 * @property {Move | null} pending The move that the host has not answered yet.
 * @property {{control: string} | null} justUsed While another tap on it would be a double tap.
 * @property {boolean} isInDoubt The note in view is about a move that may have been made after all.
 * @property {Promise<void> | null} salting This browser's salt, on its way to the host.
 * @property {Advice & {chosen: number} | null} hint
 * @property {boolean} tutor
 * @property {boolean} showsEnding The game is over, and its last move has been seen.
 * @property {boolean} looksAtSheet The viewer has turned from the result to the sheet.
 */

/**
 * @param {Game} firstGame
 * @param {Screen} screen
 */
export function stateFrom(firstGame, { root, signal }) {
  // Without a connection, the page itself is an old copy.
  const { game: remembered = firstGame, tutor = false } = memory(firstGame.id);
  const isOfThisRelease = Object.keys(firstGame).every((key) => key in remembered);
  const lastSeen = isOfThisRelease ? remembered : firstGame;
  const latest = lastSeen.version > firstGame.version ? lastSeen : firstGame;
  /** @type {State} */
  const state = {
    game: latest,
    online: true,
    settings: savedSettings(),
    usualName: find("main", HTMLElement, root).dataset.myName ?? "",
    shown: 0,
    picked: null,
    marks: [],
    armed: null,
    pending: null,
    justUsed: null,
    isInDoubt: false,
    salting: null,
    hint: null,
    tutor,
    showsEnding: isOver(latest),
    looksAtSheet: false,
  };
  /** @type {((state: State) => unknown)[]} */
  const drawers = [];
  /** @type {((game: Game, before: Game) => unknown)[]} */
  const moveListeners = [];
  let isDrawingQueued = false;
  let hostAhead = state.game.now - Date.now() / 1000;

  /** @param {Partial<State>} [change] */
  function update(change) {
    Object.assign(state, change);
    if (isDrawingQueued) return;
    isDrawingQueued = true;
    queueMicrotask(() => {
      isDrawingQueued = false;
      if (!signal.aborted) for (const draw of drawers) draw(state);
    });
  }

  /**
   * Call `draw` now, and once after each batch of changes.
   * @param {(state: State) => unknown} draw
   */
  function onUpdate(draw) {
    drawers.push(draw);
    draw(state);
  }

  /**
   * Call `listener` whenever `pick` gives another value than it did before.
   * @template Value
   * @param {(state: State) => Value} pick
   * @param {(value: Value) => unknown} listener
   */
  function onChange(pick, listener) {
    let before = pick(state);
    onUpdate(() => before === pick(state) || listener((before = pick(state))));
  }

  /**
   * Take in a game whatever its version, which a server restored from a backup has lowered.
   * @param {Game} game
   */
  function adopt(game) {
    const before = state.game;
    if (game.now !== before.now) hostAhead = game.now - Date.now() / 1000;
    update({ game, shown: Math.min(state.shown, game.players.length - 1) });
    memorise(game.id, { game });
    if (position(game) === position(before) && game.status === before.status) return;
    update({ armed: null, pending: null, hint: null });
    for (const listener of moveListeners) listener(game, before);
  }

  return {
    state,
    /** The game as this browser last showed it. */
    lastSeen,
    update,
    onUpdate,
    onChange,
    adopt,

    /**
     * Call `listener` when anybody has moved, before the screen is redrawn.
     * @param {(game: Game, before: Game) => unknown} listener
     */
    onMove: (listener) => void moveListeners.push(listener),

    /**
     * Take in a game from the host. Answers and pushes can overtake each other.
     * @param {Game} game
     */
    accept(game) {
      if (game.version >= state.game.version) adopt(game);
    },

    /** @param {number} moment By the host's time, since a phone's own may be wrong. */
    secondsUntil: (moment) => moment - hostAhead - Date.now() / 1000,
  };
}
