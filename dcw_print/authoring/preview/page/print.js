/** The Print view: a kit, the choices for printing it, and its PDFs. */

import { choicesForm } from "./choices.js";
import { byId } from "./dom.js";
import { fileList } from "./files.js";
import { findingList, showVerdict } from "./findings.js";
import { Layout, TAB } from "./layout.js";
import { refreshViewer } from "./viewer.js";

/** @import {Kit} from "./protocol.d.ts" */

export function printView() {
  /** @type {Kit | undefined} */
  let kit;
  const layout = new Layout(show, byId("print-progress"), false);
  const choices = choicesForm(order);
  const showFiles = fileList(byId("print-files"), layout);
  const showFindings = findingList(byId("print-findings"));

  function order() {
    const fault = choices.fault();
    if (fault) layout.refuse(fault);
    else if (kit) layout.show({ ...kit, ...choices.read(kit.options), view: `${TAB} print` });
  }

  function show() {
    const current = layout.pages?.order === layout.order;
    if (layout.pages && current) choices.show(layout.pages);
    byId("print-files").classList.toggle("outdated", !current);
    showFiles();
    showFindings(layout.findings);
    showVerdict(byId("print-verdict"), layout);
    refreshViewer();
  }

  return {
    /** @param {Kit} wanted */
    show(wanted) {
      if (wanted.kit !== kit?.kit) choices.forgetKit();
      kit = wanted;
      order();
    },
  };
}
