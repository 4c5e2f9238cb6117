// What the page does on the static site and not on a server.

import { addGrownUpsSection } from "../parts/grown-ups.js";
import { isInstalled } from "../senses/platform.js";
import { addressSection } from "./address.js";
import { askToStay } from "./installing.js";
import { offlineSection } from "./this-device.js";
import { connectToWorker } from "./transport.js";

/** @param {import("../session.js").Listener} listener */
export function connect(listener) {
  addGrownUpsSection(offlineSection);
  addGrownUpsSection(addressSection);
  if (isInstalled()) askToStay();
  return connectToWorker(listener);
}
