import { startDrawing } from "./app.js";
import { byId, fetchFile } from "./dom.js";
import { drawings } from "./drawings.js";
import { facts, loadFacts } from "./facts.js";
import { toast } from "./parts/toast.js";
import { startRouting } from "./router.js";
import { refresh, update } from "./state.js";
import { openStorage, stored } from "./storage.js";
import { loadLanguage, t } from "./text.js";
import { connect } from "./transports/server.js";
import { watchForKeys } from "./uses-keys.js";

async function loadArt() {
  Object.assign(drawings, await (await fetchFile("art.json")).json());
}

async function followOtherTab() {
  if (stored.language === document.documentElement.lang) return update();
  await loadLanguage(stored.language);
  refresh();
}

async function chooseTransport() {
  // Only the static site has js/offline/; its source is in offline/.
  return facts.site ? (await import("./offline/site.js")).connect : connect;
}

async function start() {
  watchForKeys();
  await Promise.all([loadFacts(), loadArt()]);
  const isUnreadable = openStorage(followOtherTab);
  const [transport] = await Promise.all([chooseTransport(), loadLanguage(stored.language)]);
  startRouting(transport);
  startDrawing();
  if (isUnreadable) toast(t("device.unreadable"));
}

start().catch((error) => {
  byId("not-loaded").hidden = false;
  throw error;
});
