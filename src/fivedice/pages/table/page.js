// Sets the table. Each part is a function that is given it, and listens to what it needs.

import { offerDownloads } from "../shared/files.js";
import { offerSharing } from "../shared/sharing.js";
import { guardAgainstDoubleTaps } from "../shared/taps.js";
import { offerHints } from "./coach/hints.js";
import { tableOn } from "./core/table.js";
import { runTheClock } from "./parts/clock.js";
import { offerGuide, showControls } from "./parts/controls.js";
import { showDice } from "./parts/dice-tray.js";
import { offerInvitations } from "./parts/invitation.js";
import { listLastTurns } from "./parts/last-turns.js";
import { offerMenu } from "./parts/menu.js";
import { offerNaming } from "./parts/naming.js";
import { listPlayers } from "./parts/player-list.js";
import { fillInTheSheet } from "./parts/score-sheet.js";
import { offerSettings } from "./parts/settings.js";
import { showEverybodyTogether } from "./parts/together.js";
import { runWaitingRoom } from "./parts/waiting-room.js";
import { watchTheDice } from "./play/fairness.js";
import { listenToKeys } from "./play/keys.js";
import { keepMarks } from "./play/marks.js";
import { listenToTaps, roll } from "./play/moves.js";
import { followTheGame } from "./play/viewing.js";
import { showEnding } from "./result/ending.js";
import { showLuck } from "./result/luck.js";
import { offerRematches } from "./result/rematch.js";
import { showResult } from "./result/result.js";
import { offerPicture } from "./result/sharing.js";
import { markMoments } from "./senses/moments.js";
import { bringNews } from "./senses/news.js";
import { makeSounds } from "./senses/sound.js";
import { offerSound } from "./senses/sound-offer.js";
import { speakTheGame } from "./senses/speech.js";
import { stayAwake } from "./senses/wake-lock.js";

/** They hear of a change, and draw it, in this order. */
const PARTS = [
  followTheGame,
  keepMarks,
  showControls,
  offerGuide,
  listPlayers,
  showDice,
  fillInTheSheet,
  listenToTaps,
  listenToKeys,
  watchTheDice,
  runWaitingRoom,
  offerInvitations,
  runTheClock,
  listLastTurns,
  offerHints,
  offerNaming,
  showResult,
  showLuck,
  showEnding,
  offerPicture,
  showEverybodyTogether,
  offerRematches,
  bringNews,
  offerMenu,
  offerSettings,
  speakTheGame,
  markMoments,
  makeSounds,
  offerSound,
  stayAwake,
];

/** @type {import("../shared/host/host.js").Mount} */
export const mount = (root, given) => setTheTable({ root, ...given }, []);

/**
 * @param {import("../shared/host/host.js").Screen} screen
 * @param {typeof PARTS} more
 */
export function setTheTable(screen, more) {
  const table = tableOn(screen);
  const { root, host, state, tell, agrees } = table;
  guardAgainstDoubleTaps(root, () => {
    const { shown, armed, game, showsEnding, looksAtSheet } = state;
    const asking = root.querySelector("dialog[open] h2")?.textContent;
    const invitations = root.querySelector("#invitations")?.textContent;
    return [asking, invitations, shown, armed, game.status, showsEnding, looksAtSheet].join();
  });
  offerDownloads(table, tell, (title, text, yes, no) => agrees({ title, text, yes, no }));
  offerSharing(root, (message) => tell(message));
  // The offer of sound would interrupt a guide, so it waits for the first real game.
  const parts = PARTS.filter((part) => part !== offerSound || !state.game.guide);
  for (const part of [...parts, ...more]) part(table);
  let hasTips = Boolean(root.querySelector("#column-tip"));
  table.onUpdate(({ game }) => {
    if (!hasTips || !game.my_turn || !game.dice.length) return;
    hasTips = false;
    import("./guide/columns.js").then(({ explainColumns }) => explainColumns(table), () => {});
  });
  if (root.querySelector("#alerts-offer")) {
    import("../alerts/offer.js").then(({ offerAlerts }) => offerAlerts(table), () => {});
  }

  // The home page's Play button is the first roll.
  const { hash, pathname } = host.address();
  if (hash !== "#roll") return;
  host.rename(pathname);
  if (state.game.my_turn && !state.game.last && state.game.kind.dice === "app") roll(table);
}
