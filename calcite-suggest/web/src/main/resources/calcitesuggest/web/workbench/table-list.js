// The searchable list of files, sheets and databases' tables.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button, icon, searchBox } from "frame/parts.js";
import { count, matches, namesIn, shortName } from "frame/text.js";
import { whenDone } from "workbench/jobs.js";

/** @import { Fields, Outcome } from "workbench/jobs.js" */

const MAX_LISTED = 500;

/** The folder, workbook or database of a table, as SQL names it; empty for the default one. @param {string} table */
export const schemaOf = (table) => table.replace(/\.?(\w+|"([^"]|"")*")$/, "");

/** @param {{tables: Outcome<Fields[]>, current: string, onOpen: (table: string) => void}} props */
export function TableList({ tables, current, onOpen }) {
  const [search, setSearch] = useState("");
  const tablesWith = (/** @type {string} */ text) =>
    (tables.value ?? []).filter((table) => matches(`${table.table_name} ${table.source.split(/[/\\]/).at(-1)}`, text));
  const found = tablesWith(search);
  const item = (/** @type {Fields} */ { table_name: name, source }, /** @type {number} */ at) => [
    schemaOf(name) !== schemaOf(found[at - 1]?.table_name ?? "") &&
      h("p", { class: "faint cut" }, namesIn(schemaOf(name), ".").join(" / ")),
    button([icon("table"), h("span", { class: "cut" }, shortName(name))], () => onOpen(name), {
      class: "item",
      title: source || name,
      "aria-current": name === current,
    }),
  ];
  // Enter can come before the list has caught up with the typing.
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const first = event.key === "Enter" && tablesWith(/** @type {HTMLInputElement} */ (event.target).value).at(0);
    if (first) {
      onOpen(first.table_name);
    }
  };
  const rest = found.length - MAX_LISTED;
  return h(
    "section",
    { id: "tables", class: "panel", "aria-label": "Tables" },
    h(
      "header",
      null,
      h("h3", null, "Tables"),
      searchBox("Find a table", search, setSearch, { id: "search", onKeyDown }),
    ),
    whenDone(tables, () =>
      h(
        "div",
        { class: "list" },
        found.slice(0, MAX_LISTED).map(item),
        rest > 0 && h("p", { class: "faint" }, `Search to find ${count(rest, "more table")}.`),
        found.length === 0 &&
          h("p", { class: "faint" }, search ? "No table has that name." : "No file of a known format was found."),
      ),
    ),
  );
}
