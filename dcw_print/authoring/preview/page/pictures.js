/** Pictures of cards and pages, each drawn when it comes into view, the most wanted first. */

import { call } from "./backend.js";
import { make } from "./dom.js";

/** @import {Order, Picture} from "./protocol.d.ts" */
/** @typedef {{picture: Picture, order: Order, width: number, urgent: boolean}} Wish */

const MOST_KEPT = 400;

/** @type {Map<string, string>} */
const drawn = new Map();
/** @type {Map<HTMLImageElement, Wish>} */
const wishes = new Map();
/** @type {Set<Element>} */
const inView = new Set();
/** Cards and pages are drawn apart, so that a slow check holds up no card. */
const busy = new Set();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inView.add(target);
      else inView.delete(target);
    }
    drawAll();
  },
  { scrollMargin: "300px" },
);

export function blankPicture() {
  return make("img", { className: "picture", src: blank(1, 1), draggable: false });
}

/**
 * The image keeps what it shows until the new picture is ready.
 * @param {HTMLImageElement} image
 * @param {Picture} picture
 * @param {Order} order
 * @param {number} width In CSS pixels.
 */
export function showPicture(image, picture, order, width, urgent = false) {
  const wish = {
    picture,
    order,
    urgent,
    width: Math.ceil(width * Math.max(devicePixelRatio, 1.5)),
  };
  image.style.aspectRatio = `${picture.width} / ${picture.height}`;
  const png = picture.png ?? drawn.get(keyOf(wish));
  if (png) return grant(image, wish, png);
  if (image.dataset.shows === keyOf(wish)) return settle(image);
  image.ariaBusy = "true";
  wishes.set(image, wish);
  observer.observe(image);
  queueMicrotask(drawAll);
}

/** @param {number} width @param {number} height */
function blank(width, height) {
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"/>`;
}

/** @param {Wish} wish */
function keyOf(wish) {
  return `${wish.picture.name}@${wish.width}`;
}

/** @param {HTMLImageElement} image @param {Wish} wish @param {string} png */
function grant(image, wish, png) {
  if (image.dataset.shows !== keyOf(wish) || wish.picture.png) {
    image.src = `data:image/png;base64,${png}`;
  }
  image.dataset.shows = keyOf(wish);
  settle(image);
}

/** @param {HTMLImageElement} image */
function settle(image) {
  image.ariaBusy = null;
  wishes.delete(image);
  inView.delete(image);
  observer.unobserve(image);
}

function drawAll() {
  for (const kind of ["cards", "pages"]) if (!busy.has(kind)) drawEach(kind);
}

/** @param {string} kind */
async function drawEach(kind) {
  busy.add(kind);
  for (let wish = next(kind); wish; wish = next(kind)) {
    const key = keyOf(wish);
    const details = { name: wish.picture.name, width: wish.width };
    const png = (await call("picture", wish.order, details)).value;
    if (png) drawn.set(key, png);
    for (const old of [...drawn.keys()].slice(0, -MOST_KEPT)) drawn.delete(old);
    for (const [image, other] of wishes) {
      if (png && keyOf(other) === key) grant(image, other, png);
      else if (other === wish) wishes.delete(image);
    }
  }
  busy.delete(kind);
}

/** @param {string} kind */
function next(kind) {
  let first;
  for (const [image, wish] of wishes) {
    if (!image.isConnected) settle(image);
    else if (!wish.picture.name.startsWith(kind)) continue;
    else if (wish.urgent) return wish;
    else if (inView.has(image)) first ??= wish;
  }
  return first;
}
