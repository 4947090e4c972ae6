// A table or a step: its rows, what its columns hold, and how its file was read.
import { h } from "preact";
import { useCallback, useState } from "preact/hooks";
import { button, icon, problem } from "frame/parts.js";
import { messageOf } from "frame/server.js";
import { shortName } from "frame/text.js";
import { columnFacts } from "workbench/column-facts.js";
import { download } from "workbench/files.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob } from "workbench/jobs.js";
import { all, callOf, quoted } from "workbench/sql.js";

/** @import { Step } from "workbench/steps.js" */

const FORMATS = ["CSV", "XLSX", "Parquet"];

/** @param {{table: string, source: string | undefined, step: Step | undefined, steps: Step[], onEdit: () => void}} props */
export function TableView({ table, source, step, steps, onEdit }) {
  const [report, setReport] = useState({ note: "", error: "" });
  const facts = useJob(
    "Profiling the columns",
    async (job) => ({
      reading: await job.records(callOf("DESCRIBE_TABLE", [table])),
      profile: await job.records(callOf("PROFILE", [table])),
      histograms: await job.call("histograms", { name: table }),
    }),
    [table],
    "background",
  );
  const factsOf = useCallback(
    (/** @type {number} */ column) => facts.value && columnFacts(facts.value, column),
    [facts.value],
  );
  const [hasRows, setHasRows] = useState(false);
  const save = (/** @type {string} */ format) =>
    download(table, format, steps).then(
      (note) => setReport({ note, error: "" }),
      (failure) => setReport({ note: "", error: messageOf(failure) }),
    );
  const reading = facts.value?.reading[0]?.file;
  // The first query that reads a whole column loads a text file. Better now than at the first click on a card.
  const load = reading && `SELECT COUNT(${quoted(facts.value?.reading[0].column_name ?? "")}) FROM ${table}`;
  const loaded = useJob("Loading the table", load && ((job) => job.rows(load)), [], "background");
  const isBusy = !facts.error && (!facts.value || Boolean(load && !loaded.value && !loaded.error));
  return h(
    "section",
    { id: "table", class: "panel", "aria-busy": isBusy },
    h(
      "header",
      null,
      h(
        "div",
        { class: "row wraps" },
        h("h2", { class: "cut", tabIndex: -1 }, step?.title ?? shortName(table)),
        h("span", { class: "faint cut source", title: source }, step?.name ?? source),
        step && button([icon("code"), "Edit SQL"], onEdit),
        h(
          "span",
          { class: "downloads", role: "group", "aria-label": "Download" },
          icon("download"),
          FORMATS.map((format) => button(format, () => save(format), { title: `Download as ${format}` })),
        ),
      ),
      !step && h("p", { id: "reading", class: "faint" }, reading),
    ),
    problem(report.error),
    report.note && h("p", { class: "notice", role: "status" }, report.note),
    hasRows && failureOf(facts),
    h(Grid, {
      sql: all(table),
      facts: factsOf,
      onRows: () => setHasRows(true),
    }),
  );
}
