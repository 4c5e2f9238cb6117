// Behind the grown-ups' door: whether this device can play with no network.

import { art, fill, h } from "../dom.js";
import { labelledButton } from "../parts/controls.js";
import { t } from "../text.js";
import { askToStay, installing, wayToInstall } from "./installing.js";
import { readiness } from "./keeping.js";

const LOOK_AGAIN = 1000; // ms
const PICTURES = {
  ready: "icon-check",
  fetching: "pic-hourglass",
  failed: "pic-unplugged",
  impossible: "pic-unplugged",
};

export function offlineSection() {
  const status = h("p.site-status", { role: "status" });
  const remedy = h("div.site-remedy");
  const section = h("section.site-section", {}, h("h3", {}, t("site.offline")), status, remedy);
  let shown = "";

  async function look() {
    const [found, way] = [await readiness(), wayToInstall()];
    if (shown !== `${found} ${way}`) {
      shown = `${found} ${way}`;
      fill(status, art(PICTURES[found]), t(`site.${found}`));
      const again = () => labelledButton("icon-again", t("site.again"), () => location.reload());
      fill(remedy, found === "failed" && again(), found !== "impossible" && installing(way));
    }
    setTimeout(() => section.isConnected && look(), LOOK_AGAIN);
  }

  askToStay();
  look();
  return section;
}
