/** The dialogs that start a new draft and bring back an earlier one. */

import { byId, count, dialog, fill, make } from "#page/dom.js";
import { Draft, unkept } from "./draft.js";
import { discard, storedDrafts } from "./store.js";

/** @import {Desk} from "./desk.js" */
/** @import {Stored} from "./store.js" */
/** @import {Catalogue} from "./types.d.ts" */

/** @param {string} text @param {string} [name] */
export function starter(text, name = "my-scenario.yaml") {
  return new Draft(name, new Map([[name, text]]));
}

/** @param {Desk} desk @param {Catalogue} catalogue */
export function wireShelf(desk, catalogue) {
  /** @param {string} title @param {string} note @param {() => Draft | Promise<Draft>} draft */
  function choice(title, note, draft) {
    const button = make("button", { type: "button" }, title, make("small", {}, note));
    button.onclick = async () => {
      button.closest("dialog")?.close();
      desk.open(await draft());
    };
    return button;
  }

  const starts = [
    ...catalogue.kits.map((kit) => choice(kit.title, kit.subtitle, () => starter(kit.starter))),
    choice("Plain cards", "Prompts, injects or flash cards, with no game.", () =>
      starter(catalogue.plain, "my-cards.yaml"),
    ),
  ];
  fill(byId("starts"), ...starts.map((button) => make("li", {}, button)));
  byId("new-draft").onclick = () => dialog("new-dialog").showModal();

  /** @param {Stored} stored */
  function storedRow(stored) {
    const isOpen = stored.id === desk.draft.id;
    const when = new Date(stored.saved).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "medium",
    });
    const size = count(stored.texts.length + stored.assets.length, "file");
    const title = new Map(stored.texts).get(stored.main)?.match(/^title: (.*)/m)?.[1];
    const note = [title, when, size, isOpen && "open now"].filter(Boolean).join(" · ");
    const remove = make("button", { type: "button", className: "quiet" }, "Delete");
    remove.ariaLabel = `Delete ${stored.main} of ${when}`;
    remove.onclick = async () => {
      if (!confirm(`Delete ${stored.main} from this browser? That cannot be undone.`)) return;
      await discard(stored);
      await list();
      byId("drafts-close").focus();
    };
    const reopen = choice(stored.main, note, () => (isOpen ? desk.draft : Draft.reopen(stored)));
    return make("li", {}, reopen, !isOpen && remove);
  }

  async function list() {
    const note = "Not stored: save it before you close this tab.";
    const rows = [
      ...[...unkept].map((draft) =>
        make(
          "li",
          {},
          choice(draft.main, note, () => draft),
        ),
      ),
      ...(await storedDrafts().catch(() => [])).map(storedRow),
    ];
    const none = make(
      "li",
      { className: "muted" },
      "None yet. A draft is kept once you change it.",
    );
    fill(byId("drafts"), ...rows, !rows.length && none);
  }

  byId("show-drafts").onclick = async () => {
    await list();
    dialog("drafts-dialog").showModal();
  };
}
