// Numbers and names in words.

/** Groups the digits of a number, which may be text with more of them than a double has. @param {number | string} number */
export const grouped = (number) => String(number).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

/** @param {number | string} number @param {string} noun */
export const count = (number, noun) => `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

/** It says 0% only of nothing, and 100% only of all. @param {number} share */
export function percent(share) {
  const whole = Math.round(100 * share);
  return whole === 0 && share > 0 ? "<1%" : whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

/** The names in a list or a path as SQL writes it. @param {string} sql @param {"," | "."} separator */
export const namesIn = (sql, separator) =>
  [...sql.matchAll(new RegExp(`"((?:[^"]|"")*)"|[^"${separator}\\s][^"${separator}]*`, "g"))].map(
    ([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare.trim(),
  );

/** A table's name without its schema or quotes. @param {string} table */
export const shortName = (table) => namesIn(table, ".").at(-1) ?? table;

/** @param {string} text @param {string} search */
export const matches = (text, search) =>
  search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** In pixels. @param {string} text @param {string} font */
export function widthOf(text, font) {
  ruler.font = font;
  return Math.ceil(ruler.measureText(text).width);
}

const TYPES = new Map([
  ["DOUBLE", "number"],
  ["BOOLEAN", "true/false"],
  ["TIMESTAMP", "date, time"],
]);

/** @typedef {{name: string, type: string}} Column */

/** @param {Column} column */
export const typeName = ({ type }) => TYPES.get(type) ?? type.toLowerCase();

/** @param {Column} column */
export const isNumber = ({ type }) => ["INTEGER", "DECIMAL", "DOUBLE"].includes(type);
