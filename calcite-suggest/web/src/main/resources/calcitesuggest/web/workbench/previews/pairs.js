// The values that a join pairs by likeness, to accept or reject one by one.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button, classes, searchBox } from "frame/parts.js";
import { count, matches, percent } from "frame/text.js";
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

/** The least sure first. @param {string} table @param {string} partner @param {string[][]} columns */
export const pairsOf = (table, partner, [left, right]) =>
  `${callOf("SUGGEST_VALUE_MATCHES", [table, partner], { left_column: columnList(left), right_column: columnList(right) })} ORDER BY ABS(score - 0.5), ranking`;

/** @param {{names: string[], pairs: Fields[], decisions: Decision[], onDecide: (decisions: Decision[]) => void}} props */
export function Pairs({ names, pairs, decisions, onDecide }) {
  const [search, setSearch] = useState("");
  const [size, setSize] = useState(PAGE);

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

  const found = pairs.filter((pair) => matches(`${pair.left_value} ${pair.right_value}`, search));
  return h(
    "div",
    { id: "pairs", class: "listing" },
    h(
      "div",
      { class: "row" },
      h(
        "p",
        { class: "faint fill" },
        `${count(pairs.length, "pair")}, the least sure first. Only those marked Same are joined.`,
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
          [...names, "Likely", ""].map((name) => h("th", null, name)),
        ),
      ),
      h("tbody", null, found.slice(0, size).map(row)),
    ),
    found.length > size && button("Show more", () => setSize(size + PAGE)),
  );
}
