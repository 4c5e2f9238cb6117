import { byId, draw, h } from "../base/elements.js";
import { onGesture } from "../base/presses.js";
import { isWebKit } from "./platform.js";
import { stored } from "./storage.js";

let isAllowed = !isWebKit;

/** Only a voice on the device will do: others send their text to a server. */
export function localVoice() {
  return window.speechSynthesis
    ?.getVoices()
    .find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === stored.language);
}

/** @param {string} text */
export function speak(text) {
  const voice = stored.voice && !stored.muted && !document.hidden && localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate: 0.95 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function stopSpeaking() {
  if (window.speechSynthesis?.speaking) speechSynthesis.cancel();
}

/** What one event has to tell. @type {string[]} */
const lines = [];

/** Tell screen readers. A new node is read out also when its words are the same. @param {string} text */
export function announce(text) {
  if (!lines.length) queueMicrotask(() => lines.splice(0));
  lines.push(text);
  draw(byId("announcer"));
  draw(byId("announcer"), h("p", {}, lines.join(" ")));
}

/** For ears and for screen readers. @param {string} text */
export function say(text) {
  speak(text);
  announce(text);
}

/** iOS drops all speech, with no error, until it has been asked for some inside a tap. */
function askToSpeak() {
  if (isAllowed || !stored.voice || stored.muted || !window.speechSynthesis) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  isAllowed = speechSynthesis.speaking;
}

onGesture(askToSpeak);
// Browsers load their voices only once they are asked for.
window.speechSynthesis?.getVoices();
