/** The files that an author is writing, kept in the browser at every change. */

import { zipSync } from "fflate";
import { download } from "#page/bytes.js";
import { byId } from "#page/dom.js";
import { discard, filesOf, newId, store } from "./store.js";
import { kitOf } from "./workers.js";

/** @import {Stored} from "./store.js" */
/** @import {Files} from "./types.d.ts" */

/** @type {Set<Draft>} Those whose last change the browser would not store. */
export const unkept = new Set();

addEventListener("beforeunload", (event) => {
  if (unkept.size) event.preventDefault();
});

export class Draft {
  id = newId();
  /** A starter that nobody has touched is not worth keeping. */
  touched = false;

  /** @param {string} main The file that starts the kit. @param {Files} files */
  constructor(main, files) {
    this.main = main;
    this.files = files;
    this.kit = kitOf(this.id, files, main);
  }

  /** @param {Stored} stored */
  static async reopen(stored) {
    const draft = new Draft(stored.main, await filesOf(stored));
    if (await draft.keep()) await discard(stored);
    return draft;
  }

  get stem() {
    return this.main.replace(/.*\//, "").replace(/\.ya?ml$/i, "");
  }

  /** @param {Iterable<[string, string | Blob | null]>} changes Null removes a file. */
  change(changes) {
    this.files = new Map(this.files);
    for (const [name, content] of changes) {
      if (content === null) this.files.delete(name);
      else this.files.set(name, content);
    }
    this.kit = kitOf(this.id, this.files, this.main);
    this.keep();
  }

  async keep() {
    this.touched = true;
    try {
      await store(this.id, this.main, this.files);
      unkept.delete(this);
    } catch {
      unkept.add(this);
    }
    byId("unkept").hidden = !unkept.size;
    return !unkept.has(this);
  }

  /** One file as it is, and several as a zip. */
  async save() {
    const text = /** @type {string} */ (this.files.get(this.main));
    if (this.files.size === 1) download(this.main.replace(/.*\//, ""), text);
    else {
      const entries = [...this.files].map(async ([name, content]) => [
        name,
        new Uint8Array(await new Blob([content]).arrayBuffer()),
      ]);
      const files = Object.fromEntries(await Promise.all(entries));
      download(`${this.stem}-files.zip`, zipSync(files, { level: 0 }));
    }
    unkept.delete(this);
  }
}
