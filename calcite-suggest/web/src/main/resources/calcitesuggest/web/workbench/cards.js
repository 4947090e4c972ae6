// The next steps for a table, as ranked cards.
import { h } from "preact";
import { button, classes, icon } from "frame/parts.js";
import { percent, shortName } from "frame/text.js";
import { failureOf, useJob } from "workbench/jobs.js";
import { OPERATORS } from "workbench/operators.js";
import { callOf } from "workbench/sql.js";

/**
 * @import { Fields, Job } from "workbench/jobs.js"
 * @import { Shape } from "workbench/totals.js"
 * @typedef {object} Card a step to look at
 * @property {string} operator a key of OPERATORS
 * @property {string} table
 * @property {string} title
 * @property {string} reason
 * @property {string} sql empty where the user must choose something first
 * @property {number} [score]
 * @property {string[]} [partners] the other tables that it reads
 * @property {string[][]} [keys] a join's left and right columns, where the user has chosen them
 * @property {string} [step] the name of the step that it replaces
 */

/** A way to prepare a table that scores less is listed with the unlikely steps. */
const LIKELY = 0.5;
/** And one that scores less than this is not listed. */
const POSSIBLE = 0.02;

/** @param {string} operator @param {string} table @param {Fields} row @returns {Card} */
const cardOf = (operator, table, row) => ({
  operator,
  table,
  title: OPERATORS[operator].title,
  reason: row.reason,
  sql: row.sql_text,
  score: Number(row.score),
});

/** @param {Job} job @param {string} table @returns {Promise<Card[]>} */
async function nextSteps(job, table) {
  const cards = [];
  for (const row of await job.records(callOf("SUGGEST_NEXT", [table]))) {
    const card = cardOf(row.operator, table, row);
    /** @type {Shape | undefined} */
    const shape = card.sql ? await job.call("shape", { sql: card.sql }) : undefined;
    const partners = shape?.tables.filter((other) => other !== table) ?? [];
    const named = card.operator === "GROUPBY" ? shape?.branches[0].columns[0].name : partners.map(shortName).join(", ");
    cards.push({ ...card, partners, title: named ? `${OPERATORS[card.operator].verb} ${named}` : card.title });
  }
  return cards;
}

/** @param {string} operator @param {string} label @param {string} table */
const usePreparation = (operator, label, table) =>
  useJob(
    label,
    async (job) =>
      (await job.records(callOf(`SUGGEST_${operator}`, [table], { top: 1 }))).map((row) =>
        cardOf(operator, table, row),
      ),
    [table],
    "background",
  );

/** @param {{table: string, chosen: Card | null, onChoose: (card: Card) => void}} props */
export function Cards({ table, chosen, onChoose }) {
  const tidy = usePreparation("TIDY", "Looking at the layout", table);
  const flatten = usePreparation("FLATTEN", "Looking for nested records", table);
  const next = useJob("Looking for next steps", (job) => nextSteps(job, table), [table], "background");
  const clean = usePreparation("CLEAN", "Looking for dirty values", table);
  const jobs = [tidy, flatten, clean, next];
  const isBusy = jobs.some((job) => !job.value && !job.error);

  const preparations = [tidy, flatten, clean].flatMap((job) => job.value ?? []);
  const first = preparations.filter((card) => (card.score ?? 0) >= LIKELY);
  const then = next.value?.filter((card) => card.sql) ?? [];
  const others = [
    ...[tidy, clean]
      .flatMap((job) => job.value ?? [])
      .filter((card) => !first.includes(card) && (card.score ?? 0) >= POSSIBLE),
    ...(next.value ?? []).filter((card) => !card.sql && OPERATORS[card.operator].takesChoices),
    { operator: "SQL", table, title: OPERATORS.SQL.title, reason: "", sql: "" },
  ];
  const attributes = (/** @type {Card} */ card) => ({
    key: card.operator,
    "data-operator": card.operator,
    "aria-current": chosen?.operator === card.operator && !chosen.step,
  });
  const large = (/** @type {Card} */ card) =>
    button(
      [
        h(
          "span",
          { class: "row" },
          icon(OPERATORS[card.operator].icon),
          h("b", { class: "cut fill" }, card.title),
          h(
            "span",
            {
              class: classes({ badge: true, good: (card.score ?? 0) >= 0.5 }),
              title: "How likely it is that you want this step",
            },
            percent(card.score ?? 0),
          ),
        ),
        h("span", { class: "reason" }, card.reason),
      ],
      () => onChoose(card),
      { ...attributes(card), class: "card" },
    );
  const small = (/** @type {Card} */ card) =>
    button([icon(OPERATORS[card.operator].icon), card.title], () => onChoose(card), {
      ...attributes(card),
      class: "item",
      title: card.reason,
    });
  // A file that cannot be read fails them all alike.
  const failed = jobs.filter((job) => job.error);
  const retry = () => failed.forEach((job) => job.retry());
  return h(
    "section",
    { id: "cards", "aria-label": "Next steps", "aria-busy": isBusy },
    h("div", null, first.length > 0 && h("h3", null, "First, prepare the table"), first.map(large)),
    h("div", null, then.length > 0 && h("h3", null, "Next steps"), then.map(large)),
    isBusy && h("div", { class: "waiting" }, "Looking for steps…"),
    failureOf({ error: [...new Set(failed.map((job) => job.error))].join("\n"), retry }),
    h("div", { class: "others" }, h("h3", null, "Other steps"), others.map(small)),
  );
}
