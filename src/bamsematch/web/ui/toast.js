import { byId, draw, h } from "../base/elements.js";
import { after } from "../base/timers.js";

const SHOWN_FOR = 6000;

/** Two may come together, as when a host leaves. @type {Set<string>} */
const shown = new Set();

function drawToasts() {
  const lines = [...shown].map((text) => h("p", { key: text }, text));
  draw(byId("toast"), lines);
}

/** @param {string} text */
export function toast(text) {
  if (shown.has(text)) return;
  shown.add(text);
  drawToasts();
  after(SHOWN_FOR, null, () => {
    shown.delete(text);
    drawToasts();
  });
}
