// One property's question, with its guess and the evidence.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { button, classes } from "frame/parts.js";
import { percent } from "frame/text.js";

/**
 * @import { Evidence } from "labelling/panes.js"
 * @typedef {{score: number, byRule: boolean | null, answer: boolean | null, reason: string}} Guess
 * @typedef {{property: string, rule: string, yes: number, no: number, guess: Guess | null}} Question
 */

/** The shipped properties. */
export const MEANINGS = new Map([
  ["agg_row", "A row totals other rows"],
  ["agg_col", "A column totals other columns"],
  ["hier_data", "A row heads other rows"],
  ["hier_head", "A header spans columns"],
  ["crosstab", "The headers are values"],
]);

/** @param {Question} question */
export const guessOf = ({ guess }) => (guess?.score ?? 0) > 0.5;

/**
 * @param {object} props
 * @param {Question} props.question
 * @param {number} props.index
 * @param {Evidence | undefined} props.view
 * @param {boolean} props.answer
 * @param {boolean} props.isAnswered whether the answer is the person's, and not the guess
 * @param {boolean} props.isCurrent
 * @param {(answer?: boolean) => void} props.onPoint
 * @param {() => void} props.onEdit
 */
export function QuestionItem({ question, index, view, answer, isAnswered, isCurrent, onPoint, onEdit }) {
  const item = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => void (isCurrent && item.current?.scrollIntoView({ block: "nearest" })), [isCurrent]);
  const { property, rule, guess } = question;
  const meaning = MEANINGS.get(property);
  const reason = meaning ? view?.reasons[property][String(guessOf(question))] : guess?.reason;
  const option = (/** @type {boolean} */ value) =>
    button(value ? "Yes" : "No", () => onPoint(value), {
      class: value ? "yes" : "no",
      "aria-pressed": answer === value,
    });
  const onClick = (/** @type {MouseEvent} */ event) => {
    onPoint();
    if (meaning && !(event.target instanceof HTMLButtonElement)) {
      document.querySelector(`#sheet .${property}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  };
  return h(
    "li",
    { ref: item, class: classes({ current: guess && isCurrent, answered: isAnswered }), onClick },
    h("kbd", null, index < 9 ? index + 1 : "·"),
    h(
      "span",
      { class: "cut" },
      h("b", null, meaning ?? property),
      " ",
      meaning && h("span", { class: "faint" }, property),
    ),
    guess && h("span", { class: "options" }, option(true), option(false)),
    h("span", { class: "reason", title: reason }, reason),
    h(
      "span",
      { class: "facts" },
      guess &&
        h(
          "span",
          null,
          `guess: ${guessOf(question) ? "yes" : "no"}, ${percent(Math.max(guess.score, 1 - guess.score))} sure`,
        ),
      rule && guess && h("span", { title: rule }, `rule: ${guess.byRule ? "yes" : "no"}`),
      h("span", null, `so far ${question.yes} yes, ${question.no} no`),
      button("Edit", onEdit, { class: "link", "aria-label": `Edit ${property}` }),
    ),
  );
}
