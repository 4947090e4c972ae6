// Adds, renames or removes a property, and changes its rule.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { button, Dialog, problem, searchBox } from "frame/parts.js";
import { count, matches } from "frame/text.js";
import { MEANINGS } from "labelling/question.js";

/**
 * @import { State } from "labelling/page.js"
 * @import { Question } from "labelling/question.js"
 */

/** The message points at a place by a line of carets, which would slip when the rule wraps. @param {string} message */
function pointed(message) {
  const [, text, line, before, place] = /^(.*)\n {2}(.*)\n {2}( *)(\^+)$/.exec(message) ?? [];
  const end = before?.length + place?.length;
  return place
    ? [
        text,
        h("code", null, line.slice(0, before.length), h("mark", null, line.slice(before.length, end)), line.slice(end)),
      ]
    : message;
}

/** @param {{features: Record<string, number | boolean>, onPick: (name: string) => void}} props */
function Features({ features, onPick }) {
  const [search, setSearch] = useState("");
  const item = (/** @type {[string, number | boolean]} */ [name, value]) =>
    button(
      [h("code", { class: "cut fill" }, name), String(typeof value === "number" ? Number(value.toFixed(3)) : value)],
      () => onPick(name),
      { class: "item" },
    );
  return h(
    "div",
    { id: "features" },
    h("h3", null, "The features, with their values for this sheet"),
    searchBox("Find a feature", search, setSearch),
    h(
      "div",
      null,
      Object.entries(features)
        .filter(([name]) => matches(name, search))
        .map(item),
    ),
  );
}

/**
 * @param {object} props
 * @param {Question | null} props.question none for a new property
 * @param {State} props.state
 * @param {(name: string, request: object) => Promise<string>} props.change gives a failure's message
 * @param {() => void} props.onClose
 */
export function Editor({ question, state, change, onClose }) {
  const [error, setError] = useState("");
  const [isRemoving, setRemoving] = useState(false);
  const name = useRef(/** @type {HTMLInputElement | null} */ (null));
  const rule = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const finish = (/** @type {string} */ failure) => (failure ? setError(failure) : onClose());

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const property = name.current?.value.trim() ?? "";
    const request = { property, rule: rule.current?.value };
    if (question && property !== question.property) {
      finish(await change("rename", { ...request, property: question.property, name: property }));
    } else if (!question && state.questions.some((other) => other.property === property)) {
      finish(`There is a property ${property} already.`);
    } else {
      finish(await change("property", request));
    }
  }

  /** @param {string} feature */
  function insert(feature) {
    rule.current?.setRangeText(feature, rule.current.selectionStart, rule.current.selectionEnd, "end");
    rule.current?.focus();
  }

  const remove = async () =>
    isRemoving ? finish(await change("remove", { property: question?.property })) : setRemoving(true);
  const plain = { autocomplete: "off", spellcheck: false };
  const isShipped = MEANINGS.has(question?.property ?? "");
  return h(
    Dialog,
    { title: question ? `Edit ${question.property}` : "Add a property", onClose },
    h(
      "form",
      { onSubmit },
      h(
        "label",
        null,
        "Name",
        h("input", {
          ...plain,
          id: "name",
          type: "text",
          ref: name,
          required: true,
          disabled: isShipped,
          defaultValue: question?.property,
          placeholder: "split_table",
        }),
      ),
      h(
        "label",
        null,
        "A crude rule, if you have one: a SQL condition on the features. It need not always be right.",
        h("textarea", {
          ...plain,
          id: "rule",
          ref: rule,
          rows: 2,
          defaultValue: question?.rule,
          placeholder: "data_has_total OR formula_row_share > 0.5",
        }),
      ),
      h("div", { id: "editor-error" }, problem(pointed(error))),
      h(
        "div",
        { class: "row wraps" },
        h("button", { class: "primary" }, "Save"),
        button("Cancel", onClose),
        question &&
          button(isRemoving ? `Remove it and its ${count(question.yes + question.no, "answer")}` : "Remove…", remove, {
            id: "remove",
          }),
      ),
    ),
    state.sheet && h(Features, { features: state.sheet.features, onPick: insert }),
  );
}
