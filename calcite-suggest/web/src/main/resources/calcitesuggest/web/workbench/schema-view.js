// The workbench's diagram, of one folder, workbook or database at a time.
import { h } from "preact";
import { useState } from "preact/hooks";
import { choice } from "frame/parts.js";
import { namesIn } from "frame/text.js";
import { Schema } from "schema/schema.js";
import { useJob, whenDone } from "workbench/jobs.js";
import { schemaOf } from "workbench/table-list.js";

/** @import { Link } from "schema/schema.js" */

/** @param {{tables: string[], current: string, onJoin: (link: Link) => void, onOpen: (table: string) => void}} props */
export function SchemaView({ tables, current, onJoin, onOpen }) {
  const schemas = [...new Set(tables.map(schemaOf))];
  const [name, setName] = useState(tables.includes(current) ? schemaOf(current) : (schemas[0] ?? ""));
  const found = useJob("Looking for relationships", (job) => job.call("schema", { name }), [name]);
  const options = schemas.map((schema) => [schema, namesIn(schema, ".").join(" / ") || "The files"]);
  const picker = schemas.length > 1 && choice("Show", name, options, setName);
  return found.value
    ? h(Schema, { key: name, diagram: found.value, onJoin, onOpen }, picker)
    : h(
        "main",
        { class: "schema" },
        h(
          "section",
          { class: "panel" },
          h("header", null, picker),
          whenDone(found, () => null),
        ),
      );
}
