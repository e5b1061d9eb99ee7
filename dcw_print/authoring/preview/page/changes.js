/** What the last edit changed: its cards as pictures, and everything in words. */

import { CARD_WIDTH, cardSheets } from "./cards.js";
import { byId, count, fill, make } from "./dom.js";
import { blankPicture, showPicture } from "./pictures.js";
import { openViewer } from "./viewer.js";

/** @import {Layout} from "./layout.js" */

const MOST_CARDS = 6;
const MOST_LINES = 40;

/** @param {Layout} layout */
export function changeList(layout) {
  let last = layout.cards;
  const sheets = (cards = layout.cards) => (cards ? cardSheets(cards.piles, cards.order) : []);

  return () => {
    const [before, now] = [last, layout.cards];
    if (before === now) return;
    last = now;
    if (!before || !now) {
      fill(byId("changed-cards"));
      return fill(byId("changed-words"), make("li", { className: "muted" }, "Nothing yet."));
    }
    const old = new Map(sheets(before).map((sheet) => [sheet.key, sheet.card]));
    const changed = sheets().flatMap((sheet) => {
      const side = /** @type {const} */ (["front", "back"]).find(
        (name) => old.get(sheet.key)?.[name].name !== sheet.card[name].name,
      );
      return side ? [{ sheet, side, picture: sheet.card[side] }] : [];
    });
    // A deck's one back is shown once.
    const pictures = [...new Map(changed.map((card) => [card.picture.name, card])).values()];
    fill(
      byId("changed-cards"),
      ...pictures.slice(0, MOST_CARDS).map(({ sheet, side, picture }, n) => {
        const image = blankPicture();
        image.alt = side === "back" ? `Back of ${sheet.caption}` : sheet.caption;
        showPicture(image, picture, sheet.order, CARD_WIDTH, n === 0);
        const onclick = () => openViewer(sheets, sheet.key, side === "back");
        return make("button", { className: "enlarge", onclick }, image);
      }),
    );
    const lines = now.changes.slice(0, MOST_LINES);
    if (now.changes.length > MOST_LINES) lines.push(`and ${now.changes.length - MOST_LINES} more`);
    if (changed.length > 1) lines.push(`${count(changed.length, "card")} look different.`);
    if (!lines.length && !changed.length) lines.push("Nothing that is printed changed.");
    fill(byId("changed-words"), ...lines.map((line) => make("li", {}, line)));
  };
}
