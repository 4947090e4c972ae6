// The steps that the user has taken, and their undo. They belong to one tab, and survive its reload.
import { useState } from "preact/hooks";
import { shortName } from "frame/text.js";

/**
 * @typedef {{name: string, title: string, sql: string}} Step
 * @typedef {{steps: Step[], table: string}} Version the steps, and the table that was open when they were changed
 * @typedef {{versions: Version[], at: number}} History
 */

/** The key has the version of what is stored under it. */
const STORED = "workbench-1:";
const MAX_VERSIONS = 50;

/**
 * State that survives a reload. Beyond the browser's quota it is only in memory, and `isKept` says so.
 * @template T @param {string} key @param {T} first
 * @returns {[value: T, set: (value: T) => void, isKept: boolean]}
 */
export function useKept(key, first) {
  const [state, setState] = useState(() => ({
    value: JSON.parse(sessionStorage.getItem(STORED + key) ?? "null") ?? first,
    isKept: true,
  }));
  const set = (/** @type {T} */ value) => {
    try {
      sessionStorage.setItem(STORED + key, JSON.stringify(value));
      setState({ value, isKept: true });
    } catch {
      setState({ value, isKept: false });
    }
  };
  return [state.value, set, state.isKept];
}

/** @param {string} table the open one @param {(table: string) => void} open */
export function useSteps(table, open) {
  const first = /** @type {History} */ ({ versions: [{ steps: [], table: "" }], at: 0 });
  const [{ versions, at }, setHistory, isKept] = useKept("steps", first);
  const { steps } = versions[at];
  const go = (/** @type {History} */ history) => {
    if (history.versions[history.at]) {
      setHistory(history);
      open(history.versions[history.at].table);
    }
  };
  /** Opens the last step that is new or changed. @param {Step[]} next */
  function replace(next) {
    const changed = next.findLast((step) => !steps.includes(step));
    const isGone = steps.some((step) => step.name === table && !next.includes(step));
    const shown = changed?.name ?? (isGone ? (next.at(-1)?.name ?? "") : table);
    const kept = [...versions.slice(0, at), { steps, table }, { steps: next, table: shown }].slice(-MAX_VERSIONS);
    go({ versions: kept, at: kept.length - 1 });
  }
  return {
    steps,
    isKept,
    replace,
    canUndo: at > 0,
    canRedo: at < versions.length - 1,
    undo: () => go({ versions, at: at - 1 }),
    redo: () => go({ versions, at: at + 1 }),
  };
}

/**
 * A free name that needs no quotes, such as sales_joined.
 * @param {string} input the table that the step reads @param {string} ending @param {Step[]} steps @param {string[]} tables
 */
export function freeName(input, ending, steps, tables) {
  const own = steps.some((step) => step.name === input) ? input.replace(/_[a-z]+\d*$/, "") : input;
  const words = shortName(own)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^[\d_]+/, "")
    .slice(0, 24);
  const base = `${words.replace(/_$/, "") || "table"}_${ending}`;
  // A schema's name is taken too.
  const taken = [...steps.map((step) => step.name), ...tables].map((name) => name.toLowerCase().split(".")[0]);
  let name = base;
  for (let number = 2; taken.includes(name); number++) {
    name = base + number;
  }
  return name;
}
