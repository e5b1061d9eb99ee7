/** The page's own back end: one worker for cards, which are never kept waiting, and one for the rest. */

import { connect } from "#page/backend.js";
import { Lane } from "./lane.js";

/** @import {Kit} from "#page/protocol.d.ts" */
/** @import {Files} from "./types.d.ts" */

const QUICK = ["cards", "schema", "read_files"];

/** @type {Map<string, Files>} */
const folders = new Map();
let versions = 0;

/**
 * Names these files, so that calls can be made about them. They must not change afterwards.
 * @param {string} folder Only the latest files of each folder are kept.
 * @param {Files} files
 * @param {string} main
 * @returns {Kit}
 */
export function kitOf(folder, files, main) {
  folders.set(folder, files);
  return { kit: main && `./${main}`, version: `${folder}:${++versions}`, options: {} };
}

/** @param {(why: string) => void} cannotRun */
export function connectWorkers(cannotRun) {
  const [quick, slow] = [new Lane(cannotRun), new Lane(cannotRun)];
  connect((request, control) => {
    const card = "name" in request.details && String(request.details.name).startsWith("cards");
    const files = folders.get(request.order.version.replace(/:.*/, ""));
    return (card || QUICK.includes(request.call) ? quick : slow).send(request, files, control);
  });
  slow.start();
}
