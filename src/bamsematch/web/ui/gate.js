// Stands before what reaches other devices or erases what is stored: a finger must first multiply
// two numbers that are written in words, which children learn at about nine. A mouse or a keyboard
// passes freely.

import { h } from "../base/elements.js";
import { t } from "../base/texts.js";
import { input } from "../device/keyboard.js";
import { closeDialog, dialog, openDialog } from "./dialog.js";

const STAYS_OPEN = 45_000;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const FACTORS = [6, 7, 8, 9];

let openUntil = 0;

/** A child may have changed the language. @param {string | number} name @param {Record<string, string>} [blanks] */
const other = (name, blanks) => t(`gate_in_other_language.${name}`, blanks);

/** @param {() => void} act */
export function forGrownUps(act) {
  function pass() {
    openUntil = performance.now() + STAYS_OPEN;
    act();
  }
  if (!input.isFinger) return act();
  if (performance.now() < openUntil) return pass();
  const [a, b] = [0, 1].map(() => FACTORS[Math.floor(Math.random() * FACTORS.length)]);
  const product = String(a * b);
  let typed = "";
  /** @param {number} digit */
  function type(digit) {
    typed += digit;
    if (typed.length < product.length) return;
    closeDialog();
    if (typed === product) pass();
  }
  const digits = DIGITS.map((digit) => h("button.button", { press: () => type(digit) }, digit));
  openDialog(() =>
    dialog(
      t("gate.title"),
      {},
      h("p.gate-question", {}, t("gate.ask", { a: t(`number.${a}`), b: t(`number.${b}`) })),
      h("p.hint", { lang: other("lang") }, other("ask", { a: other(a), b: other(b) })),
      h("output.gate-answer", {}, typed),
      h("div.gate-digits", {}, digits),
    ),
  );
}

/** The adult has handed the screen over. */
export function closeGate() {
  openUntil = 0;
}
