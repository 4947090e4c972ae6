// Draws a sheet as a spreadsheet program would. SheetView.java says which part of it a view holds.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { button, classes } from "frame/parts.js";
import { count } from "frame/text.js";

/**
 * @typedef {string | [text: string, style: string, indent: number, mark: string]} Cell
 * @typedef {number[]} Range its top, left, bottom and right
 * @typedef {object} SheetView
 * @property {number} height
 * @property {number} width
 * @property {number[]} rows
 * @property {number[]} columns
 * @property {number[]} labelColumns
 * @property {string[]} letters
 * @property {Cell[][]} cells
 * @property {Range[]} merges
 */

/** The labels stay in view while they take no more than this share of the width. */
const MAX_STUCK_SHARE = 0.55;
/** A cell shows four lines, so longer text may be cut. */
const LONG_TEXT = 40;

/** @param {Range} range @param {number} row @param {number} column */
export const holds = ([top, left, bottom, right], row, column) =>
  top <= row && row <= bottom && left <= column && column <= right;

/** @param {Cell} cell */
export const textOf = (cell) => (Array.isArray(cell) ? cell[0] : cell);

/** @param {Cell} cell @param {string[]} [marks] further classes @param {object} [attributes] */
export function drawCell(cell, marks = [], attributes = {}) {
  const looksNumeric = /^[-+(]?[$€£]?\d[\d,. ]*[%)*]*$/.test(textOf(cell));
  const [text, style, indent, mark] = Array.isArray(cell) ? cell : [cell, looksNumeric ? "right" : "", 0, ""];
  return h(
    "td",
    { class: [style, ...marks].join(" "), title: text.length > LONG_TEXT ? text : undefined, ...attributes },
    (text || mark) &&
      h("div", { style: { paddingLeft: indent ? `${indent}em` : "" } }, text, mark && h("sup", null, mark)),
  );
}

/** For each cell on show, the merge that covers it: where it starts among those on show, and how many it covers. @param {SheetView} view */
function spansOf({ rows, columns, merges }) {
  /** @type {{y: number, x: number, rowSpan: number, colSpan: number}[][]} */
  const spans = rows.map(() => []);
  const within = (/** @type {number[]} */ positions, /** @type {number} */ first, /** @type {number} */ last) =>
    [...positions.keys()].filter((index) => first <= positions[index] && positions[index] <= last);
  for (const [top, left, bottom, right] of merges) {
    const down = within(rows, top, bottom);
    const across = within(columns, left, right);
    const span = { y: down[0], x: across[0], rowSpan: down.length, colSpan: across.length };
    down.forEach((y) => across.forEach((x) => (spans[y][x] = span)));
  }
  return spans;
}

/** @param {number[]} positions @param {number} index */
const gapBefore = (positions, index) => positions[index] - (positions[index - 1] ?? -1) - 1;

/** Keeps the row labels in view. Their widths are known only once they are drawn. @param {HTMLElement} scroller */
function stickLabels(scroller) {
  let left = scroller.querySelector("th")?.offsetWidth ?? 0;
  for (const letter of scroller.querySelectorAll("th[data-label]")) {
    const width = letter.getBoundingClientRect().width;
    const fits = left + width <= MAX_STUCK_SHARE * scroller.clientWidth;
    for (const cell of scroller.querySelectorAll(`[data-label="${letter.getAttribute("data-label")}"]`)) {
      /** @type {HTMLElement} */ (cell).style.left = fits ? `${left}px` : "";
    }
    left += fits ? width : 0;
  }
  scroller.style.scrollPaddingLeft = `${left}px`;
}

/**
 * @param {object} props
 * @param {SheetView} props.view
 * @param {(row: number, column: number, cell: Cell) => string[]} props.marksAt a cell's classes. A cell with
 *     "outside" may run over its empty neighbours, as a title does
 * @param {(row: number) => void} [props.onGap] shows rows from this one, which were left out
 */
export function Sheet({ view, marksAt, onGap }) {
  const scroller = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (scroller.current);
    const observer = new ResizeObserver(() => stickLabels(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [view]);

  const spans = spansOf(view);
  const label = (/** @type {number} */ x) => (view.labelColumns.includes(view.columns[x]) ? x : undefined);
  const gap = (/** @type {number} */ from, /** @type {number} */ size) => {
    const text = `${count(size, "row")} not shown`;
    const content = onGap ? button(text, () => onGap(from), { class: "link" }) : text;
    return (
      size > 0 && h("tr", { class: "gap" }, h("td", { colSpan: view.columns.length + 1 }, h("span", null, content)))
    );
  };
  const line = (/** @type {Cell[]} */ cells, /** @type {number} */ y) =>
    cells.map((cell, x) => {
      const { y: top = y, x: left = x, rowSpan = 1, colSpan = 1 } = spans[y][x] ?? {};
      const marks = marksAt(view.rows[y], view.columns[x], cell);
      const spills =
        colSpan === 1 && marks.includes("outside") && cells.every((other, at) => Boolean(textOf(other)) === (at === x));
      const more = classes({ spills, merged: colSpan > 1, "after-gap": gapBefore(view.columns, x) });
      const attributes = { rowSpan, colSpan, "data-label": spills || colSpan > 1 ? undefined : label(x) };
      return top === y && left === x && drawCell(cell, [...marks, more], attributes);
    });
  const end = (view.rows.at(-1) ?? -1) + 1;
  const letters = view.letters.map((letter, x) =>
    h("th", { class: classes({ "after-gap": gapBefore(view.columns, x) }), "data-label": label(x) }, letter),
  );
  const rows = view.cells.map((cells, y) => [
    gap(view.rows[y] - gapBefore(view.rows, y), gapBefore(view.rows, y)),
    h("tr", null, h("th", null, view.rows[y] + 1), line(cells, y)),
  ]);
  return h(
    "div",
    { class: "scroller", ref: scroller, tabIndex: 0, role: "group", "aria-label": "The sheet" },
    h(
      "table",
      { id: "sheet", class: "cells" },
      h("thead", null, h("tr", null, h("th", null), letters)),
      h("tbody", null, rows, gap(end, view.height - end)),
    ),
  );
}

/** @param {string[][]} entries each a class and what it means */
export const legend = (entries) =>
  h(
    "footer",
    { class: "legend" },
    entries.map(([mark, meaning]) => h("span", null, h("i", { class: mark }), meaning)),
  );
