// <dice-tray>: the dice, each a button that keeps its place. A rolling one is a cube (cubes.css).

import { find, findAll, write } from "../../shared/dom.js";
import { _ } from "../../shared/text.js";
import { canMark, position } from "../core/game.js";
import { markName } from "../core/words.js";
import { tapMeans } from "../play/marks.js";

/** @param {import("../core/table.js").Table} table */
export function showDice(table) {
  const buttons = findAll("dice-tray button", HTMLElement, table.root);
  const dice = buttons.map((button) => find(".die", HTMLElement, button));

  table.onUpdate(({ game, marks, pending }) => {
    // Of another player's dice, all that is known is which were kept for the last roll.
    const mark = game.my_turn ? tapMeans(table) : "keep";
    const marked = game.my_turn ? marks : game.held;
    buttons.forEach((button, at) => {
      const [face, number] = [game.dice[at], at + 1];
      const isShaking = pending?.type === "roll" && !pending.hold?.includes(at);
      button.dataset.mark = marked.includes(at) ? mark : "";
      button.classList.toggle("shaking", isShaking);
      if (isShaking || !face || marked.includes(at)) button.classList.remove("landing");
      button.ariaPressed = String(marked.includes(at));
      button.ariaDisabled = String(!canMark(game));
      button.ariaLabel = face
        ? _("{mark} die {number}, showing {face}", { mark: markName(mark), number, face })
        : _("Die {number}, not rolled", { number });
      dice[at].dataset.face = String(face ?? "");
      write(".mark", markName(mark), button);
    });
  });

  table.onMove((game, before) => {
    if (game.last?.type !== "roll" || position(game) === position(before)) return;
    buttons.forEach((button, at) => {
      if (game.held.includes(at)) return;
      dice[at].style.setProperty("--tilt", `${(Math.random() * 10 - 5).toFixed(1)}deg`);
      button.classList.add("landing");
    });
  });
  for (const button of buttons) {
    button.addEventListener("animationend", () => button.classList.remove("landing"));
  }
}
