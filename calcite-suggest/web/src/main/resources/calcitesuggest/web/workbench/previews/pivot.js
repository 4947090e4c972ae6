// A pivot table, whose dimensions can be moved.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { button, choice, iconButton } from "frame/parts.js";
import { namesIn } from "frame/text.js";
import { Grid } from "workbench/grid.js";
import { failureOf, useJob } from "workbench/jobs.js";
import { Preview, shownOf, withoutSuggestion } from "workbench/previews/preview.js";
import { all, callOf, columnList, someRows } from "workbench/sql.js";

/**
 * @import { PreviewProps } from "workbench/previews/preview.js"
 * @typedef {{index: string[], header: string[], value: string}} Layout
 * @typedef {"index" | "header"} Side
 */

const SIDES = { index: "Down the side", header: "Across the top" };

/** @param {string} table @param {Layout | null} layout */
const pivotOf = (table, layout) =>
  callOf("SUGGEST_PIVOT", [table], {
    top: 1,
    ...(layout && {
      dims: columnList([...layout.index, ...layout.header]),
      header_columns: columnList(layout.header),
      value_column: layout.value && columnList([layout.value]),
    }),
  });

/** @param {PreviewProps} props */
export function PivotPreview(props) {
  const { card } = props;
  const [asked, ask] = useState(/** @type {Layout | null} */ (null));
  const dragged = useRef("");
  const moved = useRef("");
  const columns = useJob("Listing the columns", (job) => job.rows(someRows(all(card.table), 0, 0)), [], "next");
  const isComplete = !asked || asked.header.length > 0;
  const found = useJob(
    "Laying out the pivot",
    isComplete && ((job) => job.records(pivotOf(card.table, asked))),
    [asked],
    "next",
  );
  const pivot = found.value?.[0];
  const shown = shownOf(pivot, found, !asked && card);
  // The function may add a column that keeps units apart, so its own layout is the one to show.
  const layout = pivot
    ? {
        index: namesIn(pivot.index_columns, ","),
        header: namesIn(pivot.header_columns, ","),
        value: pivot.value_column,
      }
    : (asked ?? { index: [], header: [], value: "" });
  const unused = (columns.value?.columns ?? [])
    .map(({ name }) => name)
    .filter((name) => ![...layout.index, ...layout.header].includes(name));

  /** @param {string} name @param {Side | null} side */
  function move(name, side) {
    const on = (/** @type {Side} */ each) => [
      ...layout[each].filter((other) => other !== name),
      ...(side === each ? [name] : []),
    ];
    moved.current = name;
    ask({ index: on("index"), header: on("header"), value: layout.value === name ? "" : layout.value });
  }
  // A dimension that the keyboard has moved keeps the focus.
  useLayoutEffect(() => {
    [...document.querySelectorAll(".dimension button:first-child")].forEach(
      (each) => each instanceof HTMLElement && each.dataset.name === moved.current && each.focus(),
    );
    moved.current = "";
  }, [asked]);

  /** @param {Side} side */
  function zone(side) {
    const other = side === "index" ? "header" : "index";
    const dimension = (/** @type {string} */ name) =>
      h(
        "span",
        { class: "dimension", key: name, draggable: true, onDragStart: () => (dragged.current = name) },
        button([h("span", { class: "cut" }, name), side === "index" ? "→" : "←"], () => move(name, other), {
          "data-name": name,
          title: `Move ${name} ${SIDES[other].toLowerCase()}`,
        }),
        iconButton("close", `Leave out ${name}`, () => move(name, null)),
      );
    const onDrop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      if (dragged.current) {
        move(dragged.current, side);
      }
    };
    return h(
      "div",
      {
        class: "zone",
        "data-side": side,
        onDragOver: (event) => event.preventDefault(),
        onDragEnd: () => (dragged.current = ""),
        onDrop,
      },
      h("h3", null, SIDES[side]),
      layout[side].map(dimension),
      choice(`Add ${SIDES[side].toLowerCase()}`, "", [["", "+ Add"], ...unused.map((name) => [name, name])], (name) =>
        move(name, side),
      ),
    );
  }

  const aggregate = pivot?.aggregate_function.toLowerCase();
  const own = layout.value ? [] : [["", pivot ? "rows" : "Choose"]];
  const controls = h(
    "div",
    { class: "zones" },
    zone("index"),
    button("⇄", () => ask({ ...layout, index: layout.header, header: layout.index }), {
      class: "plain",
      title: "Swap the sides",
      "aria-label": "Swap the sides",
    }),
    zone("header"),
    h(
      "div",
      { class: "zone value" },
      h("h3", null, aggregate ? `In the cells: ${aggregate} of` : "In the cells"),
      choice("Value", layout.value, [...own, ...unused.map((name) => [name, name])], (value) =>
        ask({ ...layout, value }),
      ),
    ),
  );
  const title = pivot
    ? `Pivot ${layout.value || "rows"} by ${[...layout.index, ...layout.header].join(" and ")}`
    : card.title;
  const none = "Put a column across the top.";
  return h(
    Preview,
    { ...props, title, shown, controls },
    failureOf(columns),
    shown
      ? h(Grid, { sql: shown.sql })
      : isComplete
        ? withoutSuggestion(found, none)
        : h("p", { class: "empty" }, none),
  );
}
