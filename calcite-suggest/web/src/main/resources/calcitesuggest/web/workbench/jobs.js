// Work on the server: it has a place on the page for its result or its failure, shows progress, and can be cancelled.
import { createContext, h } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { button, problem } from "frame/parts.js";
import { call, messageOf, post } from "frame/server.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Column } from "frame/text.js"
 * @import { Step } from "workbench/steps.js"
 * @typedef {{columns: Column[], rows: (string | null)[][]}} Rows
 * @typedef {Record<string, string>} Fields a row of one of our functions. NULL is the empty text
 * @typedef {"now" | "next" | "background"} Turn when work starts. A preview's evidence is next, after its rows
 */

/**
 * @template T
 * @typedef {{value?: T, earlier?: T, error?: string, retry: () => void}} Outcome
 */

/** More would only slow what the user is waiting for. */
const MAX_BACKGROUND = 2;
const MAX_WAIT_MILLIS = 1000;
const QUIET_MILLIS = 700;
const POLL_MILLIS = 400;

export const Steps = createContext(/** @type {Step[]} */ ([]));

/** @type {Set<Job>} */
const running = new Set();
/** @type {(() => void)[]} */
const queued = [];
let background = 0;
/** The latest work that the user waits for. @type {Promise<unknown>} */
let urgent = Promise.resolve();

const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));

export class Job {
  /** @param {string} label what it does, for the progress bar @param {Step[]} steps the views that it may read */
  constructor(label, steps) {
    this.label = label;
    this.steps = steps;
    this.id = crypto.randomUUID();
    this.since = Infinity;
    this.controller = new AbortController();
  }

  /** @template T @param {(job: Job) => Promise<T>} work @param {Turn} [turn] */
  async run(work, turn = "now") {
    running.add(this);
    if (turn === "background" && ++background > MAX_BACKGROUND) {
      await new Promise((resolve) => queued.push(() => resolve(null)));
    } else if (turn === "next") {
      await Promise.race([urgent, pause(MAX_WAIT_MILLIS)]);
      await pause(0);
    }
    try {
      this.since = performance.now();
      const result = work(this);
      urgent = turn === "now" ? result.catch(() => {}) : urgent;
      return await result;
    } finally {
      running.delete(this);
      if (turn === "background") {
        background--;
        queued.shift()?.();
      }
    }
  }

  cancel() {
    this.controller.abort(new Error("Cancelled."));
    if (running.delete(this) && this.since < Infinity) {
      fetch("cancel", { method: "POST", body: JSON.stringify({ job: this.id }), keepalive: true }).catch(() => {});
    }
  }

  /** @param {string} name @param {object} request */
  post(name, request) {
    return post(name, { job: this.id, steps: this.steps, ...request }, this.controller.signal);
  }

  /** @param {string} name @param {object} request @returns {Promise<any>} */
  async call(name, request) {
    return (await this.post(name, request)).json();
  }

  /** @param {string} sql @returns {Promise<Rows>} */
  rows(sql) {
    return this.call("query", { sql });
  }

  /** @param {string} sql @returns {Promise<Fields[]>} */
  async records(sql) {
    const { columns, rows } = await this.rows(sql);
    return rows.map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at] ?? ""])));
  }
}

const cancelAll = () => [...running].forEach((job) => job.cancel());
addEventListener("pagehide", cancelAll);

/**
 * Does some work, and again whenever its inputs or the steps change. Its `value` is never that of other inputs.
 * @template T
 * @param {string} label
 * @param {((job: Job) => Promise<T>) | false | undefined | ""} work or nothing, while it cannot be done
 * @param {unknown[]} inputs compared as JSON
 * @param {Turn} [turn]
 * @returns {Outcome<T>}
 */
export function useJob(label, work, inputs, turn = "now") {
  const steps = useContext(Steps);
  const [attempt, setAttempt] = useState(0);
  const [done, setDone] = useState(/** @type {{key?: string, value?: T, error?: string}} */ ({}));
  const key = JSON.stringify([inputs, steps, attempt, Boolean(work)]);
  useLayoutEffect(() => {
    const job = new Job(label, steps);
    let isWanted = true;
    if (work) {
      job.run(work, turn).then(
        (value) => isWanted && setDone({ key, value }),
        (failure) => isWanted && setDone({ key, error: messageOf(failure) }),
      );
    }
    return () => {
      isWanted = false;
      job.cancel();
    };
  }, [key]);
  const { value, error } = done.key === key ? done : {};
  return { value, error, earlier: done.value, retry: () => setAttempt(attempt + 1) };
}

/** @param {Outcome<unknown>} outcome */
export const failureOf = ({ error, retry }) => problem(error, button("Try again", retry));

/** Its result, its failure, or a sign that it is under way. @template T @param {Outcome<T>} outcome @param {(value: T) => ComponentChildren} draw */
export const whenDone = (outcome, draw) =>
  outcome.value !== undefined
    ? draw(outcome.value)
    : (failureOf(outcome) ?? h("div", { class: "waiting" }, "Working…"));

export function ProgressBar() {
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setInterval(async () => {
      const slow = [...running].find((job) => performance.now() - job.since > QUIET_MILLIS);
      const reading = slow && (await call("progress", {}).catch(() => ""));
      setText(
        slow && running.has(slow)
          ? `${reading || slow.label} · ${Math.round((performance.now() - slow.since) / 1000)} s`
          : "",
      );
    }, POLL_MILLIS);
    return () => clearInterval(timer);
  }, []);
  const cancel = () => {
    cancelAll();
    setText("");
  };
  return text ? h("div", { id: "progress" }, h("span", { class: "waiting" }, text), button("Cancel", cancel)) : null;
}
