/**
 * Drafts in the browser's database. A tab only ever writes records of its own, so two tabs on one
 * draft leave two drafts, and neither loses a word.
 */

import { openDB } from "idb";

/** @import {Files} from "./types.d.ts" */
/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {string} main
 * @property {number} saved
 * @property {[string, string][]} texts
 * @property {[string, string][]} assets Each path, with its key among the assets.
 */

/** @type {WeakMap<Blob, string>} */
const keys = new WeakMap();
/** @type {ReturnType<typeof openDB> | undefined} */
let opened;

async function database() {
  opened ??= openDB("dcw-print", 1, {
    upgrade(db) {
      db.createObjectStore("drafts", { keyPath: "id" });
      db.createObjectStore("assets");
    },
  });
  return opened;
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** The latest first. */
export async function storedDrafts() {
  /** @type {Stored[]} */
  const drafts = await (await database()).getAll("drafts");
  return drafts.sort((a, b) => b.saved - a.saved);
}

/** @param {Stored} stored @returns {Promise<Files>} */
export async function filesOf(stored) {
  /** @type {Files} */
  const files = new Map(stored.texts);
  for (const [name, key] of stored.assets) {
    const blob = await (await database()).get("assets", key);
    if (!blob) continue;
    keys.set(blob, key);
    files.set(name, blob);
  }
  return files;
}

/** It reads nothing first, so a tab can close at once. @param {string} id @param {string} main @param {Files} files */
export async function store(id, main, files) {
  const change = (await database()).transaction(["drafts", "assets"], "readwrite");
  /** @type {Stored} */
  const stored = { id, main, saved: Date.now(), texts: [], assets: [] };
  const fresh = new Map();
  const writes = [];
  for (const [name, content] of files) {
    if (typeof content === "string") {
      stored.texts.push([name, content]);
      continue;
    }
    const key = keys.get(content) ?? newId();
    if (!keys.has(content)) writes.push(change.objectStore("assets").put(content, key));
    fresh.set(content, key);
    stored.assets.push([name, key]);
  }
  writes.push(change.objectStore("drafts").put(stored));
  change.commit();
  await Promise.all([...writes, change.done]);
  for (const [blob, key] of fresh) keys.set(blob, key);
}

/** Unless another tab has written it since. @param {Stored} old */
export async function discard(old) {
  const change = (await database()).transaction(["drafts", "assets"], "readwrite");
  const drafts = change.objectStore("drafts");
  if ((await drafts.get(old.id))?.saved === old.saved) await drafts.delete(old.id);
  /** @type {Stored[]} */
  const left = await drafts.getAll();
  const used = new Set(left.flatMap((draft) => draft.assets.map(([, key]) => key)));
  for (const [, key] of old.assets)
    if (!used.has(key)) await change.objectStore("assets").delete(key);
  await change.done;
}
