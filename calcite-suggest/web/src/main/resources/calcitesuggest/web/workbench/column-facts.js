// What the grid's header says of a column: its histogram, range, gaps and misfits.
import { h } from "preact";
import { count, grouped, percent } from "frame/text.js";

/**
 * @import { Fields } from "workbench/jobs.js"
 * @typedef {{rows: number, sampled: boolean, columns: {label: string, count: number}[][]}} Histograms
 */

/** @param {{reading: Fields[], profile: Fields[], histograms: Histograms}} facts @param {number} column */
export function columnFacts({ reading, profile, histograms }, column) {
  const [own, bars] = [profile[column], histograms.columns[column]];
  if (!own || !bars) {
    return null;
  }
  const most = Math.max(...bars.map((bar) => bar.count));
  const share = (/** @type {number} */ rows) =>
    histograms.sampled ? `about ${percent(rows / histograms.rows)} of the rows` : count(rows, "row");
  const about = own.sampled === "true" ? "≈ " : "";
  const isOrdered = !["VARCHAR", "BOOLEAN"].includes(own.data_type) && own.min_value;
  const spread = about + (isOrdered ? `${own.min_value} – ${own.max_value}` : count(own.distinct_count, "value"));
  const gaps = Number(own.null_count);
  const misfits = `These keep it from being ${own.likely_type}: ${own.misfits}`;
  return [
    h(
      "div",
      { class: "histogram", role: "img", "aria-label": "A histogram" },
      bars.map((bar) =>
        h(
          "i",
          { title: bar.count ? `${bar.label}: ${share(bar.count)}` : undefined },
          bar.count > 0 && h("i", { style: { height: `${(100 * bar.count) / most}%` } }),
        ),
      ),
    ),
    h("div", { class: "cut", title: [spread, reading[column]?.cells].filter(Boolean).join("\n") }, spread),
    h(
      "div",
      { class: "flaws" },
      gaps > 0 &&
        h(
          "span",
          { class: "badge warn", title: `${about}${grouped(gaps)} of ${grouped(own.row_count)} cells are empty` },
          about ? `${percent(gaps / Number(own.row_count))} gaps` : count(gaps, "gap"),
        ),
      own.misfit_count && h("span", { class: "badge misfits", title: misfits }, count(own.misfit_count, "misfit")),
      !gaps && (about ? "no gaps seen" : "no gaps"),
    ),
  ];
}
