// The kinds of step. To add one, list it here and give it a card; it needs a preview of its own only to show more than its rows.
import { CleanPreview } from "workbench/previews/clean.js";
import { GroupPreview } from "workbench/previews/group.js";
import { JoinPreview } from "workbench/previews/join.js";
import { PivotPreview } from "workbench/previews/pivot.js";
import { PlainPreview } from "workbench/previews/preview.js";
import { QueryPreview } from "workbench/previews/query.js";
import { StackPreview } from "workbench/previews/stack.js";
import { TidyPreview } from "workbench/previews/tidy.js";

/**
 * @import { FunctionComponent } from "preact"
 * @import { IconName } from "frame/parts.js"
 * @import { PreviewProps } from "workbench/previews/preview.js"
 * @typedef {object} Operator
 * @property {string} title
 * @property {string} [verb] the start of a title that names a table or a column
 * @property {string} ending of the names of its steps
 * @property {IconName} icon
 * @property {FunctionComponent<PreviewProps>} preview
 * @property {boolean} [takesChoices] whether the user can make such a step where none is suggested
 */

/** @type {Record<string, Operator>} */
export const OPERATORS = {
  TIDY: { title: "Make a tidy table", ending: "tidy", icon: "tidy", preview: TidyPreview },
  FLATTEN: { title: "Make rows of nested records", ending: "flat", icon: "unpivot", preview: PlainPreview },
  CLEAN: { title: "Clean the values", ending: "clean", icon: "clean", preview: CleanPreview },
  JOIN: {
    title: "Join with a table",
    verb: "Join with",
    ending: "joined",
    icon: "join",
    preview: JoinPreview,
    takesChoices: true,
  },
  CONCAT: {
    title: "Stack with other tables",
    verb: "Stack with",
    ending: "stacked",
    icon: "stack",
    preview: StackPreview,
    takesChoices: true,
  },
  GROUPBY: {
    title: "Group the rows",
    verb: "Group by",
    ending: "grouped",
    icon: "group",
    preview: GroupPreview,
    takesChoices: true,
  },
  PIVOT: { title: "Make a pivot table", ending: "pivot", icon: "pivot", preview: PivotPreview, takesChoices: true },
  UNPIVOT: { title: "Turn columns into rows", ending: "long", icon: "unpivot", preview: PlainPreview },
  DROPNA: { title: "Drop rows with gaps", ending: "complete", icon: "gaps", preview: PlainPreview },
  FILLNA: { title: "Fill the gaps", ending: "filled", icon: "gaps", preview: PlainPreview },
  SQL: { title: "Write a step in SQL", ending: "query", icon: "code", preview: QueryPreview },
};
