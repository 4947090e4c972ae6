// Fixes, with the rows that they change as they are before and after.
import { h } from "preact";
import { useState } from "preact/hooks";
import { choice, tabs } from "frame/parts.js";
import { count, percent } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob, whenDone } from "workbench/jobs.js";
import { Preview, shownOf } from "workbench/previews/preview.js";
import { all, callOf, countOf, rowsNotIn, someRows } from "workbench/sql.js";

/**
 * @import { Fields, Rows } from "workbench/jobs.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 */

/** A larger table opens on its result, since the comparison reads all of it four times. */
const MAX_COMPARED_AT_ONCE = 20_000;
const MAX_MARKED_ROWS = 300;

/** @param {Fields} fix */
const describe = ({ fix, column_name: column }) =>
  fix === "ALL" ? "all sure fixes" : fix.toLowerCase().replaceAll("_", " ") + (column ? ` in ${column}` : "");

/** @param {{table: string, sql: string}} props */
function BeforeAndAfter({ table, sql }) {
  const compared = useJob(
    "Comparing the rows",
    async (job) => {
      const [old, fixed] = [await job.rows(someRows(all(table), 0, 0)), await job.rows(someRows(sql, 0, 0))];
      const shared = old.columns.filter(({ name }) => fixed.columns.some((column) => column.name === name));
      const queries = [rowsNotIn(all(table), sql, shared), rowsNotIn(sql, all(table), shared)].map(
        (query) => `${query} ORDER BY ${shared.map((_, at) => at + 1)}`,
      );
      const rows = await Promise.all(queries.map((query) => job.rows(someRows(query, 0, MAX_MARKED_ROWS))));
      return { queries, rows, added: fixed.columns.length - shared.length };
    },
    [sql],
  );
  /** A value is marked if the other side has it nowhere in that column. @param {string} name @param {string} query @param {Rows} other */
  const side = (name, query, other) => {
    const seen = other.columns.map((_, at) => new Set(other.rows.map((row) => row[at])));
    return h(
      "div",
      { class: `side ${name.toLowerCase()}` },
      h("h3", null, name),
      h(Grid, { sql: query, isMarked: (value, at) => !seen[at].has(value) }),
    );
  };
  return whenDone(compared, ({ queries, rows, added }) =>
    rows.some((each) => each.rows.length)
      ? h("div", { class: "sides", key: sql }, side("Before", queries[0], rows[1]), side("After", queries[1], rows[0]))
      : h(
          "p",
          { class: "empty" },
          added
            ? `No cell changes. The result has ${count(added, "more column")}.`
            : "No cell is written differently; only a type changes.",
        ),
  );
}

/** @param {PreviewProps} props */
export function CleanPreview(props) {
  const { card } = props;
  const [ranking, setRanking] = useState("1");
  const [asked, setTab] = useState("");
  const size = useJob("Counting the rows", (job) => job.rows(countOf(card.table)), []);
  const fixes = useJob(
    "Listing the fixes",
    size.value && ((job) => job.records(callOf("SUGGEST_CLEAN", [card.table], { top: 100 }))),
    [],
    "next",
  );
  const fix = fixes.value?.find((each) => each.ranking === ranking);
  const shown = shownOf(fix, fixes, card) ?? card;
  const tab = asked || (Number(size.value?.rows[0][0]) <= MAX_COMPARED_AT_ONCE ? "changes" : "result");
  const options = fixes.value?.map((each) => [each.ranking, `${describe(each)} (${percent(Number(each.score))})`]) ?? [
    ["1", "…"],
  ];
  return h(
    Preview,
    {
      ...props,
      title: fix && fix.fix !== "ALL" ? `Fix ${describe(fix)}` : card.title,
      shown,
      controls: choice("Fix", ranking, options, setRanking),
    },
    failureOf(fixes),
    tabs(
      "What to show",
      tab,
      [
        ["changes", "The rows that change"],
        ["result", "Result"],
      ],
      setTab,
    ),
    whenDone(size, () =>
      tab === "changes" ? h(BeforeAndAfter, { table: card.table, sql: shown.sql }) : h(Grid, { sql: shown.sql }),
    ),
  );
}
