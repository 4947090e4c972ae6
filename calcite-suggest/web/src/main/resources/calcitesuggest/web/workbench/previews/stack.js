// Tables stacked, and which of their columns meet.
import { h } from "preact";
import { useState } from "preact/hooks";
import { choice, iconButton } from "frame/parts.js";
import { namesIn, shortName } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { Preview, shownOf, withoutSuggestion } from "workbench/previews/preview.js";
import { callOf } from "workbench/sql.js";

/**
 * @import { PreviewProps } from "workbench/previews/preview.js"
 * @import { Output, Shape } from "workbench/totals.js"
 */

/** @param {Output} output @param {string} name the stacked column's */
function source({ reads }, name) {
  const isRenamed = reads.some((read) => read.toLowerCase() !== name.toLowerCase());
  return h(
    "td",
    { class: reads.length === 0 ? "missing" : isRenamed ? "renamed" : "" },
    reads.join(" or ") || "missing",
  );
}

/** A column for each stacked column, and a row for each table. @param {{sql: string}} props */
function Meetings({ sql }) {
  const shape = useJob("Reading the SQL", (job) => /** @type {Promise<Shape>} */ (job.call("shape", { sql })), [sql]);
  return whenDone(shape, ({ branches }) => {
    const names = branches[0].columns.map((column) => column.name);
    const met = [...names.keys()].filter((at) => branches.some((branch) => branch.columns[at].reads.length));
    const row = (/** @type {Shape["branches"][0]} */ { tables, columns }) =>
      h(
        "tr",
        null,
        h("th", null, shortName(tables[0] ?? "")),
        met.map((at) => source(columns[at], names[at])),
      );
    return h(
      "div",
      { id: "meetings", class: "listing", tabIndex: 0 },
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("th", null, "Stacked as"),
            met.map((at) => h("th", null, names[at])),
          ),
        ),
        h("tbody", null, branches.map(row)),
      ),
    );
  });
}

/** @param {PreviewProps} props */
export function StackPreview(props) {
  const { card, tables } = props;
  const [asked, ask] = useState(/** @type {string[] | null} */ (null));
  const [ranking, setRanking] = useState("1");
  const partners = asked ?? card.partners ?? [];
  // By itself, a table can be stacked only if it is a pattern of files.
  const ways = useJob(
    "Matching the columns",
    (job) =>
      job
        .records(callOf("SUGGEST_CONCAT", [card.table, ...partners]))
        .catch((failure) => (partners.length ? Promise.reject(failure) : [])),
    [partners],
  );
  const shown = shownOf(
    ways.value?.find((way) => way.ranking === ranking),
    ways,
    !asked && card,
  );
  const change = (/** @type {string[]} */ next) => {
    ask(next);
    setRanking("1");
  };
  const others = tables.filter((name) => name !== card.table && !partners.includes(name));
  const controls = h(
    "div",
    { class: "row wraps" },
    partners.map((name) =>
      h(
        "span",
        { class: "dimension" },
        h("span", { class: "cut" }, shortName(name)),
        iconButton("close", `Leave out ${shortName(name)}`, () => change(partners.filter((other) => other !== name))),
      ),
    ),
    choice(
      "Add",
      "",
      [["", "Choose a table"], ...others.map((name) => [name, namesIn(name, ".").join(" / ")])],
      (name) => change([...partners, name]),
    ),
    ways.value?.[1] &&
      choice(
        "Match columns",
        ranking,
        [
          ["1", "also where renamed"],
          ["2", "by name alone"],
        ],
        setRanking,
      ),
  );
  return h(
    Preview,
    {
      ...props,
      title: partners.length
        ? `Stack with ${partners.map(shortName).join(", ")}`
        : shown
          ? "Align the files' columns"
          : card.title,
      shown,
      controls,
    },
    shown
      ? [h(Meetings, { sql: shown.sql }), h(Grid, { sql: shown.sql })]
      : withoutSuggestion(ways, "Choose the tables to put beneath this one."),
  );
}
