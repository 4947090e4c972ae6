// A step as SQL to edit.
import { h } from "preact";
import { useState } from "preact/hooks";
import { button } from "frame/parts.js";
import { SqlEditor } from "workbench/editor.js";
import { Grid } from "workbench/grid.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { useCommitKey } from "workbench/previews/preview.js";
import { all } from "workbench/sql.js";

/** @import { PreviewProps } from "workbench/previews/preview.js" */

/** @param {string} sql */
const bare = (sql) => sql.replace(/[;\s]+$/, "");

/** @param {PreviewProps} props */
export function QueryPreview({ card, onTake, onClose }) {
  const [title, setTitle] = useState(card.sql ? card.title : "My own step");
  const [text, setText] = useState(card.sql || all(card.table));
  const [ran, setRan] = useState(bare(text));
  const [worked, setWorked] = useState("");
  // By itself, so that a syntax error has the line and column that it has in the editor.
  const parsed = useJob("Reading the SQL", (job) => job.call("shape", { sql: ran }), [ran]);
  const isProven = worked === bare(text) && worked === ran;
  const run = () => setRan(bare(text));
  const take = () => onTake(title.trim() || card.title, ran);
  useCommitKey(isProven ? take : run);
  const onInput = (/** @type {Event} */ event) => setTitle(/** @type {HTMLInputElement} */ (event.target).value);
  return h(
    "section",
    { id: "preview", class: "panel query" },
    h(
      "header",
      { class: "row wraps" },
      h("input", { type: "text", "aria-label": "The step's title", value: title, onInput }),
      button("Back", onClose),
      button(["Run", h("kbd", null, "Ctrl+Enter")], run, { id: "run", disabled: ran === bare(text) }),
      button(card.step ? "Keep the change" : "Take this step", take, {
        id: "take",
        class: "primary",
        disabled: !isProven,
        title: isProven ? "Ctrl+Enter" : "Run it first",
      }),
    ),
    h("div", { class: "sql" }, h(SqlEditor, { sql: text, onChange: setText })),
    whenDone(parsed, () => h(Grid, { sql: ran, onRows: () => setWorked(ran) })),
  );
}
