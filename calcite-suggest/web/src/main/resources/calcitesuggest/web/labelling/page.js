// The labelling page: its state and its keys.
import { Fragment, h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Chart } from "frame/chart.js";
import { button, mount, problem, topBar, useKeys } from "frame/parts.js";
import { call, messageOf } from "frame/server.js";
import { count, grouped } from "frame/text.js";
import { Editor } from "labelling/editor.js";
import { Panes } from "labelling/panes.js";
import { guessOf, QuestionItem } from "labelling/question.js";

/**
 * @import { Evidence } from "labelling/panes.js"
 * @import { Question } from "labelling/question.js"
 * @typedef {{id: string, location: string, wasSkipped: boolean, features: Record<string, number | boolean>, view: Evidence}} Shown
 * @typedef {object} State as PageState.java has it
 * @property {string} version
 * @property {Shown | null} sheet
 * @property {Question[]} questions
 * @property {number} poolSize
 * @property {number} answered
 * @property {number} answeredElsewhere
 * @property {number} skipped
 * @property {string | null} undoes
 * @property {number[]} curve
 * @property {boolean} isRandom
 * @property {boolean} mayStop
 * @property {string} models
 */

/** Nobody has seen a sheet in less time, so its guesses cannot be saved by a key that was pressed twice. */
const GLANCE_MILLIS = 500;
const MIN_CURVE = 30;

/** @param {State} state */
const progress = ({ answered, poolSize, answeredElsewhere }) =>
  `${grouped(answered)} of ${grouped(poolSize)} labelled` +
  (answeredElsewhere ? `, and ${count(answeredElsewhere, "sheet")} no longer in the folder` : "");

/** @param {State} state */
function note({ sheet, mayStop, questions, models }) {
  const unseen = questions.filter((question) => question.yes === 0).map((question) => question.property);
  const text =
    (sheet ? "You can stop: the learning curve has levelled off." : "No sheets are left to label.") +
    (unseen.length ? ` No sheet has had ${unseen.join(" or ")} yet.` : "") +
    ` The detectors are saved; use them with --models ${models}`;
  return (mayStop || !sheet) && h("p", { id: "note", class: "notice", role: "status" }, text);
}

/** @param {number[]} scores */
const curve = (scores) =>
  h(
    "figure",
    { title: "Cross-validated on your answers. They are about the hardest sheets, so the others fare better." },
    h(
      "figcaption",
      { class: "faint" },
      "How well the detectors predict your answers (F1)",
      h("b", null, scores.at(-1)?.toFixed(2)),
    ),
    h(Chart, {
      type: "line",
      name: "F1",
      labels: Array.from({ length: Math.max(MIN_CURVE, scores.length) }, (_, at) => String(at + 1)),
      values: scores,
      max: 1,
    }),
  );

