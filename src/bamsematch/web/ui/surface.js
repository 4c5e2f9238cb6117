// The screen in play. It fills what is seen of the page, and never scrolls, zooms or opens a menu.

import { h } from "../base/elements.js";

/** A pinch made on an earlier screen stays, and a page has no sure way to end it. @param {HTMLElement} element @param {AbortSignal} signal */
function holdStill(element, signal) {
  const seen = /** @type {VisualViewport} */ (visualViewport);
  function cancelZoom() {
    const shift = `translate(${seen.offsetLeft}px, ${seen.offsetTop}px)`;
    element.style.transform = seen.scale > 1 ? `${shift} scale(${1 / seen.scale})` : "";
  }
  cancelZoom();
  for (const type of ["resize", "scroll"]) seen.addEventListener(type, cancelZoom, { signal });
  // iOS zooms on a pinch whatever touch-action says.
  for (const type of ["contextmenu", "gesturestart"])
    element.addEventListener(type, (event) => event.preventDefault());
}

/**
 * @param {string} kind its class in the style sheets
 * @param {import("../base/elements.js").Attributes} attributes
 * @param {...import("../base/elements.js").Child} content
 */
export function surface(kind, attributes, ...content) {
  return h(`main.surface.${kind}`, { ...attributes, made: holdStill }, content);
}

/** The centre and size of something on a surface, in the surface's own pixels. @param {Element} element */
export function spotOf(element) {
  const surface = /** @type {HTMLElement} */ (element.closest(".surface"));
  const [box, whole] = [element.getBoundingClientRect(), surface.getBoundingClientRect()];
  const zoom = surface.offsetWidth / whole.width;
  return {
    x: (box.left + box.width / 2 - whole.left) * zoom,
    y: (box.top + box.height / 2 - whole.top) * zoom,
    size: Math.max(box.width, box.height) * zoom,
  };
}
