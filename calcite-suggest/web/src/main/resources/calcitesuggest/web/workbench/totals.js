// A step's row count and main total, beside those of the table that it reads, so that a lost or doubled amount shows.
import { isNumber } from "frame/text.js";
import { all, callOf, countOf, someRows } from "workbench/sql.js";

/**
 * @import { Job } from "workbench/jobs.js"
 * @import { Step } from "workbench/steps.js"
 * @typedef {{name: string, reads: string[], sums: string | null, isFiltered: boolean}} Output
 * @typedef {{tables: string[], branches: {tables: string[], columns: Output[]}[]}} Shape as QueryShape.java has it
 * @typedef {{rows: string, sum?: string}} Figures
 */

/** The columns that SUGGEST_GROUPBY would sum, best first. @param {Job} job @param {string} table */
const amountsOf = async (job, table) =>
  (await job.records(callOf("SUGGEST_GROUPBY", [table])))
    .filter((column) => column.role === "MEASURE" && column.aggregate_function === "SUM")
    .map((column) => column.column_name);

/** @param {Job} job @param {string} table @param {string[]} summed @returns {Promise<Figures>} */
async function figuresOf(job, table, summed) {
  const [[rows, sum]] = (await job.rows(countOf(table, summed))).rows;
  return { rows: String(rows), sum: sum ?? undefined };
}

/** The columns of a step that hold an amount of its input: its sum, its sums in a pivot, or the column itself. @param {string} amount @param {Output[]} outputs @param {string[]} numbers */
function holding(amount, outputs, numbers) {
  const sums = outputs.filter((output) => output.sums?.toLowerCase() === amount.toLowerCase());
  const whole = sums.find((output) => !output.isFiltered);
  const names = (whole ? [whole] : sums).map((output) => output.name);
  return (names.length ? names : [amount]).filter((name) => numbers.includes(name));
}

/** @param {Job} job @param {Step} step */
export async function totalsOf(job, step) {
  const { columns } = await job.rows(someRows(all(step.name), 0, 0));
  const numbers = columns.filter(isNumber).map((column) => column.name);
  /** @type {Shape} */
  const { tables, branches } = await job.call("shape", { sql: step.sql });
  const outputs = branches.length === 1 ? branches[0].columns : [];
  const input = tables.at(0);
  const followed = (input ? await amountsOf(job, input) : []).find(
    (amount) => holding(amount, outputs, numbers).length,
  );
  const amount = followed ?? (await amountsOf(job, step.name)).at(0);
  return {
    input,
    amount,
    after: await figuresOf(job, step.name, followed ? holding(followed, outputs, numbers) : amount ? [amount] : []),
    before: input ? await figuresOf(job, input, followed ? [followed] : []) : undefined,
  };
}

/** Sums of doubles differ in their last digits with the order of the rows. @param {string} sum */
export const rounded = (sum) => (/\.\d{7}|E/.test(sum) ? String(Number(Number(sum).toPrecision(12))) : sum);

/** @param {string} one @param {string} other */
export function areEqual(one, other) {
  const bare = (/** @type {string} */ sum) =>
    rounded(sum)
      .replace(/(\.\d*?)0+$/, "$1")
      .replace(/\.$/, "");
  return bare(one) === bare(other);
}
