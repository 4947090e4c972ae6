// A query's rows. It holds a few hundred at a time, and fetches others as they are scrolled to.
import { h, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { button, classes } from "frame/parts.js";
import { count, grouped, typeName } from "frame/text.js";
import { GridBody } from "workbench/grid-body.js";
import { failureOf, useJob } from "workbench/jobs.js";
import { asTable, countOf, someRows } from "workbench/sql.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Rows } from "workbench/jobs.js"
 * @import { Order } from "workbench/sql.js"
 * @typedef {Rows & {start: number, hasMore: boolean}} Window
 * @typedef {object} Props
 * @property {string} sql
 * @property {(column: number) => ComponentChildren} [facts] more to say in a column's header
 * @property {(window: Window) => void} [onRows] is told of the first rows
 * @property {(row: (string | null)[], column: number, window: Window) => void} [onCell] lets a cell be chosen
 * @property {(value: string | null, column: number) => boolean} [isMarked]
 */

const WINDOW = 300;
/** Other rows are fetched when the view comes this near an end of the window. */
const MARGIN = 60;
const DRAG_MILLIS = 80;

/** @param {Props} props */
export const Grid = (props) => h(GridOfQuery, { ...props, key: props.sql });

/** @param {Props} props */
function GridOfQuery({ sql, facts, onRows, onCell, isMarked }) {
  const [start, setStart] = useState(0);
  const [order, setOrder] = useState(/** @type {Order | null} */ (null));
  const [view, setView] = useState({ top: 0, size: 0 });
  const fetched = useJob(
    "Running the query",
    async (job) => {
      const { columns, rows } = await job.rows(someRows(sql, start, WINDOW + 1, order));
      return { columns, rows: rows.slice(0, WINDOW), start, hasMore: rows.length > WINDOW };
    },
    [start, order],
  );
  const shown = fetched.value ?? fetched.earlier;
  const isLong = Boolean(shown && (shown.hasMore || shown.start > 0));
  const counted = useJob("Counting the rows", isLong && ((job) => job.rows(countOf(asTable(sql)))), [], "background");
  const total = isLong ? Number(counted.value?.rows[0][0] ?? NaN) : (shown?.rows.length ?? NaN);

  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const body = useRef(/** @type {GridBody | null} */ (null));
  const dragging = useRef(0);

  /** @param {number} top @param {number} size @param {Window} held */
  function onScroll(top, size, held) {
    setView((old) => (old.top === top && old.size === size ? old : { top, size }));
    const isNearEnd = held.hasMore && top + size > held.start + WINDOW - MARGIN;
    if (isNearEnd || (held.start > 0 && top < held.start + MARGIN)) {
      clearTimeout(dragging.current);
      dragging.current = setTimeout(() => setStart(Math.max(0, Math.round(top + (size - WINDOW) / 2))), DRAG_MILLIS);
    }
  }

  useLayoutEffect(() => {
    if (!shown || !element.current) {
      return undefined;
    }
    const made = new GridBody(element.current, shown, { hasFacts: Boolean(facts), onScroll, onCell, isMarked });
    body.current = made;
    return () => made.destroy();
  }, [JSON.stringify(shown?.columns)]);
  useLayoutEffect(() => shown && body.current?.show(shown, total), [shown, total]);
  useLayoutEffect(() => void (shown?.start === 0 && !order && onRows?.(shown)), [shown]);

  /** Up, then down, then as the rows come. @param {number} column */
  function sortBy(column) {
    setOrder(
      order?.column !== column
        ? { column, isDescending: false }
        : order.isDescending
          ? null
          : { column, isDescending: true },
    );
    setStart(0);
    body.current?.goTo(0);
  }

  // Tabulator owns the header's cells, so each is drawn as a tree of its own. Scrolling changes none.
  useLayoutEffect(() => {
    shown?.columns.forEach((column, at) => {
      const arrow = order?.column === at && h("span", null, order.isDescending ? "↓" : "↑");
      const name = button([h("span", { class: "cut" }, column.name), arrow], () => sortBy(at), {
        class: "name repeats",
        title: `${column.name}\nClick to sort this view.`,
        // Otherwise a thousand columns would lie between the keyboard and the rows.
        tabIndex: at < 12 ? 0 : -1,
      });
      render([name, h("div", null, typeName(column)), facts?.(at)], /** @type {GridBody} */ (body.current).headers[at]);
    });
  }, [shown, order, facts]);

  const first = view.top + 1;
  const place =
    isLong && `Rows ${grouped(first)} to ${grouped(Math.min(total || Infinity, first + view.size - 1))} of `;
  const size = Number.isNaN(total) ? "many" : isLong ? grouped(total) : count(total, "row");
  const slider = h("input", {
    type: "range",
    "aria-label": "The first row in view",
    max: Math.max(0, total - view.size) || 0,
    value: view.top,
    onInput: (event) => body.current?.goTo(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
  });
  const isBusy = !fetched.value && !fetched.error;
  return h(
    "div",
    { class: classes({ grid: true, "with-facts": facts }), "aria-busy": isBusy },
    failureOf(fetched) ?? failureOf(counted),
    !shown && isBusy && h("div", { class: "waiting" }, "Working…"),
    h(
      "div",
      { class: "rows", hidden: !shown },
      h("div", { ref: element }),
      h("div", { class: "slider" }, total > view.size && view.size > 0 && slider),
    ),
    shown && h("footer", { class: "faint" }, place, size, ` · ${count(shown.columns.length, "column")}`),
  );
}
