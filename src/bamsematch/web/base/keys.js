// Keys and the focus. A key presses a control of the top layer: the last dialog, or else the screen.
// A shortcut that lies beside the layers works in all of them.
//
//   data-keys     the codes that press it, by position: "KeyS Space", "Shift+Digit1"
//   data-forward  the usual thing to do, which a clicker's forward presses
//   data-start    takes the focus when its layer comes to the top
//
// A clicker's back steps through the layer's controls, and forward then presses the one that is marked.

import { appear, controlAt, isInPlay, press } from "./presses.js";
import { stir } from "./timers.js";

const FORWARD = ["Space", "ArrowRight", "ArrowDown", "PageDown"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];
const FOCUSABLE = "button, a[href], input, summary";

/** Where the focus was in each layer. @type {WeakMap<Element, HTMLElement>} */
const lastFocus = new WeakMap();

/** The top layer at the last drawing. @type {{layer?: Element}} */
const drawn = {};

// Live lists, since a search through every figure after each drawing slows a press.
const [screens, dialogs] = [
  document.getElementsByTagName("main"),
  document.getElementsByClassName("dialog"),
];

const topLayer = () => [...screens, ...dialogs].pop();

/** @param {Element} layer @param {string} selector */
function usable(layer, selector) {
  const found = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll(selector)]);
  return found.filter((element) => !element.hasAttribute("disabled"));
}

/** @param {Element} layer */
const stops = (layer) =>
  usable(layer, FOCUSABLE).filter((stop) => stop.tabIndex >= 0 && stop.getClientRects().length);

/** @param {Element} layer */
const focusStart = (layer) => usable(layer, "[data-start]").pop()?.focus({ preventScroll: true });

/** They have new meanings, which the second half of a double press must not reach. @param {Element} layer */
const renewControls = (layer) => usable(layer, "button, a, [data-forward]").forEach(appear);

/** After each drawing. The focus is never lost, and never under a dialog. */
export function keepFocus() {
  const layer = topLayer();
  const focused = document.activeElement;
  if (layer && layer !== drawn.layer) renewControls(layer);
  drawn.layer = layer;
  if (!layer || (layer.contains(focused) && !focused?.hasAttribute("disabled"))) return;
  // In play, Space must flip again after a pause.
  if (!isInPlay(layer)) lastFocus.get(layer)?.focus({ preventScroll: true });
  if (document.activeElement === focused) focusStart(layer);
}

/** @param {Element} layer @param {number} by */
function moveFocus(layer, by) {
  const all = stops(layer);
  const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = all[at < 0 && by < 0 ? all.length - 1 : (at + by + all.length) % all.length];
  next?.focus();
  return next;
}

/** On Windows, Shift hides itself from the number pad, and turns its digits into arrows. @param {KeyboardEvent} event */
function nameOf(event) {
  const { code, key, shiftKey } = event;
  const isPad = /^Numpad\d$/.test(code);
  const hidesShift = isPad && !/^\d$/.test(key) && event.getModifierState("NumLock");
  return `${shiftKey || hidesShift ? "Shift+" : ""}${isPad ? code.replace("Numpad", "Digit") : code}`;
}

/** Shift counts only where it has a meaning, since a child may lean on it. @param {Element} layer @param {KeyboardEvent} event */
function controlFor(layer, event) {
  const usesShift = layer.querySelector('[data-keys*="Shift+"]');
  const name = usesShift ? nameOf(event) : nameOf(event).replace("Shift+", "");
  const selector = `[data-keys~="${name}"]`;
  return usable(layer, selector)[0] ?? document.querySelector(`#screen > ${selector}`);
}

/** @param {Element} layer @param {KeyboardEvent} event @returns {(() => unknown) | null} */
function byClicker(layer, event) {
  const [usual] = usable(layer, "[data-forward]");
  const isDialog = layer.hasAttribute("aria-modal");
  // Elsewhere these keys scroll.
  if (!isDialog && !layer.querySelector("[data-forward]")) return null;
  if (BACK.includes(event.code)) return () => moveFocus(layer, 1)?.setAttribute("data-marked", "");
  if (!FORWARD.includes(event.code)) return null;
  const [marked] = usable(layer, "[data-marked]:not(input)");
  if (marked) return () => (controlAt(marked) ? pressFocused(marked, event) : marked.click());
  return () => usual && press(usual, event);
}

/** In play, forward then does the usual thing again. @param {Element} control @param {KeyboardEvent} event */
function pressFocused(control, event) {
  const layer = topLayer();
  const isOneChoice = control.hasAttribute("data-marked") && isInPlay(control);
  if (!press(control, event) || !isOneChoice || !layer) return;
  focusStart(layer);
  renewControls(layer);
}

/** @param {Element} layer @param {KeyboardEvent} event @returns {(() => unknown) | null} */
function actionFor(layer, event) {
  const { code, key, target } = event;
  if (key === "Tab" && layer.hasAttribute("aria-modal"))
    return () => moveFocus(layer, event.shiftKey ? -1 : 1);
  // A clicker that has stepped into a field must get out again, whichever keys it sends.
  const isTyping = target instanceof HTMLInputElement && !target.hasAttribute("data-marked");
  if (isTyping && !/^(Page|F\d|Escape)/.test(code)) return null;
  if (key === "Enter" || code === "Space") {
    const focused = controlAt(target);
    if (focused) return () => pressFocused(focused, event);
    if (target instanceof Element && target.matches(FOCUSABLE))
      return event.repeat ? () => {} : null;
  }
  const control = controlFor(layer, event);
  return control ? () => press(control, event) : byClicker(layer, event);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  stir();
  const layer = topLayer();
  const act = layer && !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(layer, event);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act();
}

export function listenForKeys() {
  addEventListener("keydown", keyDown);
  // Firefox clicks a button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.code === "Space" && controlAt(event.target)) event.preventDefault();
  });
  addEventListener("focusin", ({ target }) => {
    const layer = topLayer();
    if (layer && target instanceof HTMLElement) lastFocus.set(layer, target);
  });
  addEventListener("focusout", ({ target }) => {
    if (target instanceof Element) target.removeAttribute("data-marked");
  });
}
