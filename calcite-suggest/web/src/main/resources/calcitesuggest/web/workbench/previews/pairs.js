// The values that a join pairs by likeness, to accept or reject one by one.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button, classes, searchBox } from "frame/parts.js";
import { count, matches, namesIn, percent, shortName } from "frame/text.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { callOf, columnList, values } from "workbench/sql.js";

/**
 * @import { Fields } from "workbench/jobs.js"
 * @typedef {{left: string, right: string, isAccepted: boolean}} Decision one that differs from SUGGEST_JOIN's own
 */

const PAGE = 100;

/** What SUGGEST_JOIN must be told. @param {Decision[]} decisions */
export function decisionArguments(decisions) {
  const pairs = (/** @type {boolean} */ isAccepted) => {
    const rows = decisions.filter((each) => each.isAccepted === isAccepted).map(({ left, right }) => [left, right]);
    return rows.length > 0 && values(rows);
  };
  return { accepted: pairs(true), rejected: pairs(false) };
}

/** @param {{table: string, partner: string, way: Fields, decisions: Decision[], onDecide: (decisions: Decision[]) => void}} props */
export function Pairs({ table, partner, way, decisions, onDecide }) {
  const [search, setSearch] = useState("");
  const [size, setSize] = useState(PAGE);
  const columns = {
    left_column: columnList(namesIn(way.left_columns, ",")),
    right_column: columnList(namesIn(way.right_columns, ",")),
  };
  const sql = `${callOf("SUGGEST_VALUE_MATCHES", [table, partner], columns)} ORDER BY score, ranking`;
  const pairs = useJob("Listing the pairs", (job) => job.records(sql), [sql]);

  /** @param {Fields} pair */
  function row({ left_value: left, right_value: right, in_join: byDefault, score, reason }) {
    const others = decisions.filter((each) => each.left !== left);
    const isIn = (byDefault === "true") === (others.length === decisions.length);
    const option = (/** @type {boolean} */ isAccepted) =>
      button(
        isAccepted ? "Same" : "Different",
        () => onDecide(isAccepted === (byDefault === "true") ? others : [...others, { left, right, isAccepted }]),
        { class: isAccepted ? "accept" : "reject", "aria-pressed": isIn === isAccepted },
      );
    return h(
      "tr",
      { key: left, class: classes({ rejected: !isIn }) },
      h("td", null, left),
      h("td", null, right),
      h(
        "td",
        { title: reason },
        h("span", { class: classes({ badge: true, good: byDefault === "true" }) }, percent(Number(score))),
      ),
      h("td", { class: "decision" }, option(true), option(false)),
    );
  }

  return whenDone(pairs, (all) => {
    const found = all.filter((pair) => matches(`${pair.left_value} ${pair.right_value}`, search));
    return h(
      "div",
      { id: "pairs", class: "listing" },
      h(
        "div",
        { class: "row" },
        h(
          "p",
          { class: "faint fill" },
          `${count(all.length, "pair")}, the least sure first. Only those marked Same are joined.`,
        ),
        searchBox("Find a value", search, setSearch),
      ),
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            [shortName(table), shortName(partner), "Likely", ""].map((name) => h("th", null, name)),
          ),
        ),
        h("tbody", null, found.slice(0, size).map(row)),
      ),
      found.length > size && button("Show more", () => setSize(size + PAGE)),
    );
  });
}
