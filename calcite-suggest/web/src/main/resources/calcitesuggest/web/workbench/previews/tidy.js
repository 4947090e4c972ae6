// A sheet beside its tidy table. What the table leaves out is marked, and a chosen value finds its cell.
import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { choice } from "frame/parts.js";
import { holds, legend, Sheet, textOf } from "frame/sheet.js";
import { count, percent } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob, whenDone } from "workbench/jobs.js";
import { Preview, shownOf } from "workbench/previews/preview.js";
import { asTable, callOf, someRows } from "workbench/sql.js";

/**
 * @import { Cell, SheetView } from "frame/sheet.js"
 * @import { Column } from "frame/text.js"
 * @import { Job } from "workbench/jobs.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 * @typedef {{row: (string | null)[], column: number, columns: Column[]}} Chosen
 */

const SOURCE = "source_cell";
const MAX_TRACED = 50_000;
const ROWS_ON_REQUEST = 100;
const LEGEND = [
  ["header", "header"],
  ["data", "data"],
  ["total", "total, left out"],
  ["note", "also left out"],
];

/** @param {string} text such as B6 or A8:E8 */
function rangeOf(text) {
  const corners = [...text.matchAll(/([A-Z]+)(\d+)/g)].map(([, letters, row]) => [
    Number(row) - 1,
    [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1,
  ]);
  return [...corners[0], ...(corners[1] ?? corners[0])];
}

/** The cells that a crosstab's numbers come from; nothing for another table, or a very large one. @param {Job} job @param {string} sql */
async function usedCells(job, sql) {
  const { columns } = await job.rows(someRows(sql, 0, 0));
  if (!columns.some(({ name }) => name === SOURCE)) {
    return null;
  }
  const { rows } = await job.rows(`SELECT ${SOURCE} FROM ${asTable(sql)} LIMIT ${MAX_TRACED}`);
  return rows.length < MAX_TRACED ? new Set(rows.map(([cell]) => String(rangeOf(cell ?? "A1").slice(0, 2)))) : null;
}

/** @param {Job} job @param {string} table @param {Chosen} chosen @returns {Promise<{cells: string[], text: string}>} */
async function find(job, table, { row, column, columns }) {
  const source = row[columns.findIndex(({ name }) => name === SOURCE)];
  if (source) {
    return { cells: [source], text: `This row's number is from ${source}.` };
  }
  const clues = [columns[column].name, ...row.filter((value, at) => value !== null && at !== column)];
  /** @type {string[]} */
  const cells = row[column] === null ? [] : await job.call("find", { name: table, value: row[column], clues });
  const text =
    cells.length > 1 ? `${count(cells.length, "cell")} fit this value equally.` : `This value is in ${cells[0]}.`;
  return { cells, text: cells.length ? text : "No cell holds just this value." };
}

/** @param {{table: string, sql: string, steps: string, chosen: Chosen | null}} props */
function MarkedSheet({ table, sql, steps, chosen }) {
  const [opened, setOpened] = useState(/** @type {string[]} */ ([]));
  const found = useJob("Finding the cell", chosen ? (job) => find(job, table, chosen) : false, [chosen]);
  const cells = (found.value ?? (chosen && found.earlier))?.cells ?? [];
  const ranges = cells.map(rangeOf);
  const roles = useJob(
    "Marking the cells",
    async (job) => ({
      regions: (await job.records(callOf("SHEET_CELLS", [table]))).map((region) => ({
        range: rangeOf(region.cell_range),
        role: region.role,
      })),
      used: await usedCells(job, sql),
    }),
    [sql],
  );
  const [wanted, setWanted] = useState(/** @type {string[]} */ ([]));
  const sheet = useJob(
    "Reading the sheet",
    (job) => /** @type {Promise<SheetView>} */ (job.call("sheet", { name: table, ranges: [...opened, ...wanted] })),
    [opened, wanted],
  );
  const view = sheet.value ?? sheet.earlier;
  useLayoutEffect(() => {
    if (view && ranges.some(([row, column]) => !view.rows.includes(row) || !view.columns.includes(column))) {
      setWanted(
        cells.map((cell) =>
          cell.replace(
            /^([A-Z]+)(\d+).*/,
            (_, letters, row) => `${letters}${Math.max(1, row - 3)}:${letters}${Number(row) + 3}`,
          ),
        ),
      );
    }
    document.querySelector("#sheet .found")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [String(cells), view]);

  const draw = (/** @type {SheetView} */ shown) => {
    const regions =
      roles.value?.regions.filter(({ range }) => shown.rows.some((row) => range[0] <= row && row <= range[2])) ?? [];
    const used = roles.value?.used;
    /** @param {number} row @param {number} column @param {Cell} cell */
    const roleAt = (row, column, cell) => {
      const role = regions.find(({ range }) => holds(range, row, column))?.role;
      // SHEET_CELLS speaks of TIDY's own reading of the sheet, and these steps may differ from it.
      if (
        used?.has(String([row, column])) ||
        (role === "total" && !/total_rows|total_columns|drop_totals/.test(steps))
      ) {
        return ["data"];
      }
      const isLeftOut = role === "title" || role === "note" || (used && role === "data" && /\d/.test(textOf(cell)));
      return isLeftOut ? ["note", "outside"] : [role ?? "outside"];
    };
    return h(Sheet, {
      view: shown,
      marksAt: (row, column, cell) => [
        ...roleAt(row, column, cell),
        ranges.some((range) => holds(range, row, column)) ? "found" : "",
      ],
      onGap: (row) => setOpened([...opened, `A${row + 1}:A${row + ROWS_ON_REQUEST}`]),
    });
  };
  return h(
    "div",
    { class: "side" },
    h("h3", null, "The sheet", h("span", { id: "found", role: "status" }, found.value?.text)),
    failureOf(roles) ?? failureOf(found),
    whenDone({ ...sheet, value: view }, draw),
    legend(LEGEND),
  );
}

/** @param {PreviewProps} props */
export function TidyPreview(props) {
  const { card } = props;
  const [ranking, setRanking] = useState("1");
  const [chosen, choose] = useState(/** @type {Chosen | null} */ (null));
  const ways = useJob("Looking at the layout", (job) => job.records(callOf("SUGGEST_TIDY", [card.table])), [], "next");
  const way = ways.value?.find((each) => each.ranking === ranking);
  const shown = shownOf(way, ways, card) ?? card;
  const options = ways.value?.map((each) => [
    each.ranking,
    `${percent(Number(each.score))}: ${each.reason.slice(0, 90)}`,
  ]) ?? [["1", "…"]];
  const pick = (/** @type {string} */ next) => {
    setRanking(next);
    choose(null);
  };
  return h(
    Preview,
    { ...props, title: card.title, shown, controls: choice("Way to read it", ranking, options, pick) },
    failureOf(ways),
    h(
      "div",
      { class: "sides" },
      h(MarkedSheet, { table: card.table, sql: shown.sql, steps: way?.steps ?? shown.sql, chosen }),
      h(
        "div",
        { class: "side traced" },
        h("h3", null, "The table", h("span", null, "Click a number to find its cell.")),
        h(Grid, { sql: shown.sql, onCell: (row, column, { columns }) => choose({ row, column, columns }) }),
      ),
    ),
  );
}
