// Which PDFs there are, and their names. printing/options.py reads the names.

import { facts } from "../../base/facts.js";

/**
 * `moves` are joined by "_".
 * @typedef {{lang: string, part: Part, moves: string, hard: boolean, decks: number,
 *   low_ink: boolean, backs: boolean, paper: string}} Pdf
 * @typedef {"game" | "rules" | "stations" | "badges" | "box"} Part
 * @typedef {{[option in keyof Pdf]: Pdf[option][]}} Offer
 */

/** Whether the part can be had in more than one way. @param {Part} part @param {keyof Pdf} option */
export const uses = (part, option) => facts.print[part][option].length > 1;

/**
 * The PDF nearest to the wish, and what each option could be instead. A server makes any PDF;
 * the static site has only those that it lists.
 * @param {Partial<Pdf> & Pick<Pdf, "lang" | "part">} wish
 * @param {string} ownMoves
 */
export function nearestPdf(wish, ownMoves) {
  const part = Object.keys(facts.print);
  const offer = /** @type {Offer} */ ({ lang: [wish.lang], part, ...facts.print[wish.part] });
  if (uses(wish.part, "moves")) offer.moves = [...new Set([...offer.moves, ownMoves])];
  const pdf = /** @type {Pdf} */ ({ ...wish });
  let ready = facts.site?.pdfs;
  /** @template {keyof Pdf} K @param {K} option */
  function settle(option) {
    const all = /** @type {Pdf[K][]} */ (offer[option]);
    const values = all.filter((value) => ready?.some((each) => each[option] === value) ?? true);
    if (!values.includes(pdf[option])) pdf[option] = values[0];
    ready = ready?.filter((each) => each[option] === pdf[option]);
    Object.assign(offer, { [option]: values });
  }
  for (const option of Object.keys(offer)) settle(/** @type {keyof Pdf} */ (option));
  return { pdf, offer };
}

/** @param {Pdf} pdf */
export function fileName({ lang, part, moves, hard, decks, low_ink, backs, paper }) {
  const pieces = [
    "bamsematch",
    part !== "game" && part,
    lang,
    paper,
    low_ink ? "lowink" : "colour",
    uses(part, "backs") && (backs ? "backs" : "nobacks"),
    uses(part, "decks") && decks,
    hard && "hard",
    moves !== facts.move_sets.rulebook.join("_") && moves,
  ];
  return `${pieces.filter(Boolean).join("-")}.pdf`;
}
