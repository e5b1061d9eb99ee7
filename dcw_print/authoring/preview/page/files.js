/** A kit's PDFs: the pages of each, and buttons that save one or all. */

import { call } from "./backend.js";
import { decoded, download } from "./bytes.js";
import { count, fill, keyedList, make } from "./dom.js";
import { blankPicture, showPicture } from "./pictures.js";
import { notifyRefusal, task } from "./tasks.js";
import { openViewer } from "./viewer.js";

/** @import {Layout} from "./layout.js" */
/** @import {Order, Pdf} from "./protocol.d.ts" */
/** @import {Sheet} from "./viewer.js" */

const THUMBNAIL_HEIGHT = 170;

/** @param {HTMLElement} parent @param {Layout} layout */
export function fileList(parent, layout) {
  const summary = make("p");
  const saveAll = make("button", { className: "primary" }, "Save all as a zip");
  const head = make("div", { className: "files-head" }, summary, saveAll);
  const list = make("div");
  parent.append(head, list);
  saveAll.onclick = () => save(null);

  const sheets = () => {
    const pages = layout.pages;
    return pages?.files.flatMap((file) => sheetsOf(file, pages.order)) ?? [];
  };
  const showFiles = keyedList(list, (/** @type {Pdf} */ file) => file.name, fileRow);

  /** @param {string | null} file */
  async function save(file) {
    const order = /** @type {Order} */ (layout.order);
    const label = `Making ${file ?? "every PDF"}`;
    const reply = await task(label, (control) => call("save", order, { file }, control));
    if (reply?.value) download(reply.value.name, decoded(reply.value.data));
    else if (reply) notifyRefusal("Nothing was saved.", reply.refused);
  }

  function fileRow() {
    const [name, note, button] = [make("h3"), make("p"), make("button", {}, "Save PDF")];
    const strip = make("div", { className: "strip" });
    const showPages = pageList(strip, sheets, THUMBNAIL_HEIGHT);
    return {
      element: make("div", { className: "file" }, make("div", {}, name, note, button), strip),
      show(/** @type {Pdf} */ file) {
        name.textContent = file.name;
        note.textContent = count(file.pages.length, "page");
        button.ariaLabel = `Save PDF ${file.name}`;
        button.disabled = layout.failed;
        button.onclick = () => save(file.name);
        if (layout.pages) showPages(sheetsOf(file, layout.pages.order));
      },
    };
  }

  return () => {
    const pages = layout.pages;
    head.hidden = !pages;
    saveAll.disabled = layout.failed;
    if (pages) {
      const facts = ` · edition ${pages.edition} · ${count(pages.files.length, "file")}`;
      fill(summary, make("strong", {}, pages.title), facts);
    }
    showFiles(pages?.files ?? []);
  };
}

/** @param {Pdf} file @param {Order} order @returns {Sheet[]} */
export function sheetsOf(file, order) {
  return file.pages.map((front, n) => {
    const caption = `${file.name}, page ${n + 1} of ${file.pages.length}`;
    return { key: `${file.name}/${n}`, caption, front, order };
  });
}

/** Pages that enlarge. @param {Element} parent @param {() => Sheet[]} all @param {number} height */
export function pageList(parent, all, height) {
  return keyedList(
    parent,
    (/** @type {Sheet} */ sheet) => sheet.key,
    () => {
      const image = blankPicture();
      const element = make("button", { className: "enlarge" }, image);
      return {
        element,
        show({ key, caption, front, order }) {
          const width = (height * front.width) / front.height;
          image.alt = caption;
          element.style.width = `${width}px`;
          element.onclick = () => openViewer(all, key);
          showPicture(image, front, order, width);
        },
      };
    },
  );
}
