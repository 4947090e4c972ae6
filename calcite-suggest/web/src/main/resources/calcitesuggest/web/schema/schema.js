// A schema's drawing, beside a list that finds tables and gives the evidence for each link.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { button, icon, iconButton, problem, searchBox } from "frame/parts.js";
import { count, matches, percent, shortName, typeName } from "frame/text.js";
import { Graph } from "schema/graph.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Column } from "frame/text.js"
 * @typedef {{tables: Record<string, Column[]>, links: Link[], failures: string[]}} Diagram as Diagram.java has it
 * @typedef {object} Link
 * @property {string} fromTable
 * @property {string[]} fromColumns
 * @property {string} toTable
 * @property {string[]} toColumns
 * @property {string} relationship
 * @property {boolean} declared
 * @property {number} score
 * @property {string} reason
 * @property {string} sql
 */

const PAN = 60;
const ZOOM = 1.25;

/** @type {Record<string, ((graph: Graph) => void) | undefined>} */
const KEYS = {
  ArrowLeft: (graph) => graph.pan(PAN, 0),
  ArrowRight: (graph) => graph.pan(-PAN, 0),
  ArrowUp: (graph) => graph.pan(0, PAN),
  ArrowDown: (graph) => graph.pan(0, -PAN),
  "+": (graph) => graph.zoom(ZOOM),
  "-": (graph) => graph.zoom(1 / ZOOM),
};

/** @param {string} table @param {string[]} columns */
const end = (table, columns) => `${shortName(table)} (${columns.join(", ")})`;

/** @param {Link} link */
const origin = (link) =>
  h("span", { class: "badge good" }, link.declared ? "declared" : `found, ${percent(link.score)} likely`);

/** @param {Link} link @param {((link: Link) => void) | undefined} onJoin */
const linkDetails = (link, onJoin) => [
  h("h2", null, `${shortName(link.fromTable)} → ${shortName(link.toTable)}`),
  h("p", { class: "row" }, origin(link), h("span", { class: "badge" }, link.relationship)),
  h("p", null, `${end(link.fromTable, link.fromColumns)} refers to ${end(link.toTable, link.toColumns)}.`),
  h("p", null, link.reason),
  onJoin
    ? button([icon("join"), "Join along this line"], () => onJoin(link), { class: "primary" })
    : h("pre", null, link.sql),
];

/**
 * @param {Diagram} diagram @param {string} table @param {(id: string) => void} choose
 * @param {((table: string) => void) | undefined} onOpen
 */
function tableDetails({ tables, links }, table, choose, onOpen) {
  const own = [...links.entries()].filter(([, link]) => link.fromTable === table || link.toTable === table);
  const badges = (/** @type {Column} */ { name }) => [
    links.some((link) => link.toTable === table && link.toColumns.includes(name)) &&
      h("span", { class: "badge good" }, "key"),
    links.some((link) => link.fromTable === table && link.fromColumns.includes(name)) &&
      h("span", { class: "badge" }, "refers"),
  ];
  const linkItem = (/** @type {[number, Link]} */ [at, link]) =>
    button(
      [
        h("b", null, `${end(link.fromTable, link.fromColumns)} → ${shortName(link.toTable)}`),
        h("span", { class: "faint" }, link.reason),
      ],
      () => choose(`l${at}`),
      { class: "item evidence" },
    );
  const columnItem = (/** @type {Column} */ column) =>
    h(
      "li",
      { class: "row" },
      h("span", null, column.name),
      badges(column),
      h("span", { class: "faint type" }, typeName(column)),
    );
  return [
    h("h2", null, shortName(table)),
    onOpen && button([icon("table"), "Show its rows"], () => onOpen(table)),
    h("h3", null, count(own.length, "relationship")),
    h("div", null, own.map(linkItem)),
    h("h3", null, count(tables[table].length, "column")),
    h("ul", null, tables[table].map(columnItem)),
  ];
}

/**
 * @param {object} props
 * @param {Diagram} props.diagram
 * @param {(link: Link) => void} [props.onJoin]
 * @param {(table: string) => void} [props.onOpen]
 * @param {ComponentChildren} [props.children] further controls
 */
export function Schema({ diagram, onJoin, onOpen, children }) {
  const [chosen, choose] = useState(/** @type {string | null} */ (null));
  const [search, setSearch] = useState("");
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const details = useRef(/** @type {HTMLDivElement | null} */ (null));
  const graph = useRef(/** @type {Graph | null} */ (null));
  const names = Object.keys(diagram.tables);
  const found = [...names.keys()].filter((at) =>
    matches([names[at], ...diagram.tables[names[at]].map((column) => column.name)].join(" "), search),
  );
  // Tables that are found by their own names come first.
  found.sort((one, other) => Number(matches(names[other], search)) - Number(matches(names[one], search)));

  useLayoutEffect(() => {
    const drawn = new Graph(/** @type {HTMLElement} */ (container.current), diagram, choose);
    graph.current = drawn;
    return () => drawn.destroy();
  }, [diagram]);
  useLayoutEffect(() => graph.current?.show(chosen, search ? found.map((at) => `t${at}`) : null), [chosen, search]);

  // The button that was pressed goes, so the keyboard needs another place.
  const follow = (/** @type {string | null} */ id) => {
    choose(id);
    details.current?.focus();
    details.current?.scrollTo(0, 0);
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (graph.current && KEYS[event.key] && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      KEYS[event.key]?.(graph.current);
    }
  };
  const onSearch = (/** @type {string} */ text) => {
    setSearch(text);
    choose(null);
  };
  const at = Number(chosen?.slice(1));
  const list = found.map((each) =>
    button([icon("table"), h("span", { class: "cut" }, shortName(names[each]))], () => follow(`t${each}`), {
      class: "item",
    }),
  );
  const content = chosen
    ? [
        button("← All tables", () => follow(null), { class: "link" }),
        chosen.startsWith("l")
          ? linkDetails(diagram.links[at], onJoin)
          : tableDetails(diagram, names[at], follow, onOpen),
      ]
    : [
        diagram.failures.map((failure) => problem(failure)),
        h("div", null, list.length ? list : "No table or column has that name."),
      ];
  const repeats = { class: "plain repeats" };
  return h(
    "main",
    { class: "schema" },
    h(
      "section",
      { class: "panel" },
      h(
        "header",
        { class: "row wraps" },
        children,
        h("h2", { class: "fill" }, `${count(names.length, "table")}, ${count(diagram.links.length, "relationship")}`),
        iconButton("minus", "Zoom out", () => graph.current?.zoom(1 / ZOOM), repeats),
        iconButton("plus", "Zoom in", () => graph.current?.zoom(ZOOM), repeats),
        button("Fit", () => graph.current?.fit()),
      ),
      h("div", {
        id: "drawing",
        ref: container,
        tabIndex: 0,
        role: "img",
        "aria-label": "The schema. Arrow keys pan, and + and - zoom.",
        onKeyDown,
      }),
      h(
        "footer",
        { class: "faint" },
        "An arrow points to the key that is referred to. Solid lines are declared; dashed lines were found in the data. Drag to pan, scroll to zoom, and click for the evidence.",
      ),
    ),
    h(
      "aside",
      { class: "panel" },
      h("header", null, searchBox("Find a table or a column", search, onSearch)),
      h("div", { id: "details", ref: details, tabIndex: -1 }, content),
    ),
  );
}
