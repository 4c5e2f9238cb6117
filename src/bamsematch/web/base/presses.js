// One way to press, for fingers, mice, keys (keys.js), clickers and screen readers.
//
// One intent acts once: a control that has just appeared, or has just been pressed, waits until the
// hand over it has rested. `data-rest` on it or around it says for how many ms; a race's buttons
// say 0. Each finger counts alone, since a browser gives no `click` while a hand lies on the glass.

import { changed } from "./changes.js";
import { stir } from "./timers.js";

export const REST = 400;
/** How far from a control a hand is still over it, in px. */
const HAND = 60;
const CLICK_AFTER_LIFT = 600;
const OLDEST_EVENT = 3000;

/** @type {WeakMap<Element, (event: Event) => void>} */
const acts = new WeakMap();
/** @type {Map<Element, {ms: number, timer: number}>} */
const waiting = new Map();
/** By pointer, the control that is pressed when it lifts. @type {Map<number, Element>} */
const landed = new Map();
const hand = { hasBeenUsed: false, liftedAt: -Infinity };

/** @param {Element} control @param {(event: Event) => void} act */
export function setAct(control, act) {
  acts.set(control, act);
}

/** @param {Element} control */
const restOf = (control) =>
  Number(control.closest("[data-rest]")?.getAttribute("data-rest") ?? REST);

/** The style sheet lets pointers pass through a control that waits. @param {Element} control @param {number} ms */
function wait(control, ms) {
  if (!ms) return;
  clearTimeout(waiting.get(control)?.timer);
  control.toggleAttribute("data-waiting", true);
  const timer = setTimeout(() => {
    waiting.delete(control);
    control.removeAttribute("data-waiting");
  }, ms);
  waiting.set(control, { ms, timer });
}

/** @param {Element} control that has just come onto the page */
export function appear(control) {
  if (hand.hasBeenUsed) wait(control, restOf(control));
}

/** @param {Element} control @param {Event} event @returns {boolean} whether it acted */
export function press(control, event) {
  const restless = waiting.get(control);
  if (restless) wait(control, restless.ms);
  if (restless || control.hasAttribute("disabled")) return false;
  hand.hasBeenUsed = true;
  wait(control, Math.min(REST, restOf(control)));
  acts.get(control)?.(event);
  changed();
  return true;
}

/** @param {EventTarget | null} target @returns {Element | null} */
export function controlAt(target) {
  if (!(target instanceof Element)) return null;
  return acts.has(target) ? target : controlAt(target.parentElement);
}

/** When it happened, by its own stamp unless that cannot be true: iOS has stamped keys 0. @param {Event} event */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp > Math.max(0, now - OLDEST_EVENT) ? Math.min(timeStamp, now) : now;
}

/**
 * Calls `act` inside each event that a browser may count as the user's own, as sound and speech
 * need. A finger that lands does not count, and iOS does not count one that has rested or slid.
 * @param {() => void} act @param {AbortSignal} [signal]
 */
export function onGesture(act, signal) {
  for (const type of ["pointerup", "touchend", "click", "keydown"])
    addEventListener(type, act, { capture: true, signal });
}

/** @param {Element} element */
export const isInPlay = (element) => !!element.closest(".surface");

/** @param {Element} control @param {PointerEvent} event @param {number} reach */
function isUnder(control, { clientX: x, clientY: y }, reach) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
}

/**
 * In play a press counts as the finger lands, since small children press, hold and slide. Elsewhere
 * it counts as the finger lifts, unless it has scrolled; only then does a browser allow a download
 * or the full screen.
 * @param {PointerEvent} event
 */
function land(event) {
  stir();
  landed.delete(event.pointerId);
  if (event.button !== 0) return;
  for (const [control, { ms }] of waiting) if (isUnder(control, event, HAND)) wait(control, ms);
  const control = controlAt(event.target);
  // The pointer has passed through a control that waits, and was not meant for the one beneath.
  const layer = control?.closest("main, .dialog");
  const isCovered = [...waiting.keys()].some(
    (top) => layer?.contains(top) && isUnder(top, event, 0),
  );
  if (!control || isCovered) return;
  if (isInPlay(control)) press(control, event);
  else landed.set(event.pointerId, control);
}

/** @param {PointerEvent} event */
function lift(event) {
  hand.liftedAt = timeOf(event);
  const control = landed.get(event.pointerId);
  landed.delete(event.pointerId);
  if (control && control === controlAt(event.target)) press(control, event);
}

/** A click that no pointer explains comes from a screen reader. @param {MouseEvent} event */
function click(event) {
  const control = controlAt(event.target);
  const isPointers = event.detail > 0 && timeOf(event) - hand.liftedAt < CLICK_AFTER_LIFT;
  if (!control || isPointers) return;
  stir();
  press(control, event);
}

/** Called once for each control, since a touch goes on ending at its element after that has gone. @param {Element} control */
export function listenTo(control) {
  // The click that follows a touch would hit whatever the press has put under the finger.
  control.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // In play, focus would turn the next Space into a press of this control.
  control.addEventListener("mousedown", (event) => isInPlay(control) && event.preventDefault());
}

export function listenForPointers() {
  addEventListener("pointerdown", land);
  addEventListener("pointerup", lift);
  addEventListener("click", click);
}
