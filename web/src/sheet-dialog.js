/** Asks where a spreadsheet's cards go, and how to read them. */

import { byId, dialog, field } from "#page/dom.js";
import { excerpt, findingList } from "#page/findings.js";

/** @import {Finding} from "#page/protocol.d.ts" */

const showFindings = findingList(byId("sheet-findings"), excerpt);

/**
 * The options are those of `import`. There is no answer if the author cancels.
 * @param {string} sheet
 * @param {string} draft
 * @param {Finding[]} refused Why the last answer did not work.
 */
export async function askAbout(sheet, draft, refused = []) {
  const box = dialog("sheet-dialog");
  if (!refused.length) box.querySelector("form")?.reset();
  byId("sheet-name").textContent = sheet;
  byId("sheet-draft").textContent = draft;
  showFindings(refused);
  box.returnValue = "";
  box.showModal();
  box.scrollTop = 0;
  await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
  if (!box.returnValue) return;
  const columns = field("columns").value.split("\n");
  const options = {
    plain: box.returnValue === "plain",
    missing: field("missing").value || null,
    prefer: field("prefer").value || null,
    has_header: !field("no-header").checked,
    columns: columns.map((line) => line.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean),
  };
  return { intoDraft: box.returnValue === "draft", options };
}
