// The site's own address, for the next device: on the screen, and on a notice for the wall.

import { art, h, set } from "../dom.js";
import { facts, motifs } from "../facts.js";
import { card } from "../parts/card.js";
import { labelledButton } from "../parts/controls.js";
import { t } from "../text.js";

const SVG = "http://www.w3.org/2000/svg";
const QUIET_BORDER = 4;
const ADDRESS = new URL("./", location.href).href;

/** The white is part of the picture, since a dark theme replaces any background. */
async function qrCode() {
  const { encode } = await import("../../vendor/uqr.js");
  const { size, data } = encode(ADDRESS, { ecc: "M", border: QUIET_BORDER });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const svg = document.createElementNS(SVG, "svg");
  set(svg, "viewBox", `0 0 ${size} ${size}`);
  set(svg, "role", "img");
  set(svg, "aria-label", t("site.qr"));
  svg.innerHTML = `<path fill="#fff" d="M0 0H${size}V${size}H0z"/><path d="${dark.join("")}"/>`;
  return svg;
}

/** @param {Node} code */
function notice(code) {
  const examples = motifs().map((motif) =>
    h("li", {}, card(motif), h("b", {}, t(`move.${facts.moves[motif]}`))),
  );
  return h(
    "article.wall-notice",
    {},
    h("h1", {}, "Bamsematch"),
    h("h2", {}, t("site.notice_call")),
    h("div.wall-middle", {}, art("bear-wave"), h("div.site-qr", {}, code)),
    h("p.wall-address", {}, ADDRESS),
    h("p", {}, t("site.notice_how")),
    h("h2", {}, t("site.notice_rule")),
    h("ul", {}, examples),
    h("p", {}, t("site.notice_promise")),
  );
}

/** @param {Node} code */
function printNotice(code) {
  const sheet = notice(code.cloneNode(true));
  document.body.prepend(sheet);
  print();
  // A tablet's print() returns at once, so the sheet stays until the page is used again.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => sheet.remove(), { once: true, capture: true });
}

export function addressSection() {
  const picture = h("div.site-qr");
  const section = h(
    "section.site-section",
    {},
    h("h3", {}, t("site.pass_on")),
    picture,
    h("p.site-address", {}, ADDRESS),
  );
  qrCode().then(
    (code) => {
      picture.append(code);
      section.append(labelledButton("pic-printer", t("site.print"), () => printNotice(code)));
    },
    // The network went before the site was kept. The address in letters still serves.
    () => picture.remove(),
  );
  return section;
}
