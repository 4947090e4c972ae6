// The list of steps, each with its row count and main total.
import { h } from "preact";
import { button, iconButton } from "frame/parts.js";
import { count, grouped, shortName } from "frame/text.js";
import { failureOf, Steps, useJob } from "workbench/jobs.js";
import { areEqual, rounded, totalsOf } from "workbench/totals.js";

/** @import { Step, useSteps } from "workbench/steps.js" */

/** @param {Awaited<ReturnType<typeof totalsOf>>} totals */
function describe({ input, amount, before, after }) {
  const figure = (/** @type {string} */ sum) => grouped(rounded(sum));
  const change =
    before?.sum && after.sum && areEqual(before.sum, after.sum)
      ? h("span", { class: "badge good" }, "unchanged")
      : before?.sum && h("span", { class: "badge warn" }, `was ${figure(before.sum)}`);
  return [
    h(
      "span",
      { class: "rows" },
      h("b", null, count(after.rows, "row")),
      input && before && ` from ${grouped(before.rows)} in ${shortName(input)}`,
    ),
    after.sum &&
      h(
        "span",
        { class: "sum", title: "A check on the step. It adds every row, whatever its unit." },
        `Sum of ${amount} `,
        h("b", null, figure(after.sum)),
        " ",
        change,
      ),
  ];
}

/** @param {{step: Step, number: number, isCurrent: boolean, onOpen: () => void, onEdit: () => void, onRemove: () => void}} props */
function StepItem({ step, number, isCurrent, onOpen, onEdit, onRemove }) {
  const totals = useJob("Adding up a step", (job) => totalsOf(job, step), [], "background");
  const facts = totals.value ? describe(totals.value) : !totals.error && "Counting…";
  return h(
    "li",
    null,
    button(
      [
        h("span", { class: "number" }, number),
        h("span", { class: "title" }, step.title),
        h("span", { class: "facts faint" }, facts),
      ],
      onOpen,
      { class: "item", "aria-current": isCurrent },
    ),
    h(
      "span",
      { class: "tools" },
      iconButton("code", `Edit the SQL of step ${number}`, onEdit),
      iconButton("close", `Remove step ${number}`, onRemove),
    ),
    failureOf(totals),
  );
}

/** @param {{history: ReturnType<typeof useSteps>, current: string, onOpen: (table: string) => void, onEdit: (step: Step) => void}} props */
export function StepList({ history, current, onOpen, onEdit }) {
  const { steps } = history;
  const items = steps.map((step, at) =>
    h(
      // A step sees only those up to it, so that a later one does not have it counted again.
      Steps.Provider,
      { key: step.name, value: steps.slice(0, at + 1) },
      h(StepItem, {
        step,
        number: at + 1,
        isCurrent: step.name === current,
        onOpen: () => onOpen(step.name),
        onEdit: () => onEdit(step),
        onRemove: () => history.replace(steps.filter((other) => other !== step)),
      }),
    ),
  );
  return h(
    "section",
    { id: "steps", class: "panel", "aria-label": "Your steps" },
    h(
      "header",
      { class: "row" },
      h("h3", { class: "fill" }, "Your steps"),
      iconButton("undo", "Undo", history.undo, { disabled: !history.canUndo }),
      iconButton("redo", "Redo", history.redo, { disabled: !history.canRedo }),
    ),
    items.length
      ? h("ol", null, items)
      : h(
          "p",
          { class: "empty" },
          "The steps that you take are listed here. Save them to run them again on next month's files.",
        ),
  );
}
