// The pieces of the SQL that the page sends. Tables go by the names that SHOW TABLES gives, which are SQL already.

/** @import { Column } from "frame/text.js" */

/** @param {string} text */
export const literal = (text) => `'${text.replaceAll("'", "''")}'`;

/** @param {string} name */
export const quoted = (name) => `"${name.replaceAll('"', '""')}"`;

/** A list of columns, as our functions take it. @param {string[]} names */
export const columnList = (names) => literal(names.map(quoted).join(", "));

/** Rows of text, as a table argument. @param {string[][]} rows */
export const values = (rows) => `(VALUES ${rows.map((row) => `(${row.map(literal).join(", ")})`).join(", ")})`;

/** @param {string} table */
export const all = (table) => `SELECT * FROM ${table}`;

/** A query as a table. It may end in a comment. @param {string} query */
export const asTable = (query) => `(${query}\n) AS t`;

/**
 * All rows of one of our functions.
 * @param {string} name @param {string[]} tables
 * @param {Record<string, string | number | false | undefined>} [named] further arguments as SQL, where they are given
 */
export function callOf(name, tables, named = {}) {
  const given = Object.entries(named).filter(([, value]) => value);
  return all(`${name}(${[...tables, ...given.map(([key, value]) => `${key} => ${value}`)].join(", ")})`);
}

/** @typedef {{column: number, isDescending: boolean}} Order */

/** @param {string} query @param {number} start @param {number} size @param {Order | null} [order] */
export const someRows = (query, start, size, order) =>
  all(asTable(query)) +
  (order ? ` ORDER BY ${order.column + 1} ${order.isDescending ? "DESC" : "ASC"} NULLS LAST` : "") +
  ` LIMIT ${size}${start ? ` OFFSET ${start}` : ""}`;

/** The number of rows, and the sum of some columns together. @param {string} table @param {string[]} [summed] */
export const countOf = (table, summed = []) =>
  `SELECT ${["COUNT(*)", ...(summed.length ? [summed.map((name) => `COALESCE(SUM(${quoted(name)}), 0)`).join(" + ")] : [])].join(", ")} FROM ${table}`;

/** The rows of one query that another lacks, as text, since a column may have changed its type. @param {string} query @param {string} other @param {Column[]} columns */
export function rowsNotIn(query, other, columns) {
  const texts = columns.map(({ name }) => `CAST(${quoted(name)} AS VARCHAR) AS ${quoted(name)}`).join(", ");
  return `SELECT ${texts} FROM ${asTable(query)} EXCEPT ALL SELECT ${texts} FROM ${asTable(other)}`;
}
