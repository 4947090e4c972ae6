// SQL in CodeMirror.
import "codemirror";
import "codemirror/mode/sql/sql";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** It can be edited if it has someone to tell. @param {{sql: string, onChange?: (sql: string) => void}} props */
export function SqlEditor({ sql, onChange }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const editor = CodeMirror(/** @type {HTMLElement} */ (element.current), {
      value: sql,
      mode: "text/x-pgsql",
      readOnly: !onChange,
      autofocus: Boolean(onChange),
      lineNumbers: true,
      lineWrapping: true,
      screenReaderLabel: "SQL",
      // Tab leaves the editor, as it does every other control.
      extraKeys: { Tab: false, "Shift-Tab": false },
    });
    editor.on("change", () => onChange?.(editor.getValue()));
    return () => editor.getWrapperElement().remove();
  }, [onChange ? "" : sql]);
  return h("div", { class: "editor", ref: element });
}
