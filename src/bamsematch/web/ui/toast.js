import { byId, draw, h } from "../base/elements.js";
import { createTimer } from "../base/timers.js";

const SHOWN_FOR = 6000;
const timer = createTimer(null);

/** @param {string} text */
export function toast(text) {
  draw(byId("toast"), h("p", { key: text }, text));
  timer.set(SHOWN_FOR, () => draw(byId("toast")));
}