function Page() {
  const [state, setState] = useState(/** @type {State | null} */ (null));
  const [error, setError] = useState("");
  const [edited, edit] = useState(/** @type {Question | "new" | null} */ (null));
  // What the person has said of the sheet on show. Keys can come faster than the page is drawn, so it changes in place.
  const { current: said } = useRef({ sheet: "", since: 0, cursor: 0, answers: new Map(), isBusy: false });
  const redraw = useState({})[1];

  /** @param {State} next @param {boolean} afresh */
  function show(next, afresh) {
    if (afresh || next.sheet?.id !== said.sheet) {
      Object.assign(said, { sheet: next.sheet?.id, since: performance.now(), cursor: 0, answers: new Map() });
    }
    said.cursor = Math.min(said.cursor, next.questions.length - 1);
    setState(next);
  }

  /** The page moves on only when the server has the change on disk. Gives a failure's message. @param {string} name @param {object} request */
  async function change(name, request) {
    said.isBusy = true;
    try {
      show(await call(name, { version: state?.version, ...request }), name === "undo");
      return "";
    } catch (failure) {
      // Another tab may have moved on.
      await call("state", {}).then(
        (next) => show(next, false),
        () => {},
      );
      return messageOf(failure);
    } finally {
      said.isBusy = false;
    }
  }

  const act = (/** @type {string} */ name, request = {}) => said.isBusy || change(name, request).then(setError);
  useEffect(
    () =>
      void call("state", {}).then(
        (first) => show(first, true),
        (failure) => setError(messageOf(failure)),
      ),
    [],
  );

  const questions = state?.questions ?? [];
  const answerTo = (/** @type {Question} */ question) =>
    said.answers.get(question.property) ?? question.guess?.answer ?? guessOf(question);

  /** @param {number} index @param {boolean} [answer] */
  function point(index, answer) {
    said.cursor = Math.max(0, Math.min(questions.length - 1, index));
    if (answer !== undefined) {
      said.answers.set(questions[index].property, answer);
    }
    redraw({});
  }

  function save() {
    if (said.answers.size > 0 || performance.now() - said.since > GLANCE_MILLIS) {
      const answers = Object.fromEntries(questions.map((question) => [question.property, answerTo(question)]));
      act("answer", { sheet: state?.sheet?.id, answers });
    }
  }

  /** @param {boolean} answer */
  function answerCurrent(answer) {
    const index = said.cursor;
    point(index, answer);
    point(index + 1);
    if (index === questions.length - 1) {
      save();
    }
  }

  const skip = () => act("skip", { sheet: state?.sheet?.id });
  useKeys((event) => {
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const keys = {
      u: Boolean(state?.undoes) && (() => act("undo")),
      a: () => edit("new"),
      ...(state?.sheet && {
        ...Object.fromEntries(questions.map((question, at) => [at + 1, () => point(at, !answerTo(question))])),
        y: () => answerCurrent(true),
        n: () => answerCurrent(false),
        s: skip,
        enter: !(event.target instanceof HTMLButtonElement) && save,
        arrowdown: event.target === document.body && (() => point(said.cursor + 1)),
        arrowup: event.target === document.body && (() => point(said.cursor - 1)),
      }),
    };
    const action = !event.ctrlKey && !event.metaKey && !event.altKey && keys[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      // A key that is held down, or pressed too early, must not answer for a sheet that nobody has seen.
      if (!event.repeat && !said.isBusy) {
        action();
      }
    }
  });

  if (!state) {
    return h(Fragment, null, topBar("Label sheets"), problem(error));
  }
  const key = (/** @type {string} */ label, /** @type {string} */ name) => [label, h("kbd", null, name)];
  const items = questions.map((question, index) =>
    h(QuestionItem, {
      question,
      index,
      view: state.sheet?.view,
      answer: answerTo(question),
      isAnswered: said.answers.has(question.property) || typeof question.guess?.answer === "boolean",
      isCurrent: index === said.cursor,
      onPoint: (answer) => point(index, answer),
      onEdit: () => edit(question),
    }),
  );
  // What was clicked keeps no focus, or Enter would press it again instead of saving.
  const onMouseDown = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  };
  const aside = h(
    "aside",
    { class: "panel", onMouseDown },
    h(
      "header",
      null,
      h("h2", null, "Is each of these true of the shaded table?"),
      h(
        "p",
        { class: "faint" },
        "Correct the outlined guesses that are wrong, and save. Each answer teaches the detectors. ",
        h("kbd", null, "Y"),
        " or ",
        h("kbd", null, "N"),
        " answers.",
      ),
    ),
    h("ol", { id: "questions" }, items),
    h(
      "div",
      { id: "actions", class: "row" },
      button(key("Save and next", "Enter"), save, { id: "save", class: "primary fill", disabled: !state.sheet }),
      button(key("Skip", "S"), skip, { id: "skip", disabled: !state.sheet }),
      button(key("Undo", "U"), () => act("undo"), {
        id: "undo",
        disabled: !state.undoes,
        title: `Take back ${state.undoes ?? "nothing"}`,
      }),
    ),
    curve(state.curve),
  );
  return h(
    Fragment,
    null,
    topBar(
      "Label sheets",
      h("span", { id: "progress", class: "faint fill cut" }, progress(state)),
      state.skipped > 0 &&
        button(`See ${grouped(state.skipped)} skipped`, () => act("revisit"), { id: "revisit", onMouseDown }),
      button(key("Add a property", "A"), () => edit("new"), { id: "add", onMouseDown }),
    ),
    h("div", { id: "error" }, problem(error)),
    note(state),
    h(
      "main",
      { class: "labelling" },
      aside,
      state.sheet && h(Panes, { key: state.sheet.id, sheet: state.sheet, isRandom: state.isRandom }),
    ),
    edited && h(Editor, { question: edited === "new" ? null : edited, state, change, onClose: () => edit(null) }),
  );
}

mount(h(Page, null));
