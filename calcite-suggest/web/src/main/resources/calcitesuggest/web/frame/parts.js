// What every page is made of. Whatever comes from a file or a person is given to h() as text, never as markup.
import { h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

/** @param {ComponentChildren} page */
export function mount(page) {
  // The second click of a double click would press whatever the first one has put under the pointer.
  document.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && event.target instanceof Element && event.target.closest("button:not(.repeats)")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
  render(page, document.body.appendChild(document.createElement("div")));
}

/** Gives the page's keys to a listener, except while a dialog is open. @param {(event: KeyboardEvent) => void} listener */
export function useKeys(listener) {
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => document.querySelector("dialog[open]") || listener(event);
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}

/** @param {Record<string, unknown>} names @returns {string} those whose value is true */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

const ICONS = {
  table: "M2 3h12v10H2zM2 6.5h12M6 6.5V13",
  tidy: "M2 3h7M2 6.5h12M2 10h12M2 13.5h12M12.5 1v3.5M10.75 2.75h3.5",
  clean: "M7 2l1.4 3.6L12 7 8.4 8.4 7 12 5.6 8.4 2 7l3.6-1.4zM12.5 11v3.5M10.75 12.75h3.5",
  join: "M10 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM14 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0z",
  group: "M3 14V8M8 14V2M13 14V6",
  pivot: "M2 2h12v12H2zM2 5.5h12M5.5 2v12M8 11.5h3.5V8",
  unpivot: "M2 2h12v3.5H2zM2 5.5V14h3.5V5.5M12 8v4H8M9.5 10.5L8 12l1.5 1.5",
  stack: "M2 2.5h12v4.5H2zM2 9h12v4.5H2z",
  gaps: "M2 4h12M2 8h2M7 8h2M12 8h2M2 12h12",
  code: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  close: "M4 4l8 8M12 4l-8 8",
  download: "M8 2v8M5 7l3 3 3-3M3 13.5h10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @param {ComponentChildren} label @param {() => unknown} onClick @param {object} [attributes] */
export const button = (label, onClick, attributes) =>
  h("button", { type: "button", onClick: () => onClick(), ...attributes }, label);

/** @param {IconName} name @param {string} title @param {() => unknown} onClick @param {object} [attributes] */
export const iconButton = (name, title, onClick, attributes) =>
  button(icon(name), onClick, { class: "plain", title, "aria-label": title, ...attributes });

/** @param {string} label @param {string} value @param {(text: string) => void} onInput @param {object} [attributes] */
export const searchBox = (label, value, onInput, attributes) =>
  h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    value,
    onInput: (/** @type {Event} */ event) => onInput(/** @type {HTMLInputElement} */ (event.target).value),
    ...attributes,
  });

/**
 * A labelled choice of one.
 * @param {string} label @param {string} value @param {string[][]} options each a value and its text
 * @param {(value: string) => void} onChange
 */
export const choice = (label, value, options, onChange) =>
  h(
    "label",
    { class: "choice" },
    h("span", null, label),
    h(
      "select",
      {
        value,
        "aria-label": label,
        onChange: (/** @type {Event} */ event) => onChange(/** @type {HTMLSelectElement} */ (event.target).value),
      },
      options.map(([each, text]) => h("option", { value: each }, text)),
    ),
  );

/**
 * Buttons of which one is pressed.
 * @param {string} label @param {string} value @param {string[][]} options each a value and its text
 * @param {(value: string) => void} onChange
 */
export const tabs = (label, value, options, onChange) =>
  h(
    "nav",
    { class: "tabs", "aria-label": label },
    options.map(([each, text]) => button(text, () => onChange(each), { "aria-pressed": each === value })),
  );

/** @param {string} title @param {ComponentChildren[]} controls */
export const topBar = (title, ...controls) =>
  h("header", { class: "top" }, h("h1", null, h("span", { class: "brand" }, "calcite-suggest"), title), ...controls);

/** @param {ComponentChildren} message @param {ComponentChildren} [remedy] */
export const problem = (message, remedy) =>
  message ? h("div", { class: "problem", role: "alert" }, h("p", null, message), remedy) : null;

/** @param {{title: string, onClose: () => void, children?: ComponentChildren}} props */
export function Dialog({ title, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return h("dialog", { ref: element, "aria-label": title, onCancel: onClose }, h("h2", null, title), children);
}
