// What all previews share: the title, the reason, the SQL, and the button that takes the step.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button, icon, useKeys } from "frame/parts.js";
import { SqlEditor } from "workbench/editor.js";
import { Grid } from "workbench/grid.js";
import { whenDone } from "workbench/jobs.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Card } from "workbench/cards.js"
 * @import { Fields, Outcome } from "workbench/jobs.js"
 * @typedef {{reason: string, sql: string}} Suggestion
 * @typedef {object} PreviewProps
 * @property {Card} card
 * @property {string[]} tables all steps and tables
 * @property {(title: string, sql: string) => void} onTake
 * @property {(title: string, sql: string) => void} onEdit
 * @property {() => void} onClose
 */

/**
 * The suggestion to show. Until a function has answered, that is the card's own, unless the user has asked for another.
 * @param {Fields | undefined} row @param {Outcome<unknown>} outcome @param {Card | false} card
 * @returns {Suggestion | undefined}
 */
export const shownOf = (row, outcome, card) =>
  row ? { reason: row.reason, sql: row.sql_text } : !outcome.value && card && card.sql ? card : undefined;

/** What stands in the place of a suggestion's rows while there is none. @param {Outcome<unknown>} outcome @param {string} none */
export const withoutSuggestion = (outcome, none) => whenDone(outcome, () => h("p", { class: "empty" }, none));

/** @param {(event: KeyboardEvent) => void} action */
export const useCommitKey = (action) =>
  useKeys((event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) {
      event.preventDefault();
      action(event);
    }
  });

/** @param {PreviewProps & {title: string, shown: Suggestion | undefined, reason?: string, controls?: ComponentChildren, children?: ComponentChildren}} props */
export function Preview({ title, shown, reason, controls, children, onTake, onEdit, onClose }) {
  const [showsSql, setShowsSql] = useState(false);
  const take = () => shown && onTake(title, shown.sql);
  useCommitKey(take);
  return h(
    "section",
    { id: "preview", class: "panel" },
    h(
      "header",
      null,
      h(
        "div",
        { class: "row wraps" },
        h("span", { class: "badge" }, "Preview"),
        h("h2", { class: "cut", tabIndex: -1, title }, title),
        button([icon("code"), "SQL"], () => setShowsSql(!showsSql), { "aria-expanded": showsSql, disabled: !shown }),
        button("Back", onClose, { title: "Esc" }),
        button("Take this step", take, { id: "take", class: "primary", title: "Ctrl+Enter", disabled: !shown }),
      ),
      h("p", { id: "reason" }, shown?.reason ?? reason),
    ),
    showsSql &&
      shown &&
      h(
        "div",
        { class: "sql" },
        h(SqlEditor, { sql: shown.sql }),
        button("Edit", () => onEdit(title, shown.sql)),
      ),
    controls && h("div", { class: "controls" }, controls),
    children,
  );
}

/** A step whose rows say it all. @param {PreviewProps} props */
export const PlainPreview = (props) =>
  h(Preview, { ...props, title: props.card.title, shown: props.card }, h(Grid, { sql: props.card.sql }));
