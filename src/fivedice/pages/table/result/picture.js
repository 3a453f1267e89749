// Draws everybody's sheets as one picture. It is always on light paper, whatever the theme.

/** @import { Player } from "../core/game.js" */
/** @import { Table } from "../core/table.js" */

import { find, findAll } from "../../shared/dom.js";
import { _, figure } from "../../shared/text.js";

const [MARGIN, TOP, LABEL, ROW, SHARPNESS] = [24, 96, 140, 28, 2];
const [TABLE, PAPER, SHADE, RULE] = ["#ede3d1", "#fffbf2", "#f5edde", "#e2d6c1"];
const [INK, SOFT, GOLD] = ["#2b2520", "#675b4e", "#fbeab4"];

/** @typedef {{heading: string, player: Player, column: number}} Column */
/** @typedef {{label: string, cells: DOMStringMap[]}} Row */
/** @typedef {ReturnType<typeof penOn>} Pen */

/** @type {(table: Table, canvas: HTMLCanvasElement) => void} */
export function drawPicture({ root, sheet, state: { game } }, canvas) {
  const paper = find("score-sheet", HTMLElement, root);
  const headings = findAll("thead th b", HTMLElement, paper).map((each) => each.textContent ?? "");
  /** One column has all the players side by side, as on paper. Wider sheets get a block each. */
  const blocks = headings[1]
    ? game.players.map((player) => headings.map((heading, column) => ({ heading, player, column })))
    : [game.players.map((player) => ({ heading: player.label, player, column: 0 }))];
  const rows = findAll("tr[data-sheet-row]", HTMLElement, paper)
    .filter(({ dataset }) => headings[1] || dataset.sheetRow !== "total")
    .map((row) => ({
      label: find(".full", HTMLElement, row).firstChild?.textContent?.trim() ?? "",
      cells: findAll("[data-cell], [data-sum]", HTMLElement, row).map(({ dataset }) => dataset),
    }));

  const cell = Math.max(headings[1] ? 48 : 88, 220 / blocks[0].length);
  const [wide, high] = [LABEL + cell * blocks[0].length + MARGIN, ROW * (rows.length + 2) + MARGIN];
  const across = Math.ceil(blocks.length / (blocks[2] ? 2 : 1));
  const width = MARGIN + across * wide;
  canvas.width = SHARPNESS * width;
  canvas.height = SHARPNESS * (TOP + Math.ceil(blocks.length / across) * high);

  const pen = penOn(canvas, 0, 0);
  pen.fill(TABLE, 0, 0, canvas.width, canvas.height);
  pen.put("title", sheet.title, MARGIN, 26, width - 2 * MARGIN);
  const pairs = game.pairs.map(({ label, total }) => `${label} ${figure(total)}`).join("  ·  ");
  pen.put(pairs ? "ink" : "label", pairs || "fivedice", MARGIN, 58, width - 2 * MARGIN);
  blocks.forEach((columns, at) => {
    const [x, y] = [MARGIN + (at % across) * wide, TOP + Math.floor(at / across) * high];
    drawBlock(penOn(canvas, x, y), columns, rows, cell, game.players.length > 1);
  });
}

/** @type {(pen: Pen, columns: Column[], rows: Row[], cell: number, isMatch: boolean) => void} */
function drawBlock({ fill, put }, columns, rows, cell, isMatch) {
  const [width, bottom] = [LABEL + cell * columns.length, ROW * (rows.length + 1)];
  const isOnePlayers = columns[1]?.column > 0;
  fill(PAPER, 0, 0, width, bottom + ROW);
  rows.forEach(({ label, cells }, line) => {
    const y = ROW * (line + 1);
    if (cells[0].sum) fill(SHADE, 0, y, width, ROW);
    fill(RULE, 0, y, width, 1);
    put("label", label, 0, y, LABEL);
    columns.forEach(({ player, column }, at) => {
      const { cell: name = "", sum, column: id = "", times } = cells[column];
      const points = sum ? Number(player.sums[id][sum]) : player.cells[name];
      fill(RULE, LABEL + cell * at, y, 1, ROW);
      if (points === undefined) return;
      const text = times ? `${figure(points / Number(times))} × ${times}` : figure(points);
      put(sum ? "sum" : "ink", text, LABEL + cell * at, y, cell);
    });
  });
  put("sum", isOnePlayers ? columns[0].player.label : _("Total"), 0, bottom, LABEL);
  columns.forEach(({ heading, player }, at) => {
    put("sum", heading, LABEL + cell * at, 0, cell);
    if (isOnePlayers && at) return;
    const [x, room] = [LABEL + cell * at, isOnePlayers ? width - LABEL : cell];
    if (isMatch && player.place === 1) fill(GOLD, x, bottom, room, ROW);
    put("ink", figure(player.total), x, bottom, room);
  });
  fill(INK, 0, bottom, width, 1);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} left
 * @param {number} top Where its own (0, 0) is.
 */
function penOn(canvas, left, top) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = (/** @type {string} */ name) => getComputedStyle(canvas).getPropertyValue(name);
  const fonts = {
    title: `700 34px ${family("--font-display")}`,
    ink: `italic 700 18px ${family("--font-display")}`,
    sum: `700 14px ${family("--font-text")}`,
    label: `13px ${family("--font-text")}`,
  };
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, SHARPNESS * left, SHARPNESS * top);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  return {
    /** @type {(colour: string, ...box: [number, number, number, number]) => void} */
    fill(colour, ...box) {
      pen.fillStyle = colour;
      pen.fillRect(...box);
    },
    /** @type {(look: keyof typeof fonts, text: string, x: number, y: number, room: number) => void} */
    put(look, text, x, y, room) {
      Object.assign(pen, { font: fonts[look], fillStyle: look === "label" ? SOFT : INK });
      const fit = Math.min(1, (room - 8) / pen.measureText(text).width);
      pen.font = fonts[look].replace(/\d+(?=px)/, (size) => String(Number(size) * fit));
      pen.fillText(text, x + room / 2, y + ROW / 2 + 1);
    },
  };
}
