// A join: how many rows find a partner, those that do not, and the pairs that only look alike.
import { h } from "preact";
import { useState } from "preact/hooks";
import { choice, tabs } from "frame/parts.js";
import { grouped, namesIn, percent, shortName } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob, whenDone } from "workbench/jobs.js";
import { decisionArguments, Pairs, pairsOf } from "workbench/previews/pairs.js";
import { Preview, shownOf, withoutSuggestion } from "workbench/previews/preview.js";
import { columnsOf, keyOf, keyOfWay, UnmatchedPartners } from "workbench/previews/join-keys.js";
import { callOf } from "workbench/sql.js";

/**
 * @import { Fields } from "workbench/jobs.js"
 * @import { Decision } from "workbench/previews/pairs.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 * @typedef {{partner: string, ranking: string, key: string, decisions: Decision[]}} Asked
 */

/** @param {Fields} way */
const isByLikeness = (way) => Number(way.likeness_pairs) > 0;

/** @param {Fields} way */
function describe(way) {
  const [left, right] = columnsOf(way);
  const sides =
    left.length === right.length ? left.map((name, at) => [name, right[at]]) : [[left.join(", "), right.join(", ")]];
  return `${sides.map((pair) => pair.join(isByLikeness(way) ? " ≈ " : " = ")).join(" and ")} (${percent(Number(way.score))})`;
}

/** A decision on a pair can change the ranks, so the way that was under review is then found by its key. @param {Fields[] | undefined} ways @param {Asked} asked */
function pick(ways, { ranking, key }) {
  const same = ways?.filter((way) => keyOfWay(way) === key);
  return key ? (same?.find(isByLikeness) ?? same?.[0]) : ways?.find((way) => way.ranking === ranking);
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

/** @param {PreviewProps} props */
export function JoinPreview(props) {
  const { card, tables } = props;
  const { table } = card;
  /** @type {Asked} */
  const start = {
    partner: card.partners?.[0] ?? "",
    ranking: "1",
    key: card.keys ? keyOf(card.keys[0], card.keys[1]) : "",
    decisions: [],
  };
  const [asked, ask] = useState(start);
  const [tab, setTab] = useState("");
  const { partner, decisions } = asked;
  const sql = callOf("SUGGEST_JOIN", [table, partner], decisionArguments(decisions));
  const ways = useJob("Matching the keys", partner && ((job) => job.records(sql)), [sql], "next");
  const isUntouched = JSON.stringify(asked) === JSON.stringify(start);
  // A line of the schema stands as it is, even if SUGGEST_JOIN would not have found it or would loosen it.
  const isLine = isUntouched && Boolean(card.keys);
  const way = pick(isLine ? ways.value?.filter((each) => !isByLikeness(each)) : ways.value, asked);
  const shown = isLine ? card : shownOf(way, ways, isUntouched && card);
  // While a decision is worked in, the figures before it stay, so that nothing moves under the pointer.
  const measured = way ?? (tab === "pairs" ? pick(ways.earlier, asked) : undefined);
  const [reviewed, review] = useState(/** @type {Fields | undefined} */ (undefined));
  const paired = reviewed ?? (way && !isLine && (isByLikeness(way) || Number(way.left_match) < 1) ? way : undefined);
  const pairs = useJob(
    "Looking for values that are alike",
    paired && ((job) => job.records(pairsOf(table, partner, columnsOf(paired)))),
    [partner, paired && keyOfWay(paired)],
    "background",
  );

  /** @param {Partial<Asked>} change */
  const askAnew = (change) => {
    ask({ partner, ranking: "1", key: "", decisions: [], ...change });
    review(undefined);
    setTab("");
  };
  const type = isLine ? "LEFT" : (measured?.join_type ?? "");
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
          measured.ranking,
          (ways.value ?? ways.earlier ?? []).map((each) => [each.ranking, describe(each)]),
          (ranking) => askAnew({ ranking, decisions }),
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
  // The way that compares the same columns as they are uses none of the pairs.
  const isPlainTwin =
    way && !isByLikeness(way) && ways.value?.some((other) => isByLikeness(other) && keyOfWay(other) === keyOfWay(way));
  const hasPairs = paired && !isPlainTwin && (isByLikeness(paired) || pairs.value?.length);
  const options = [
    ["", "Result"],
    ...(measured
      ? [
          ["left", `Unmatched in ${shortName(table)}`],
          ["right", `Unmatched in ${shortName(partner)}`],
        ]
      : []),
    ...(hasPairs ? [["pairs", "Pairs by likeness"]] : []),
  ];
  const content = () => {
    if (!partner) {
      return h("p", { class: "empty" }, `${card.reason} Choose a table, and its best keys are looked for.`);
    } else if (tab === "pairs" && paired) {
      const onDecide = (/** @type {Decision[]} */ made) => {
        review(paired);
        ask({ ...asked, key: keyOfWay(paired), decisions: made });
      };
      return whenDone(pairs, (rows) =>
        h(Pairs, { names: [table, partner].map(shortName), pairs: rows, decisions, onDecide }),
      );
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
  const reason = tab === "pairs" ? measured?.reason : undefined;
  return h(
    Preview,
    { ...props, title, shown, reason, controls },
    (shown || tab) && failureOf(ways),
    tabs("What to show", tab, options, setTab),
    content(),
  );
}
