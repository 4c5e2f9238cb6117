// Putting the site among the device's apps, which is also what keeps Safari from deleting it.

import { h } from "../base/elements.js";
import { t } from "../base/texts.js";
import { isInstalled, isIos, isSafariSince, isWebKit } from "../device/platform.js";
import { button } from "../ui/controls.js";

/** Chromium's offer, which can be taken once. @type {(Event & {prompt(): void}) | undefined} */
let offer;
let hasAskedToStay = false;

addEventListener("beforeinstallprompt", (event) => {
  // Or the browser would put its own banner before a child.
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

/** Ask not to be cleared away on a full disk. Firefox asks the user, so an adult should be there. */
export function askToStay() {
  if (hasAskedToStay) return;
  hasAskedToStay = true;
  navigator.storage?.persist?.();
}

/** @returns {"button" | "ios" | "mac" | "safari" | null} */
function wayToInstall() {
  if (isInstalled()) return null;
  if (offer) return "button";
  if (!isWebKit) return null;
  if (isIos()) return "ios";
  return isSafariSince(17, 0) ? "mac" : "safari";
}

export function installing() {
  const way = wayToInstall();
  if (way === "button")
    return button("icon-download", t("site.install"), () => {
      offer?.prompt();
      offer = undefined;
    });
  const remedy = way && t(`site.install_${way}`);
  return remedy && h("p.caution", {}, h("b", {}, t("site.seven_days")), " ", remedy);
}
