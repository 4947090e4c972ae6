// Files to and from the user: results and scripts.
import { call } from "frame/server.js";
import { shortName } from "frame/text.js";
import { Job } from "workbench/jobs.js";
import { all } from "workbench/sql.js";

/** @import { Step } from "workbench/steps.js" */

const KEEP_MILLIS = 60_000;

/** @param {Blob} content @param {string} name */
function hand(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLIS);
}

/** Gives what the user should know about the file. @param {string} table @param {string} format @param {Step[]} steps */
export const download = (table, format, steps) =>
  new Job(`Writing the ${format} file`, steps).run(async (job) => {
    const response = await job.post("download", { sql: all(table), format: format.toUpperCase() });
    hand(await response.blob(), `${shortName(table)}.${format.toLowerCase()}`);
    return decodeURIComponent(response.headers.get("Suggest-Notes") ?? "");
  });

/** @param {Step[]} steps */
export const saveScript = async (steps) => hand(new Blob([await call("save", { steps })]), "steps.sql");

/** @param {File} file @returns {Promise<Step[]>} */
export const openScript = (file) =>
  new Job("Opening the script", []).run(async (job) => job.call("open", { sql: await file.text() }));
