// The workbench: which table is open, which step is being looked at, and the keys.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { button, iconButton, mount, problem, tabs, topBar, useKeys } from "frame/parts.js";
import { messageOf } from "frame/server.js";
import { shortName } from "frame/text.js";
import { Cards } from "workbench/cards.js";
import { openScript, saveScript } from "workbench/files.js";
import { ProgressBar, Steps, useJob } from "workbench/jobs.js";
import { OPERATORS } from "workbench/operators.js";
import { SchemaView } from "workbench/schema-view.js";
import { all } from "workbench/sql.js";
import { StepList } from "workbench/step-list.js";
import { freeName, useKept, useSteps } from "workbench/steps.js";
import { TableList } from "workbench/table-list.js";
import { TableView } from "workbench/table-view.js";

/**
 * @import { Link } from "schema/schema.js"
 * @import { Card } from "workbench/cards.js"
 * @import { Step } from "workbench/steps.js"
 */

const VIEWS = [
  ["data", "Data"],
  ["schema", "Schema"],
];
/** A narrow window shows one of these at a time. */
const PANES = [
  ["tables", "Tables"],
  ["rows", "Rows"],
  ["cards", "Next steps"],
  ["steps", "Your steps"],
];
const NOT_KEPT = "The steps are too large for the browser to keep through a reload. Save them.";

const welcome = () =>
  h(
    "section",
    { class: "panel" },
    h(
      "div",
      { class: "empty welcome" },
      h("h2", null, "See each step before you take it"),
      h(
        "ol",
        null,
        h("li", null, h("b", null, "Open a table."), " You see its rows, and what could be done with it next."),
        h(
          "li",
          null,
          h("b", null, "Click a suggestion."),
          " You see its result and its evidence. Take it if it is right.",
        ),
        h("li", null, h("b", null, "Save your steps."), " They are SQL that runs again on next month's files."),
      ),
      h("p", null, "Your files are never changed, and this page sends nothing to the internet."),
    ),
  );

function Page() {
  const [table, setTable] = useKept("table", "");
  const [card, setCard] = useState(/** @type {Card | null} */ (null));
  const [view, setView] = useState("data");
  const [pane, setPane] = useState(table ? "rows" : "tables");
  const [error, setError] = useState("");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const listed = useJob("Listing the tables", (job) => job.records(all("TABLE(SHOW_TABLES())")), []);
  const tables = listed.value?.map((each) => each.table_name) ?? [];

  /** @param {string} name @param {Card | null} [looked] */
  function open(name, looked = null) {
    setTable(name);
    setCard(looked);
    setView("data");
    setPane(name ? "rows" : "tables");
  }

  const history = useSteps(table, open);
  const { steps } = history;
  const step = steps.find((each) => each.name === table);

  /** @param {Card} looked @param {string} title @param {string} sql */
  const take = (looked, title, sql) =>
    history.replace(
      looked.step
        ? steps.map((each) => (each.name === looked.step ? { ...each, title, sql } : each))
        : [...steps, { name: freeName(looked.table, OPERATORS[looked.operator].ending, steps, tables), title, sql }],
    );
  const edit = (/** @type {Step} */ { name, title, sql }) =>
    open(name, { operator: "SQL", table: name, step: name, title, reason: "", sql });
  const join = (/** @type {Link} */ { fromTable, fromColumns, toTable, toColumns, reason, sql }) =>
    open(fromTable, {
      operator: "JOIN",
      table: fromTable,
      partners: [toTable],
      keys: [fromColumns, toColumns],
      title: `Join with ${shortName(toTable)}`,
      reason,
      sql,
    });
  const attempt = (/** @type {Promise<unknown>} */ work) =>
    work.then(
      () => setError(""),
      (failure) => setError(messageOf(failure)),
    );
  const save = () => steps.length && attempt(saveScript(steps));

  /** @param {HTMLInputElement} input */
  function openChosen(input) {
    const [file] = input.files ?? [];
    if (file) {
      attempt(
        openScript(file)
          .then(history.replace)
          .finally(() => (input.value = "")),
      );
    }
  }

  useKeys((event) => {
    const isTyping =
      event.target instanceof Element && event.target.closest("input[type=search], input[type=text], textarea, select");
    /** @type {Record<string, (() => unknown) | false | null | undefined>} */
    const keys =
      event.ctrlKey || event.metaKey
        ? { s: save, z: !isTyping && (event.shiftKey ? history.redo : history.undo) }
        : isTyping || event.altKey
          ? {}
          : {
              escape: card && (() => setCard(null)),
              "/": () => {
                setPane("tables");
                requestAnimationFrame(() =>
                  /** @type {HTMLElement | null} */ (document.querySelector("input[type=search]"))?.focus(),
                );
              },
              ...Object.fromEntries(
                [...document.querySelectorAll("button.card")].map((each, at) => [
                  at + 1,
                  () => /** @type {HTMLElement} */ (each).click(),
                ]),
              ),
            };
    const action = keys[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  });
  // What was pressed may be gone, so the keyboard goes on from the new heading.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".editor")) {
      /** @type {HTMLElement | null} */ (document.querySelector("#middle h2[tabindex]"))?.focus();
    }
  }, [table, card]);

  // An edited step may read only those before it.
  const visible = card?.step
    ? steps.slice(
        0,
        steps.findIndex((each) => each.name === card.step),
      )
    : steps;
  const preview =
    card &&
    h(
      Steps.Provider,
      { value: visible },
      h(OPERATORS[card.operator].preview, {
        key: JSON.stringify(card),
        card,
        tables: [...steps.map((each) => each.name), ...tables],
        onTake: (title, sql) => take(card, title, sql),
        onEdit: (title, sql) => setCard({ operator: "SQL", table, title, reason: "", sql }),
        onClose: () => setCard(null),
      }),
    );
  const source = listed.value?.find((each) => each.table_name === table)?.source;
  const rows = table
    ? h(TableView, { key: table, table, source, step, steps, onEdit: () => step && edit(step) })
    : welcome();
  const data = h(
    "main",
    { class: "workbench", "data-pane": pane, hidden: view !== "data" },
    h(TableList, { tables: listed, current: table, onOpen: open }),
    h(StepList, { history, current: table, onOpen: open, onEdit: edit }),
    // The table stays beneath a preview, so that going back costs nothing.
    h("div", { id: "middle" }, preview, h("div", { class: "beneath", inert: Boolean(card) }, rows)),
    table
      ? h(Cards, { key: table, table, chosen: card, onChoose: (chosen) => open(table, chosen) })
      : h("section", { id: "cards" }, h("p", { class: "empty" }, "Open a table to see its next steps.")),
    tabs("Panes", pane, PANES, setPane),
  );
  return [
    topBar(
      "Workbench",
      tabs("Views", view, VIEWS, setView),
      h("span", { class: "fill" }),
      h("input", {
        type: "file",
        id: "script",
        accept: ".sql",
        hidden: true,
        ref: picker,
        onChange: (event) => openChosen(/** @type {HTMLInputElement} */ (event.target)),
      }),
      button("Open steps", () => picker.current?.click()),
      button("Save steps", save, { id: "save", disabled: steps.length === 0 }),
    ),
    problem(
      error,
      iconButton("close", "Dismiss", () => setError("")),
    ),
    problem(history.isKept ? "" : NOT_KEPT),
    h(Steps.Provider, { value: steps }, data),
    view === "schema" && listed.value && h(SchemaView, { tables, current: table, onJoin: join, onOpen: open }),
    h(ProgressBar, null),
  ];
}

mount(h(Page, null));
