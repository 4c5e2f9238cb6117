// Which PDFs there are, and their names. printing/options.py reads the names.

import { facts } from "../../base/facts.js";

/**
 * `moves` are joined by "_".
 * @typedef {{lang: string, part: Part, moves: string, hard: boolean, decks: number,
 *   low_ink: boolean, backs: boolean, paper: string}} Pdf
 * @typedef {"game" | "rules" | "stations" | "badges" | "box"} Part
 * @typedef {{[option in keyof Pdf]: Pdf[option][]}} Offer
 */

/** @type {Record<Part, (keyof Pdf)[]>} */
const UNUSED = {
  game: [],
  rules: ["decks", "backs"],
  stations: ["hard", "decks", "backs"],
  badges: ["moves", "hard", "decks", "backs"],
  box: ["moves", "backs"],
};

/**
 * In the order that they are asked, each with its default first.
 * @param {string} lang @param {string} ownMoves @returns {Offer}
 */
function everyOption(lang, ownMoves) {
  const sets = Object.values(facts.move_sets).map((moves) => moves.join("_"));
  return {
    lang: [lang],
    part: ["game", "rules", "stations", "badges", "box"],
    moves: [...new Set([...sets, ownMoves])],
    hard: [false, true],
    decks: [1, 2, 3, 4, 5, 6, 7, 8],
    low_ink: [false, true],
    backs: [true, false],
    paper: ["a4", "letter"],
  };
}

/**
 * The PDF nearest to the wish, and what each option could be instead. A server makes any PDF;
 * the static site has only those that it lists.
 * @param {Pdf} wish
 * @param {string} ownMoves
 */
export function nearestPdf(wish, ownMoves) {
  const offer = everyOption(wish.lang, ownMoves);
  const pdf = { ...wish };
  let ready = facts.site?.pdfs;
  /** @template {keyof Pdf} K @param {K} option */
  function settle(option) {
    const all = /** @type {Pdf[K][]} */ (offer[option]);
    const values = UNUSED[wish.part].includes(option)
      ? all.slice(0, 1)
      : all.filter((value) => ready?.some((each) => each[option] === value) ?? true);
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
    !UNUSED[part].includes("backs") && (backs ? "backs" : "nobacks"),
    !UNUSED[part].includes("decks") && decks,
    hard && "hard",
    moves !== facts.move_sets.rulebook.join("_") && moves,
  ];
  return `${pieces.filter(Boolean).join("-")}.pdf`;
}
