// A join: how many rows find a partner, those that do not, and the pairs that only look alike.
import { h } from "preact";
import { useState } from "preact/hooks";
import { choice, tabs } from "frame/parts.js";
import { grouped, namesIn, percent, shortName } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob, whenDone } from "workbench/jobs.js";
import { decisionArguments, Pairs } from "workbench/previews/pairs.js";
import { Preview, shownOf, withoutSuggestion } from "workbench/previews/preview.js";
import { callOf } from "workbench/sql.js";

/**
 * @import { Fields } from "workbench/jobs.js"
 * @import { Decision } from "workbench/previews/pairs.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 */

/** The same text for the same pairs of columns, in any order. @param {string[]} left @param {string[]} right */
const keyOf = (left, right) => JSON.stringify(left.map((name, at) => [name, right[at]]).sort());

/** @param {Fields} way */
const columnsOf = (way) => [namesIn(way.left_columns, ","), namesIn(way.right_columns, ",")];

/** @param {Fields} way */
const keyOfWay = (way) => keyOf(columnsOf(way)[0], columnsOf(way)[1]);

/** @param {Fields} way */
function describe(way) {
  const [left, right] = columnsOf(way);
  return `${left.map((name, at) => `${name} = ${right[at]}`).join(" and ")} (${percent(Number(way.score))})`;
}

/** @param {string} table @param {string} share @param {string} withoutKey @param {boolean} isKept @param {boolean} isEstimate */
const matchBar = (table, share, withoutKey, isKept, isEstimate) =>
  h(
    "div",
    { class: "match" },
    h(
      "p",
      null,
      h("b", null, `${isEstimate ? "About " : ""}${percent(Number(share))}`),
      ` of ${shortName(table)} ${Number(withoutKey) ? "with a key " : ""}has a partner`,
    ),
    h("div", { class: "meter" }, h("i", { style: { width: `${100 * Number(share)}%` } })),
    h(
      "p",
      { class: "faint" },
      Number(withoutKey) > 0 && `${grouped(withoutKey)} without a key. `,
      `Rows without a partner are ${isKept ? "kept" : "left out"}.`,
    ),
  );

/** The partner's rows that nothing refers to, which the same join the other way round gives. @param {{table: string, partner: string, way: Fields}} props */
function UnmatchedPartners({ table, partner, way }) {
  const [left, right] = columnsOf(way);
  const reversed = useJob(
    "Turning the join round",
    (job) => job.records(callOf("SUGGEST_JOIN", [partner, table], { top: 20 })),
    [partner],
  );
  return whenDone(reversed, (ways) => {
    const same = ways.find((other) => keyOfWay(other) === keyOf(right, left));
    return same
      ? h(Grid, { sql: same.unmatched_sql })
      : h("p", { class: "empty" }, "This key is not suggested the other way round, so its rows cannot be listed.");
  });
}

/** @param {PreviewProps} props */
export function JoinPreview(props) {
  const { card, tables } = props;
  const { table } = card;
  const start = {
    partner: card.partners?.[0] ?? "",
    key: card.keys ? keyOf(card.keys[0], card.keys[1]) : "",
    decisions: /** @type {Decision[]} */ ([]),
  };
  const [asked, ask] = useState(start);
  const [tab, setTab] = useState("");
  const [reviewed, setReviewed] = useState(/** @type {Fields | null} */ (null));
  const { partner, key, decisions } = asked;
  const ways = useJob(
    "Matching the keys",
    partner && ((job) => job.records(callOf("SUGGEST_JOIN", [table, partner], decisionArguments(decisions)))),
    [partner, decisions],
  );
  const pick = (/** @type {Fields[] | undefined} */ rows) =>
    key ? rows?.find((way) => keyOfWay(way) === key) : rows?.[0];
  const way = pick(ways.value);
  const isUntouched = JSON.stringify(asked) === JSON.stringify(start);
  // A line of the schema stands, even if SUGGEST_JOIN would not have found it.
  const shown = isUntouched && card.keys ? card : shownOf(way, ways, isUntouched && card);
  const measured = way ?? (decisions.length && !ways.value ? pick(ways.earlier) : undefined);
  const alike = reviewed ?? (Number(way?.likeness_pairs) > 0 ? way : undefined);
  const type = isUntouched && card.keys ? "LEFT" : (measured?.join_type ?? "");

  /** @param {Partial<typeof start>} change */
  const askAnew = (change) => {
    ask({ partner, key: "", decisions: [], ...change });
    setReviewed(null);
    setTab("");
  };
  const controls = [
    h(
      "div",
      { class: "row wraps" },
      choice(
        "With",
        partner,
        [...(partner ? [] : [["", "Choose a table"]]), ...tables.map((name) => [name, namesIn(name, ".").join(" / ")])],
        (name) => askAnew({ partner: name }),
      ),
      measured &&
        choice(
          "Where",
          keyOfWay(measured),
          (ways.value ?? ways.earlier ?? []).map((each) => [keyOfWay(each), describe(each)]),
          (chosen) => askAnew({ key: chosen }),
        ),
    ),
    h(
      "div",
      { class: "matches" },
      measured && [
        matchBar(
          table,
          measured.left_match,
          measured.left_null_keys,
          ["LEFT", "FULL"].includes(type),
          measured.sampled === "true",
        ),
        matchBar(
          partner,
          measured.right_match,
          measured.right_null_keys,
          ["RIGHT", "FULL"].includes(type),
          measured.sampled === "true",
        ),
      ],
    ),
  ];
  const options = [
    ["", "Result"],
    ...(alike ? [["pairs", "Pairs by likeness"]] : []),
    ...(measured ? [["left", `Unmatched in ${shortName(table)}`]] : []),
    // The other way round, likeness may pair other values.
    ...(measured && !alike ? [["right", `Unmatched in ${shortName(partner)}`]] : []),
  ];
  /** @param {Fields} of @param {Decision[]} made */
  const decide = (of, made) => {
    setReviewed(of);
    ask({ partner, key: keyOfWay(of), decisions: made });
  };
  const content = () => {
    if (!partner) {
      return h("p", { class: "empty" }, `${card.reason} Choose a table, and its best keys are looked for.`);
    } else if (tab === "pairs" && alike) {
      return h(Pairs, { table, partner, way: alike, decisions, onDecide: (made) => decide(alike, made) });
    } else if (tab === "left" && way) {
      return h(Grid, { sql: way.unmatched_sql });
    } else if (tab === "right" && way) {
      return h(UnmatchedPartners, { table, partner, way });
    }
    return shown
      ? h(Grid, { sql: shown.sql })
      : withoutSuggestion(ways, "These tables have no values in common to join on.");
  };
  const title = partner ? `Join with ${shortName(partner)}` : card.title;
  return h(
    Preview,
    { ...props, title, shown, controls },
    (shown || tab) && failureOf(ways),
    tabs("What to show", tab, options, setTab),
    content(),
  );
}
