import { isResting } from "./timers.js";

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => REDUCED.matches || isResting();

/** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
export function animate(element, frames, duration) {
  if (!isStill()) element.animate(frames, { duration, easing: "ease-out" });
}
