// Whether a keyboard is at hand, and what is printed on its keys.

import { changed } from "../base/changes.js";

/** By position. @type {Map<string, string>} */
const printed = new Map();

/** `hasKeys` once a key or a mouse has been used: key letters mean nothing to fingers. */
export const input = { hasKeys: false, isFinger: false };

/** @param {string} code such as "KeyS" */
export function labelOf(code) {
  return (printed.get(code) ?? code.replace(/^(Key|Digit)/, "")).toUpperCase();
}

/** Digits go by their number on every layout. @param {string} key @param {string} code */
function learn(key, code) {
  if (code.startsWith("Key") && key.length === 1) printed.set(code, key);
  changed();
}

export function watchInput() {
  // Only Chromium tells the layout. Elsewhere a key shows its letter once it has been pressed.
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<typeof printed>}}} */ (
    navigator
  );
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => {},
  );
  /** @param {KeyboardEvent} event */
  function noteKey({ target, key, code, altKey, shiftKey }) {
    // A keyboard on the glass, for a room's code, is none to play with.
    if (target instanceof HTMLInputElement) return;
    Object.assign(input, { hasKeys: true, isFinger: false });
    if (!altKey && !shiftKey) learn(key, code);
  }
  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    input.isFinger = pointerType !== "mouse";
    input.hasKeys ||= !input.isFinger;
  }
  addEventListener("keydown", noteKey, true);
  addEventListener("pointerdown", notePointer, true);
}
