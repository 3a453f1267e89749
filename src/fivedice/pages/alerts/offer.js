// At a table with other devices: offers turn alerts once, and clears the alert that led here.

import { find, onClick } from "../shared/dom.js";
import { RequestFailed } from "../shared/host/host.js";
import { isInvited, isOver, isSeated } from "../table/core/game.js";
import { choose, hasChosen, obstacle, renew, switchOn } from "./subscription.js";

const SLOW_SECONDS = 3600;

/** @param {import("../table/core/table.js").Table} table */
export function offerAlerts(table) {
  const { root, signal, game_id, onUpdate, openDialog, tell } = table;
  const offer = find("#alerts-offer", HTMLDialogElement, root);
  const hindrance = obstacle();
  let mayAsk = !hindrance || hindrance === "install";

  onUpdate(({ game }) => {
    const isSlow = (game.clock ?? SLOW_SECONDS) >= SLOW_SECONDS;
    const plays = isSeated(game) && !isInvited(game) && !isOver(game);
    if (!mayAsk || !isSlow || !plays || root.querySelector("dialog[open]")) return;
    mayAsk = false;
    if (hasChosen()) return;
    const selector = hindrance ? "#alerts-install" : "#alerts-offer";
    find(selector, HTMLElement, root).addEventListener("close", () => hasChosen() || choose(false));
    openDialog(selector);
  });

  async function accept() {
    try {
      const outcome = await switchOn(table);
      tell(offer.dataset[outcome] ?? "");
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      tell(error.message);
    }
  }

  async function clearAlert() {
    if (hindrance || document.hidden) return;
    const worker = await navigator.serviceWorker.getRegistration();
    const shown = await worker?.getNotifications().catch(() => []);
    for (const alert of shown ?? []) if (alert.data === `/games/${game_id}`) alert.close();
  }

  onClick("[value=yes]", accept, offer);
  document.addEventListener("visibilitychange", clearAlert, { signal });
  clearAlert();
  renew(table).catch(() => {}); // The next table tries again.
}
