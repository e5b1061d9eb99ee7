/** Starts the page for `dcw-print preview`, whose server follows a file on disk. */

import { connect } from "./backend.js";
import { byId } from "./dom.js";
import { printView } from "./print.js";
import { route } from "./views.js";
import { writeView } from "./write.js";

/** @import {Kit} from "./protocol.d.ts" */

const RETRY = 500;

/**
 * Tries until the server answers, so that all comes back when it is started again.
 * @template Result
 * @param {() => Promise<Result>} attempt
 * @param {AbortSignal} [signal]
 */
async function patiently(attempt, signal) {
  for (;;) {
    try {
      return await attempt();
    } catch {
      signal?.throwIfAborted();
      showOffline(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/** @param {boolean} offline */
function showOffline(offline) {
  byId("offline").hidden = !offline;
  document.body.classList.toggle("offline", offline);
}

connect((request, { progress, signal }) =>
  patiently(async () => {
    const response = await fetch("call", { method: "POST", body: JSON.stringify(request), signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      const lines = (text + part.value).split("\n");
      text = lines.pop() ?? "";
      for (const message of lines.map((line) => JSON.parse(line))) {
        if (!("progress" in message)) return message;
        progress?.(message.progress);
      }
    }
    throw new Error("The reply broke off.");
  }, signal),
);

/** @returns {Promise<Kit>} */
async function nextKit(seen = "") {
  const found = await patiently(async () => {
    const waits = byId("offline").hidden;
    return (await fetch(`kit?seen=${waits ? seen : ""}`)).json();
  });
  showOffline(false);
  return found;
}

document.body.dataset.home = "preview";
const views = { print: printView(), write: writeView() };
let kit = await nextKit();
let active = views.print;
route("write", (view) => {
  active = views[view];
  active.show(kit);
});
for (;;) {
  byId("subject").textContent = kit.kit;
  document.title = `${kit.kit} · dcw-print`;
  kit = await nextKit(kit.version);
  active.show(kit);
}
