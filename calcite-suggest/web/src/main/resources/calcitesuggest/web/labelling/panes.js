// The sheet with what was found in it, beside its tidy form.
import { h } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "frame/parts.js";
import { drawCell, holds, legend, Sheet } from "frame/sheet.js";
import { count } from "frame/text.js";

/**
 * @import { Cell, Range, SheetView } from "frame/sheet.js"
 * @import { Shown } from "labelling/page.js"
 * @typedef {SheetView & Findings} Evidence as Evidence.java has it
 * @typedef {object} Findings
 * @property {string} range
 * @property {Range[]} header
 * @property {Range[]} data
 * @property {Range[]} others
 * @property {Record<string, Range[]>} evidence
 * @property {Record<string, Record<string, string>>} reasons
 * @property {{note?: string, size?: number, names?: string[], cells?: Cell[][]}} tidy
 */

const LEGEND = [
  ["header", "header"],
  ["data", "data"],
  ["other", "another table"],
  ["agg_row", "adds up"],
  ["hier_data", "heads others"],
  ["formula", "formula"],
];

/** @param {Evidence} view @param {number} row @param {number} column */
function marksAt(view, row, column) {
  const has = (/** @type {Range[]} */ ranges) => ranges.some((range) => holds(range, row, column));
  const region = has(view.header) ? "header" : has(view.data) ? "data" : has(view.others) ? "other" : "outside";
  return [region, ...Object.keys(view.evidence).filter((property) => has(view.evidence[property]))];
}

/** @param {Evidence["tidy"]} tidy */
function tidyForm({ note, size = 0, names = [], cells }) {
  const about = cells && `${cells.length < size ? `the first ${cells.length} of ` : ""}${count(size, "row")}`;
  const table = h(
    "table",
    { id: "tidy", class: "cells" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        names.map((name) => h("th", null, name)),
      ),
    ),
    h(
      "tbody",
      null,
      cells?.map((row) =>
        h(
          "tr",
          null,
          row.map((cell) => drawCell(cell)),
        ),
      ),
    ),
  );
  return h(
    "section",
    { id: "converted", class: classes({ panel: true, bare: !cells }) },
    h("header", null, h("h2", null, "Tidy form"), h("p", { class: "faint" }, about ?? note)),
    cells && h("div", { class: "scroller", tabIndex: 0 }, table),
  );
}

/** @param {{sheet: Shown, isRandom: boolean}} props */
export function Panes({ sheet: { id, location, wasSkipped, view }, isRandom }) {
  const why = wasSkipped ? "you skipped it earlier" : isRandom ? "chosen at random" : "chosen as the least certain";
  const isCut = view.rows.length < view.height || view.columns.length < view.width;
  // An answer to a question changes nothing here, and drawing thousands of cells again would delay it.
  return useMemo(
    () =>
      h(
        "div",
        { id: "panes" },
        h(
          "section",
          { id: "original", class: "panel" },
          h(
            "header",
            null,
            h("h2", { id: "location", class: "cut", title: location }, location),
            h(
              "p",
              { id: "about", class: "faint" },
              `the table in ${view.range}${isCut ? ", shown in part" : ""} · ${why}`,
            ),
          ),
          h(Sheet, { view, marksAt: (row, column) => marksAt(view, row, column) }),
          legend(LEGEND),
        ),
        tidyForm(view.tidy),
      ),
    [id, why],
  );
}
