/** Starts the standalone page, which carries its own Python and keeps drafts in the browser. */

import { byId, dialog } from "#page/dom.js";
import { printView } from "#page/print.js";
import { route } from "#page/views.js";
import { showPane } from "#page/write.js";
import { kitChooser } from "./chooser.js";
import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { starter, wireShelf } from "./shelf.js";
import { storedDrafts } from "./store.js";
import { unpacked } from "./unpack.js";
import { connectWorkers } from "./workers.js";

/** @type {import("./types.d.ts").Catalogue} */
const catalogue = JSON.parse(byId("catalogue").textContent);
const NEEDED = ["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas"];

/** @param {string} why */
function cannotRun(why) {
  document.body.dataset.runs = "no";
  byId("why-not").textContent = `The browser says: ${why}`;
}

/** The draft that was last written to, if the browser has one. */
async function lastDraft() {
  const [last] = await storedDrafts().catch(() => []);
  return last && Draft.reopen(last);
}

/** @param {ReturnType<typeof kitChooser>} chooser @param {() => void} showPrint */
async function start(chooser, showPrint) {
  connectWorkers(cannotRun);
  const fromChosenKit = () => starter((chooser.chosen() ?? catalogue.kits[0])?.starter ?? "");
  const first = (await lastDraft()) ?? fromChosenKit();
  desk = new Desk(first);
  wireShelf(desk, catalogue);
  if (matchMedia("(width < 900px)").matches) showPane("text");
  let written = false;
  route("print", (view) => {
    const { draft } = /** @type {Desk} */ (desk);
    if (view === "write") {
      desk?.open(!written && draft === first && !draft.touched ? fromChosenKit() : draft);
      written = true;
    } else {
      chooser.offerDraft(draft.touched ? draft.main : undefined, written);
      showPrint();
    }
  });
}

/** @type {Desk | undefined} */
let desk;
const lacking = NEEDED.find((name) => !(name in globalThis));
if (lacking) cannotRun(`it has no ${lacking}`);
else {
  const print = printView();
  const showPrint = () => {
    const kit = chooser.chosen();
    if (desk) print.show(kit ? { kit: kit.id, version: "", options: {} } : desk.draft.kit);
  };
  const chooser = kitChooser(catalogue.kits, showPrint);
  document.body.dataset.runs = "yes";
  // The kits can be read while the rest of the file is still arriving.
  byId("print").hidden = location.hash === "#write";
  byId("version").textContent = catalogue.version;
  byId("show-licences").onclick = async () => {
    byId("licences").textContent = await unpacked(byId("packed-licences").textContent).text();
    dialog("licences-dialog").showModal();
  };
  addEventListener("DOMContentLoaded", () => start(chooser, showPrint).catch(cannotRun));
}
