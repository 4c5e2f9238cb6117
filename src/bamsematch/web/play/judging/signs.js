// What a class reads from the back of the room: whose turn it is, and how quick the bear is.

import { h } from "../../base/elements.js";
import { facts } from "../../base/facts.js";
import { t } from "../../base/texts.js";
import { art } from "../../ui/art.js";

/** The pips of a die, on a grid of three by three. */
const DICE = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DOTS_IN_A_ROW = 5;

/** A child's number: a digit, and as many dots. @param {number} n */
export function numberSign(n) {
  const pips = DICE[n - 1];
  const dots = Array.from({ length: pips ? 9 : n }, (_, place) =>
    h(!pips || pips.includes(place) ? "i" : "span"),
  );
  const across = pips ? 3 : Math.max(DOTS_IN_A_ROW, Math.ceil(Math.sqrt(n)));
  return h(
    "span.number-sign",
    { "aria-hidden": true },
    h("b", { "data-long": n > 9 }, n),
    h("span.dots", { style: { "--across": across } }, dots),
  );
}

/** A flight of steps from the snail to the hare, with the bear on one. 12em wide. @param {number} level */
export function levelPicture(level) {
  const of = facts.bear_levels;
  const steps = Array.from({ length: of }, (_, index) =>
    h(
      "i",
      { "data-climbed": index < level, style: { height: `${(100 * (index + 1)) / of}%` } },
      index + 1 === Math.max(level, 1) && art("bear-wave"),
    ),
  );
  return h(
    "div.level",
    { role: "img", "aria-label": t("judge.level", { n: level, of }) },
    h("div.level-steps", {}, steps),
    h("div.level-ends", {}, art("pic-snail"), level > 0 && h("b", {}, level), art("pic-hare")),
  );
}
