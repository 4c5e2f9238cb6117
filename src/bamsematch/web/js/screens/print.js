import { art, h } from "../dom.js";
import { facts, motifs } from "../facts.js";
import { card, cardBack } from "../parts/card.js";
import { choiceField, subPage, toggle } from "../parts/controls.js";
import { fileName, nearestPdf } from "../pdfs.js";
import { saveFile } from "../save-file.js";
import { refresh } from "../state.js";
import { stored } from "../storage.js";
import { t } from "../text.js";

/** @typedef {import("../pdfs.js").Pdf} Pdf */

const USUAL = { hard: false, decks: 1, low_ink: false, backs: true, paper: "a4" };

/** @type {Partial<Pdf>} */
const chosen = {};

/** @param {Partial<Pdf>} changes */
function change(changes) {
  Object.assign(chosen, changes);
  refresh();
}

/** @param {string} moves */
function nameOfMoves(moves) {
  const set = Object.entries(facts.move_sets).find(([, each]) => each.join("_") === moves);
  return t(set ? `move_set.${set[0]}` : "print.own_moves");
}

/** @param {Pdf} pdf */
function preview({ part, moves }) {
  if (part === "badges")
    return h(
      "div.print-preview",
      {},
      facts.animals.slice(0, 4).map((animal) => art(`animal-${animal}`)),
    );
  if (part === "rules") {
    const pictures = [...moves.split("_"), "still"].map((move) => art(`move-${move}`));
    return h("div.print-preview", {}, pictures);
  }
  const faces = motifs().slice(0, 3);
  return h(
    "div.print-preview",
    {},
    cardBack(),
    faces.map((motif) => (part === "box" ? cardBack() : card(motif))),
  );
}

/** An option with nothing to choose is left out. @param {ReturnType<typeof nearestPdf>} found */
function options({ pdf, offer }) {
  /** @template {keyof Pdf} K @param {K} option @param {(value: Pdf[K]) => string} name */
  const row = (option, name) =>
    offer[option].length > 1 &&
    choiceField(
      t(`print.${option}`),
      offer[option].map((value) => ({ value, label: name(value) })),
      pdf[option],
      (value) => change({ [option]: value }),
    );
  /** @param {"hard" | "low_ink" | "backs"} option */
  const tick = (option) =>
    offer[option].length > 1 &&
    toggle(`print.${option}`, pdf[option], (on) => change({ [option]: on }));
  return [
    row("part", (part) => t(`print.${part}`)),
    row("moves", nameOfMoves),
    tick("hard"),
    row("decks", String),
    tick("low_ink"),
    tick("backs"),
    row("paper", (paper) => (paper === "a4" ? "A4" : "Letter")),
  ];
}

/** Null unless it is a whole PDF: a filter may answer with a page of its own. @param {string} file */
async function fetchPdf(file) {
  const pdf = await (await fetch(`print/${file}`, { cache: "no-store" })).blob();
  const [start, end] = await Promise.all([pdf.slice(0, 5).text(), pdf.slice(-8).text()]);
  if (start !== "%PDF-" || !end.includes("%%EOF")) return null;
  return new File([pdf], file, { type: "application/pdf" });
}

/** A browser's own download would save whatever came, and say little of a failure. @param {string} file */
function download(file) {
  const status = h("p", { role: "status" });
  let isFetching = false;

  /** @param {Event} event */
  async function click(event) {
    event.preventDefault();
    if (isFetching) return;
    isFetching = true;
    status.textContent = t("print.fetching");
    const pdf = await fetchPdf(file).catch(() => null);
    isFetching = false;
    status.textContent = pdf ? "" : t("print.failed");
    if (pdf) saveFile(pdf);
  }

  const attributes = { href: `print/${file}`, download: file, click };
  const link = h("a.button.big", attributes, art("icon-download"), t("print.get"));
  if (!facts.site)
    fetch("print/", { method: "HEAD" }).then(
      ({ status }) => status === 501 && link.replaceWith(h("p", {}, t("hosting.no_printing"))),
      () => {},
    );
  return [link, status];
}

export function printScreen() {
  const ownMoves = stored.moves.join("_");
  /** @type {Pdf} */
  const wish = { ...USUAL, lang: stored.language, part: "game", moves: ownMoves, ...chosen };
  const found = nearestPdf(wish, ownMoves);
  const { part, moves } = found.pdf;
  const file = fileName(found.pdf);
  const lacksMoves = moves !== wish.moves && (part === "game" || part === "rules");
  const intro = h(
    "section.print-offer",
    {},
    preview(found.pdf),
    h("p", {}, t(`print.${part}_intro`)),
    lacksMoves && h("p", {}, t(`print.${part}_lacks_moves`)),
    download(file),
    h("p.hint", {}, t(`print.${part}_tip`)),
  );
  const form = h("section.panel.print-options", {}, options(found));
  return subPage(t("home.print"), [h("div.print", {}, intro, form)]);
}
