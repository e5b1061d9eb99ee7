/** A check's errors and warnings, and its verdict in a few words. */

import { count, fill, make } from "./dom.js";

/** @import {Layout} from "./layout.js" */
/** @import {Finding} from "./protocol.d.ts" */

/** @param {HTMLElement} element @param {Layout} layout */
export function showVerdict(element, layout) {
  const errors = layout.findings.filter((finding) => finding.severity === "error").length;
  const warnings = layout.findings.length - errors;
  const counts = [errors && count(errors, "error"), warnings && count(warnings, "warning")];
  const found = counts.filter(Boolean).join(", ");
  const clean = { checking: "Not checked yet", stopped: "Stopped", done: "No errors" }[
    layout.stage
  ];
  const verdict = errors ? found : [clean, found].filter(Boolean).join(", ");
  const state = errors ? "errors" : layout.stage;
  if (element.dataset.says === verdict + layout.stage) return;
  Object.assign(element.dataset, { says: verdict + layout.stage, state });
  const again = make("button", { onclick: () => layout.retry() }, "Check again");
  fill(element, make("strong", {}, verdict), layout.stage === "stopped" && again);
}

/**
 * @param {HTMLElement} list
 * @param {(finding: Finding) => import("./dom.js").Child} [place] Says where it is.
 */
export function findingList(list, place) {
  let shown = "";
  return (/** @type {Finding[]} */ findings) => {
    if (JSON.stringify(findings) === shown) return;
    shown = JSON.stringify(findings);
    const rows = findings.map((finding) =>
      make(
        "li",
        { className: finding.severity },
        make("strong", {}, finding.severity === "error" ? "Error: " : "Warning: "),
        ...withCode(finding.message),
        finding.hint && make("p", {}, ...withCode(finding.hint)),
        place?.(finding),
      ),
    );
    fill(list, ...rows);
  };
}

/** The file, the line and the marks beneath it. @param {Finding} finding */
export function excerpt({ file, line, column, code, text }) {
  const lines = [`${file}:${line}:${column} [${code}]`, ...text.split("\n").slice(1, -1)];
  return file && make("pre", {}, lines.join("\n"));
}

/** Messages put what an author types between backticks. @param {string} text */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? make("code", {}, part) : part));
}
