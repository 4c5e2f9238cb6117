// A verdict in words: a few to show and to say, and all of it for a screen reader.

import { bodyMove } from "../parts/card.js";
import { t, together } from "../text.js";
import { sideName } from "./class/sides.js";
import { sittersOf } from "./roles.js";

/** The seats as a sentence begins with them. @param {readonly number[]} seats */
export function who(seats) {
  return together(seats.map((seat) => sideName(seat)));
}

/** What happened. Empty where a judging group has only marked mistakes. @param {P.Verdict} verdict */
export function headline(verdict) {
  const { outcome, right, first, mistakes, redeal, finishers } = verdict;
  const sitters = sittersOf(verdict);
  if (sitters.length > 2) return t("verdict.many_still");
  if (sitters.length) return t("verdict.still", { who: who(sitters) });
  if (first !== null) {
    const wasFastest = finishers.length > 0 && !verdict.by_head_start;
    return t(wasFastest ? "verdict.fastest" : "verdict.takes", { who: who([first]) });
  }
  if (outcome === "shown" && right) return t(`how.${bodyMove(right)}`);
  if (redeal && !right && (outcome === "marked" || !mistakes.length)) return t("verdict.redeal");
  return outcome === "marked" ? "" : t(`verdict.${outcome}`);
}

/** What the bear tells the seat that it helps. @param {P.Verdict} verdict */
export function advice({ right, slips, helps }) {
  if (slips.some(({ seat, ms }) => seat === helps && ms === null)) return t("advice.early");
  if (!right) return t("advice.no_match");
  return right === "still" ? t("advice.still") : t("advice.match", { move: t(`move.${right}`) });
}

/** @param {P.Verdict} verdict @param {number[]} benched */
export function spokenWords(verdict, benched) {
  const { right, outcome } = verdict;
  const namesMove = right && right !== "still" && !["shown", "early"].includes(outcome);
  return sentences(
    namesMove && `${t(`move.${bodyMove(right)}`)}!`,
    headline(verdict),
    benched.length > 0 && t("verdict.benched", { who: who(benched) }),
  );
}

/** @param {P.Verdict} verdict @param {number[]} benched */
export function allWords(verdict, benched) {
  const { first, pile, mistakes, right, outcome, redeal } = verdict;
  const lead = headline(verdict);
  const isMatch = right && outcome !== "shown";
  return sentences(
    isMatch && t("verdict.match", { move: t(`move.${bodyMove(right)}`) }),
    lead,
    verdict.by_head_start && t("verdict.balloon"),
    first !== null && t("verdict.pile", { who: who([first]), n: pile }),
    isMatch && first === null && !redeal && t("verdict.undecided"),
    mistakes.length > 0 && t("verdict.mistakes", { who: who(mistakes) }),
    benched.length > 0 && t("verdict.benched", { who: who(benched) }),
    redeal && lead !== t("verdict.redeal") && t("verdict.redeal"),
  );
}

/** @param {...(string | false | null)} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
