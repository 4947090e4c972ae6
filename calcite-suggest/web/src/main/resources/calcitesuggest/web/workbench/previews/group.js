// A group-by, with a chart of one of its figures.
import { h } from "preact";
import { useState } from "preact/hooks";
import { Chart } from "frame/chart.js";
import { choice } from "frame/parts.js";
import { isNumber } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { Preview, shownOf, withoutSuggestion } from "workbench/previews/preview.js";
import { callOf, someRows } from "workbench/sql.js";

/**
 * @import { Window } from "workbench/grid.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 */

const MAX_BARS = 24;

/** The keys come before the row count, and the measures after it. @param {{sql: string, first: Window, best: string}} props */
function GroupChart({ sql, first, best }) {
  const { columns } = first;
  const keys = Math.max(
    1,
    columns.findLastIndex(({ name }) => /^row_count(_\d+)?$/.test(name)),
  );
  const figures = [...columns.keys()].filter((at) => at >= keys && isNumber(columns[at]));
  const [asked, ask] = useState(/** @type {number | null} */ (null));
  const figure = asked ?? figures.find((at) => columns[at].name.toLowerCase() === best) ?? figures[1] ?? figures[0];
  const isSeries = keys === 1 && ["DATE", "TIMESTAMP"].includes(columns[0].type) && !first.hasMore;
  const isCut = !isSeries && first.rows.length > MAX_BARS;
  const largest = someRows(sql, 0, MAX_BARS, { column: figure, isDescending: true });
  const charted = useJob("Finding the largest groups", async (job) => (isCut ? job.rows(largest) : first), [figure]);
  return h(
    "figure",
    null,
    h(
      "figcaption",
      { class: "row" },
      choice(
        "Chart of",
        String(figure),
        figures.map((at) => [String(at), columns[at].name]),
        (at) => ask(Number(at)),
      ),
      isCut && h("span", { class: "faint" }, `the ${MAX_BARS} largest groups`),
    ),
    whenDone(charted, ({ rows }) =>
      h(Chart, {
        type: isSeries ? "line" : "bar",
        name: columns[figure].name,
        labels: rows.map((row) =>
          row
            .slice(0, keys)
            .map((key) => key ?? "(empty)")
            .join(", "),
        ),
        values: rows.map((row) => (row[figure] === null ? null : Number(row[figure]))),
      }),
    ),
  );
}

/** @param {PreviewProps} props */
export function GroupPreview(props) {
  const { card } = props;
  const [asked, ask] = useState("");
  const [drawn, setDrawn] = useState(/** @type {{sql: string, first: Window} | null} */ (null));
  const columns = useJob(
    "Ranking the columns",
    (job) => job.records(callOf("SUGGEST_GROUPBY", [card.table])),
    [],
    "next",
  );
  const dimensions = columns.value?.filter((column) => column.role === "DIMENSION") ?? [];
  const chosen = dimensions.find((column) => column.column_name === asked) ?? dimensions.at(0);
  const measure = columns.value?.find((column) => column.role === "MEASURE");
  const best = `${measure?.aggregate_function}_${measure?.column_name}`.toLowerCase();
  const shown = shownOf(chosen, columns, card);
  const options = dimensions.map((column) => [column.column_name, column.column_name]);
  return h(
    Preview,
    {
      ...props,
      title: chosen ? `Group by ${chosen.column_name}` : card.title,
      shown,
      controls: choice("Group by", chosen?.column_name ?? "", options, ask),
    },
    shown
      ? [
          drawn?.sql === shown.sql ? h(GroupChart, { ...drawn, best, key: drawn.sql }) : h("figure", null),
          h(Grid, { sql: shown.sql, onRows: (first) => setDrawn({ sql: shown.sql, first }) }),
        ]
      : withoutSuggestion(columns, "No column has repeated values to group by."),
  );
}
