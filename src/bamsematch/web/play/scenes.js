// What there is to see in each scene: the bear's act, the leading animals, and a picture.

import { h } from "../base/elements.js";
import { t } from "../base/texts.js";
import { art } from "../ui/art.js";
import { helpingHand } from "./pieces.js";
import { isOnlyRedeal, sittersOf, slippersOf } from "./roles.js";
import { moveAtTable } from "./sides.js";
import { advice, adviceFor, headline } from "./words.js";

/** @typedef {Exclude<P.Outcome, "marked"> | "balloon" | "butterfly" | "redeal" | "help" | "false_call"} SceneName */
/**
 * @typedef {object} Scene
 * @property {SceneName} name
 * @property {readonly P.Motif[]} cards
 * @property {number} pile
 * @property {string} words
 * @property {string} act the bear's
 * @property {P.Motif | null} [wearing]
 * @property {number} [subject] the seat that it is turned towards
 * @property {readonly number[]} leads
 * @property {readonly number[]} chorus smaller, beside the leads or under the picture
 * @property {import("../base/elements.js").Child} [picture]
 */

/** @type {Partial<Record<SceneName, string>>} */
const PICTURES = {
  tie: "pic-tie",
  undecided: "pic-tie",
  missed: "pic-snail",
  early: "pic-too-early",
  moved: "move-still",
  unheard: "pic-unplugged",
  redeal: "pic-shuffle",
};

/** The first scene of a verdict; null where there is nothing to explain. @param {P.Verdict} verdict @returns {SceneName | null} */
export function openingOf(verdict) {
  const { outcome } = verdict;
  if (isOnlyRedeal(verdict)) return "redeal";
  if (outcome === "marked") return null;
  if (sittersOf(verdict).length) return "butterfly";
  return verdict.by_head_start ? "balloon" : outcome;
}

/** What to do next time. @param {P.Verdict} verdict */
function nextTime(verdict) {
  const kind = adviceFor(verdict);
  if (kind === "still" || kind === "no_match")
    return h("div.next-time.filled.resting", {}, art("pic-hands-off"));
  const light = kind === "early" && art("pic-light-green", ".cause");
  return h("div.next-time.filled", {}, art(`move-${verdict.right}`), light, helpingHand());
}

/** @param {SceneName} name @param {P.Verdict} verdict @returns {Scene} */
export function sceneOf(name, verdict) {
  const { right, cards, first, tied, pile, helps } = verdict;
  const picture = PICTURES[name] && art(PICTURES[name]);
  const act = right ? moveAtTable(right) : "shrug";
  // The butterfly is with the animals, or has flown.
  const wearing = name === "butterfly" || name === "moved" ? null : right && cards[0];
  const plain = { name, cards, pile, act, wearing, picture, leads: [], chorus: [] };
  if (name === "redeal")
    return { ...plain, cards: [], act: "wiggle", wearing: null, words: t("verdict.redeal") };
  if (name === "help") {
    const [words, subject] = [advice(verdict), helps ?? undefined];
    return { ...plain, act: right ?? "still", words, subject, picture: nextTime(verdict) };
  }
  const [best, slippers] = [first === null ? tied : [first], slippersOf(verdict)];
  const leads = name === "tie" ? best.slice(0, 2) : best.length || picture ? best : slippers;
  const chorus = [...best, ...slippers].filter((seat) => !leads.includes(seat));
  const scene = {
    ...plain,
    leads,
    chorus,
    subject: leads[0] ?? chorus[0],
    words: headline(verdict),
  };
  return name === "early" ? { ...scene, act: "shush", wearing: null } : scene;
}

/** In the calm variant, "Match!" on a card that is none. @param {P.View} view @returns {Scene} */
export function falseCall({ cards, middle: pile, flipper }) {
  const [words, subject] = [t("call.false"), flipper ?? undefined];
  return { name: "false_call", cards, pile, words, subject, act: "shrug", leads: [], chorus: [] };
}
