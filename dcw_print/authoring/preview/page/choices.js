/** The Print view's form. What belongs to a unit and its printer is remembered in this browser. */

import { encoded } from "./bytes.js";
import { byId, field, fill, make } from "./dom.js";

/** @import {Options, Pages} from "./protocol.d.ts" */

const STORE = "dcw-print choices";
const REMEMBERED = ["unit", "flip", "front-x", "front-y", "back-x", "back-y"];

/** @param {() => void} changed */
export function choicesForm(changed) {
  const form = /** @type {HTMLFormElement} */ (byId("choices"));
  const radio = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  /** Until the visitor chooses, the kit does. @type {{paper?: string, stock?: string}} */
  let sheet = {};
  let crest = "";
  /** @type {Pages | undefined} */
  let last;

  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? "{}");
    for (const id of REMEMBERED) field(id).value = stored[id] ?? field(id).value;
    sheet = { paper: stored.paper };
    radio("paper").value = stored.paper;
  } catch {
    // A locked-down browser may store nothing. The form then starts afresh.
  }

  function update() {
    const values = Object.fromEntries(REMEMBERED.map((id) => [id, field(id).value]));
    try {
      localStorage.setItem(STORE, JSON.stringify({ ...values, paper: sheet.paper }));
    } catch {
      // As above.
    }
    arrange();
    changed();
  }

  const isClass = () => radio("audience").value === "class" && last?.hasClass !== false;

  function arrange() {
    const cards = !isClass() && last?.hasCards !== false;
    const shown = { class: isClass(), cards, audience: last?.hasClass !== false };
    for (const [name, wanted] of Object.entries(shown)) {
      for (const part of form.querySelectorAll("fieldset")) {
        if (part.dataset.for === name) part.hidden = part.disabled = !wanted;
      }
    }
    byId("remove-crest").hidden = !crest;
  }

  form.onsubmit = (event) => event.preventDefault();
  form.onchange = async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.name === "paper") sheet = { paper: input.value };
    if (input.id === "stock") sheet = { paper: radio("paper").value, stock: input.value };
    if (input.id === "crest") crest = input.files?.[0] ? await encoded(input.files[0]) : "";
    update();
  };
  byId("remove-crest").onclick = () => {
    field("crest").value = crest = "";
    field("crest").focus();
    update();
  };
  arrange();

  return {
    /** @param {Options} defaults Those of the command line. */
    read(defaults) {
      const cards = !isClass() && last?.hasCards !== false;
      /** @type {Options} */
      const options = {
        ...(sheet.paper ? sheet : defaults),
        ...(cards && { players: Number(radio("players").value), start_at: number("start-at", 1) }),
        ...(isClass() && { tables: number("tables", 1), seed: number("seed", undefined) }),
        flip: field("flip").value,
        offset: [number("front-x", 0), number("front-y", 0)],
        back_offset: [number("back-x", 0), number("back-y", 0)],
        ink_saver: field("ink-saver").checked,
      };
      return { options, unit: field("unit").value, crest };
    },

    /** What is wrong with the first field that cannot be read. */
    fault() {
      const input = /** @type {HTMLInputElement | null} */ (form.querySelector("input:invalid"));
      return input && `${input.labels?.[0]?.textContent.trim()}: ${input.validationMessage}`;
    },

    /** Another kit has its own stocks, and may have no class edition. */
    forgetKit() {
      sheet = { paper: sheet.paper };
      last = undefined;
      radio("audience").value = "players";
      arrange();
    },

    /** @param {Pages} pages */
    show(pages) {
      if (pages === last) return;
      last = pages;
      radio("paper").value = pages.paper;
      const stocks = pages.stocks.filter((stock) => stock.paper === pages.paper);
      const choices = stocks.map(({ id, name }) => {
        const text = name.charAt(0).toUpperCase() + name.slice(1);
        return make("option", { value: id, selected: id === pages.stock }, text);
      });
      fill(byId("stock"), ...choices);
      if (!field("seed").value) field("seed").placeholder = `${pages.seed ?? "Chosen for you"}`;
      arrange();
    },
  };
}

/** @template Blank @param {string} id @param {Blank} blank */
function number(id, blank) {
  return field(id).value === "" ? blank : field(id).valueAsNumber;
}
