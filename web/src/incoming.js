/** Files that an author chooses or drops: YAML, pictures, fonts, zips, folders and spreadsheets. */

import { unzipSync } from "fflate";
import { call } from "#page/backend.js";
import { notify, notifyRefusal, task } from "#page/tasks.js";
import { Draft } from "./draft.js";
import { askAbout } from "./sheet-dialog.js";
import { newId } from "./store.js";
import { kitOf } from "./workers.js";

/** @import {Files} from "./types.d.ts" */
/** @typedef {Map<string, Blob>} Incoming */

const YAML = /\.ya?ml$/i;
const SHEET = /\.(xls[xmb]?|ods|csv|tsv|txt)$/i;
/** Hidden files, what macOS adds to a zip, and what a build or `new` wrote. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/)|\/$|\.(pdf|json)$/i;
const MOST_BYTES = 500e6;
const MOST_FILES = 2000;

/** Everything that was dropped, with the contents of folders. @param {DataTransfer} transfer */
export async function dropped(transfer) {
  /** @type {[string, Blob][]} */
  const found = [];
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.length) return chosen(transfer.files);
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (CLUTTER.test(path) || found.length > MOST_FILES) continue;
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      found.push([path, await new Promise((resolve, reject) => file.file(resolve, reject))]);
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await more(); some.length; some = await more()) entries.push(...some);
  }
  return found;
}

/** @param {FileList | null} files @returns {[string, Blob][]} */
export function chosen(files) {
  return [...(files ?? [])].map((file) => [file.name, file]);
}

/**
 * The draft to show once these files are taken, or nothing if they could not be.
 * No draft is ever overwritten: files that would replace others go into a copy of it.
 * @param {[string, Blob][]} given
 * @param {Draft} draft The one that is open.
 * @param {boolean} adding Whether YAML joins that draft too, as pictures and fonts always do.
 */
export async function take(given, draft, adding) {
  notify();
  const files = await copied(given);
  const hasYaml = [...files.keys()].some((name) => YAML.test(name));
  const sheets = [...files.keys()].filter((name) => SHEET.test(name));
  if (!files.size)
    throw new Error("Choose YAML, pictures, fonts, a zip of them, or a spreadsheet.");
  if (hasYaml) return takeFiles(files, adding ? draft : undefined);
  if (sheets.length > 1) throw new Error("Bring in one spreadsheet at a time.");
  return sheets[0] ? takeSheet(sheets[0], files, draft) : takeFiles(files, draft);
}

/** In memory, as a file on disk may change, and with zips opened. @param {[string, Blob][]} given */
async function copied(given) {
  /** @type {Incoming} */
  const files = new Map();
  let [bytes, count] = [0, 0];
  const wanted = (/** @type {string} */ name, /** @type {number} */ size) => {
    if (CLUTTER.test(name) || name.startsWith("/")) return false;
    [bytes, count] = [bytes + size, count + 1];
    if (bytes <= MOST_BYTES && count <= MOST_FILES) return true;
    throw new Error(`That is more than ${MOST_FILES} files or ${MOST_BYTES / 1e6} MB.`);
  };
  for (const [name, blob] of given) {
    if (!wanted(name, blob.size)) continue;
    const data = new Uint8Array(await blob.arrayBuffer());
    const inside = /\.zip$/i.test(name)
      ? unzipSync(data, { filter: (file) => wanted(slashed(file.name), file.originalSize) })
      : { [name]: data };
    for (const [path, part] of Object.entries(inside)) files.set(slashed(path), new Blob([part]));
  }
  return files;
}

/** Windows writes backslashes into some zips, and macOS takes accents apart. @param {string} path */
function slashed(path) {
  return path.replaceAll("\\", "/").normalize();
}

/** @param {Files} files @param {string} main */
function trial(files, main) {
  return { ...kitOf("incoming", files, main), view: newId() };
}

/** @param {Incoming} files @param {Draft | undefined} draft */
async function takeFiles(files, draft) {
  const order = trial(new Map([...(draft?.files ?? []), ...files]), draft?.main ?? "");
  const details = { added: [...files.keys()] };
  const reply = await task("Opening", (control) => call("read_files", order, details, control));
  if (!reply?.value) return reply && notifyRefusal("Nothing was opened.", reply.refused);
  const { main, texts, moved } = reply.value;
  /** @type {Files} */
  const added = new Map(
    [...files].map(([name, blob]) => [moved[name] ?? name, texts[name] ?? blob]),
  );
  return withFiles(draft ?? new Draft(main, new Map()), added);
}

/** @param {Draft} draft @param {Files} added @param {string[]} notes */
function withFiles(draft, added, notes = []) {
  const replaces = draft.touched && [...added.keys()].some((name) => draft.files.has(name));
  const result = replaces ? new Draft(draft.main, draft.files) : draft;
  result.change(added);
  notify(...notes, ...(replaces ? ["The draft as it was is still under Drafts."] : []));
  return result;
}

/** Asks again after a refusal, which often says what to choose. @param {string} sheet @param {Incoming} files @param {Draft} draft */
async function takeSheet(sheet, files, draft) {
  const stem = sheet.replace(SHEET, "");
  for (let how = await askAbout(sheet, draft.main); how; ) {
    const target = how.intoDraft ? draft : new Draft(`${stem}.yaml`, new Map());
    const order = trial(new Map([...target.files, ...files]), target.main);
    const details = { sheet, options: how.options };
    const label = `Reading ${sheet}`;
    const reply = await task(label, (control) => call("import_sheet", order, details, control));
    if (reply?.value) {
      const pictures = [...files].filter(([name]) => name !== sheet);
      const added = [...Object.entries(reply.value.texts), ...pictures];
      return withFiles(target, new Map(/** @type {[string, string | Blob][]} */ (added)), [
        `Brought in ${sheet}.`,
        ...reply.value.notes,
      ]);
    }
    how = reply && (await askAbout(sheet, draft.main, reply.refused));
  }
}
