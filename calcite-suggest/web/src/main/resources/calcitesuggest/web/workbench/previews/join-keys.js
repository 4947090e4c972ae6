// The keys of a row of SUGGEST_JOIN, and the partner's rows that they leave unmatched.
import { h } from "preact";
import { namesIn } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { all, asTable, callOf, quoted, someRows } from "workbench/sql.js";

/** @import { Fields, Job } from "workbench/jobs.js" */

/** The same text for the same pairs of columns, in any order. @param {string[]} left @param {string[]} right */
export const keyOf = (left, right) => JSON.stringify(left.map((name, at) => [name, right[at]]).sort());

/** @param {Fields} way */
export const columnsOf = (way) => [namesIn(way.left_columns, ","), namesIn(way.right_columns, ",")];

/** @param {Fields} way */
export const keyOfWay = (way) => keyOf(columnsOf(way)[0], columnsOf(way)[1]);

/**
 * The query for the partner's rows that nothing refers to. Where the keys are not equal, the result has all columns of both
 * tables, and so shows which are used. Where they are, the same join the other way round has that query.
 * @param {Job} job @param {string} table @param {string} partner @param {Fields} way
 */
async function unmatchedPartners(job, table, partner, way) {
  const [left, right] = columnsOf(way);
  const namesOf = async (/** @type {string} */ sql) =>
    (await job.rows(someRows(sql, 0, 0))).columns.map(({ name }) => name);
  const [ours, theirs, result] = [await namesOf(all(table)), await namesOf(all(partner)), await namesOf(way.sql_text)];
  if (result.length === ours.length + theirs.length) {
    const inResult = (/** @type {number} */ at) => `t.${quoted(result[at])}`;
    const keys = right.map((name) => inResult(ours.length + theirs.indexOf(name)));
    const conditions = [
      ...[inResult(ours.indexOf(left[0])), keys[0]].map((key) => `${key} IS NOT NULL`),
      ...right.map((name, at) => `${keys[at]} IS NOT DISTINCT FROM p.${quoted(name)}`),
    ];
    return `${all(partner)} AS p WHERE NOT EXISTS (SELECT 1 FROM ${asTable(way.sql_text)} WHERE ${conditions.join(" AND ")})`;
  }
  const ways = await job.records(callOf("SUGGEST_JOIN", [partner, table], { top: 20 }));
  const isSame = (/** @type {Fields} */ other) =>
    keyOfWay(other) === keyOf(right, left) &&
    ([way.sampled, other.sampled].includes("true") ||
      (other.matched_pairs === way.matched_pairs && other.left_match === way.right_match));
  return ways.find(isSame)?.unmatched_sql ?? "";
}

/** @param {{table: string, partner: string, way: Fields}} props */
export function UnmatchedPartners({ table, partner, way }) {
  const found = useJob("Finding the unmatched rows", (job) => unmatchedPartners(job, table, partner, way), [
    way.sql_text,
  ]);
  const none = "These rows cannot be listed, since no join the other way round pairs the same rows.";
  return whenDone(found, (sql) => (sql ? h(Grid, { sql }) : h("p", { class: "empty" }, none)));
}
