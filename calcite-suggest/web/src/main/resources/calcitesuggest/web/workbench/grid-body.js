// Tabulator, showing the rows that are in view. Positions are those in the whole result. The rows move one by one, as in
// a spreadsheet, since a browser cannot scroll an element that is millions of rows high.
import { TabulatorFull } from "tabulator-tables";
import { isNumber, widthOf } from "frame/text.js";

/**
 * @import { CellComponent, ColumnDefinition } from "tabulator-tables"
 * @import { Props, Window } from "workbench/grid.js"
 * @typedef {Pick<Props, "onCell" | "isMarked"> & {hasFacts: boolean, onScroll: (top: number, size: number, held: Window) => void}} Options
 */

const ROW_HEIGHT = 27;
const MAX_WIDTH = 320;
const MAX_TEXT = 1000;
/** Beyond this, only the columns in view are drawn. */
const MAX_DRAWN_COLUMNS = 30;

/** @type {Record<string, number[] | undefined>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class GridBody {
  /** @param {HTMLElement} element @param {Window} first @param {Options} options */
  constructor(element, first, options) {
    this.held = first;
    this.options = options;
    this.font = `600 12.5px ${getComputedStyle(element).fontFamily}`;
    this.top = 0;
    this.size = 0;
    this.total = Infinity;
    this.drawn = "";
    this.observer = new ResizeObserver(() => this.goTo(this.top));
    this.cursor = { row: -1, column: 0 };
    this.headers = first.columns.map(() => Object.assign(document.createElement("div"), { className: "column" }));
    /** @type {HTMLElement | null} */
    this.holder = null;
    this.table = new TabulatorFull(element, {
      data: [],
      renderVertical: "basic",
      height: "100%",
      rowHeight: ROW_HEIGHT,
      renderHorizontal: first.columns.length > MAX_DRAWN_COLUMNS ? "virtual" : "basic",
      placeholder: first.rows.length ? undefined : "No rows",
      keybindings: false,
      columnDefaults: { headerSort: false, resizable: "header" },
      columns: [
        {
          title: "",
          field: "id",
          cssClass: "position",
          frozen: true,
          resizable: false,
          width: first.hasMore ? 76 : 40,
          formatter: (cell) => String(cell.getValue() + 1),
        },
        ...first.columns.map((_, at) => this.column(at)),
      ],
    });
    this.built = new Promise((resolve) => this.table.on("tableBuilt", () => resolve(this.listen(element))));
  }

  /** @param {number} at @returns {ColumnDefinition} */
  column(at) {
    const column = this.held.columns[at];
    const longest = this.held.rows.reduce(
      (most, row) => ((row[at]?.length ?? 0) > most.length ? String(row[at]) : most),
      "",
    );
    // In a table all digits are as wide as the zero.
    const needed = Math.max(
      widthOf(longest.slice(0, 80).replace(/\d/g, "0"), this.font),
      widthOf(column.name.slice(0, 26), this.font) + 8,
    );
    const least = !this.options.hasFacts ? 72 : column.type === "DATE" ? 164 : 112;
    return {
      // Tabulator would take a title or a formatter's string for HTML, so it gets only elements.
      title: "",
      titleFormatter: () => this.headers[at],
      formatter: (cell) => this.draw(cell, at),
      cellClick: (_, cell) => this.choose(cell.getData().id, at),
      field: `c${at}`,
      cssClass: isNumber(column) ? "numeric" : column.type.toLowerCase(),
      width: Math.min(MAX_WIDTH, Math.max(least, needed + 24)),
    };
  }

  /** @param {CellComponent} cell @param {number} column */
  draw(cell, column) {
    const { id, cells } = cell.getData();
    /** @type {string | null} */
    const value = cells[column];
    const text = document.createElement("span");
    text.textContent = value === null ? "empty" : value.slice(0, MAX_TEXT);
    text.className = value === null ? "null" : "";
    const box = cell.getElement();
    box.title = (value?.length ?? 0) > 12 ? text.textContent : "";
    box.classList.toggle("marked", this.options.isMarked?.(value, column) ?? false);
    box.classList.toggle("cursor", id === this.cursor.row && column === this.cursor.column);
    return text;
  }

  /** @param {HTMLElement} element */
  listen(element) {
    const holder = /** @type {HTMLElement} */ (element.querySelector(".tabulator-tableholder"));
    this.holder = holder;
    this.observer.observe(holder);
    holder.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    holder.addEventListener("keydown", (event) => this.onKey(event));
    this.goTo(0);
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    if (!event.ctrlKey && !event.shiftKey && Math.abs(event.deltaY) > Math.abs(event.deltaX)) {
      event.preventDefault();
      this.goTo(this.top + event.deltaY / ROW_HEIGHT);
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const move = this.options.onCell && MOVES[event.key];
    /** @type {Record<string, number | undefined>} */
    const scrolls = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -this.size,
      PageDown: this.size,
      Home: -this.top,
      End: this.total,
    };
    const scroll = scrolls[event.key];
    if (move) {
      this.choose(this.cursor.row < 0 ? Math.round(this.top) : this.cursor.row + move[0], this.cursor.column + move[1]);
    } else if (Number.isFinite(scroll)) {
      this.goTo(this.top + Number(scroll));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Window} window @param {number} total the rows of the whole result, or NaN while they are being counted */
  show(window, total) {
    this.drawn = window === this.held ? this.drawn : "";
    this.held = window;
    this.total = total || (window.hasMore ? Infinity : window.start + window.rows.length);
    this.goTo(this.top);
  }

  /** Rows that are not at hand are drawn when they come. @param {number} top */
  goTo(top) {
    if (!this.holder) {
      return;
    }
    const { start, rows } = this.held;
    this.size = Math.max(1, Math.floor(this.holder.clientHeight / ROW_HEIGHT));
    this.top = Math.max(0, Math.min(top, this.total - this.size));
    const first = Math.round(this.top);
    const place = [first, this.size, this.cursor.row, this.cursor.column].join();
    if (place !== this.drawn && first >= start && Math.min(first + this.size, this.total) <= start + rows.length) {
      this.drawn = place;
      const inView = rows.slice(first - start, first - start + this.size + 1);
      this.table.replaceData(inView.map((cells, at) => ({ id: first + at, cells })));
    }
    this.options.onScroll(first, this.size, this.held);
  }

  /** @param {number} row @param {number} column */
  choose(row, column) {
    const cells = this.held.rows[row - this.held.start];
    if (this.options.onCell && cells && column >= 0 && column < cells.length) {
      this.cursor = { row, column };
      this.goTo(Math.min(row, Math.max(this.top, row - this.size + 1)));
      requestAnimationFrame(() =>
        this.holder?.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
      this.options.onCell(cells, column, this.held);
    }
  }

  destroy() {
    this.built.then(() => {
      this.observer.disconnect();
      this.table.destroy();
    });
  }
}
