// What a browser cannot be asked about, and so must be told from its name.

export const isWebKit = navigator.vendor === "Apple Computer, Inc.";

export const isIosApp = () => "standalone" in navigator && navigator.standalone === true;

/** Opened from its icon, with no browser round it. */
export const isInstalled = () => isIosApp() || matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos() {
  return isWebKit && navigator.maxTouchPoints > 0;
}

/** False also where it does not say. @param {number} major @param {number} minor */
export function isSafariSince(major, minor) {
  const [, first, second] = (navigator.userAgent.match(/Version\/(\d+)\.(\d+)/) ?? []).map(Number);
  return first > major || (first === major && second >= minor);
}
