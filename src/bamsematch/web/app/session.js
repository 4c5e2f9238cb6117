// The conversation with the table, over whichever transport the page was given.

import { notWhileDrawing } from "../base/changes.js";
import { facts } from "../base/facts.js";
import { t, theAnimals } from "../base/texts.js";
import { after, stir } from "../base/timers.js";
import { store, stored } from "../device/storage.js";
import { forgetToken, keepToken, tokenFor } from "../device/tokens.js";
import { toast } from "../ui/toast.js";
import { isAside } from "./navigation.js";
import { remember } from "./remember.js";
import {
  change,
  dropQueued,
  forgetTable,
  isInRoom,
  isMissing,
  mode,
  otherDevices,
  state,
} from "./state.js";

/**
 * @typedef {object} Listener
 * @property {() => P.Hello} hello what to say first on each new connection
 * @property {(message: P.Message) => void} receive
 * @property {(status: import("./state.js").Status) => void} status
 *
 * @typedef {object} Transport
 * @property {(command: P.Command) => void} send drops the command while there is no connection
 * @property {() => void} reconnect
 */

/** The wait for a deal is shown after this many ms, so that it does not flash by before every game. */
const DEAL_WITHIN = 500;

/** @type {Transport} */
let transport;
const heard = new EventTarget();

/**
 * @param {(listener: Listener) => Transport} connect
 * @param {string | null} code of a room to visit
 * @param {boolean} isReturn to where the device was last
 */
export function openSession(connect, code, isReturn) {
  aimAt(isReturn ? stored.visiting : code, isReturn);
  transport = connect({
    hello() {
      const { token, visiting: code } = state;
      return { type: "hello", version: facts.version, token, code, away: isAway() };
    },
    receive,
    status: (status) => change({ status }),
  });
  document.addEventListener("visibilitychange", () => send({ type: "away", away: isAway() }));
}

/** @param {string | null} code @param {boolean} isResuming */
function aimAt(code, isResuming) {
  forgetTable();
  change({
    leaving: null,
    visiting: code,
    goodbye: null,
    token: tokenFor(code),
    isResuming: isResuming && code !== null,
    waiting: code !== null || stored.playing,
  });
}

/** Seats that the device holds elsewhere are kept. @param {string | null} code null is one's own table */
export function visit(code, isResuming = false) {
  if (!state.visiting && isInRoom() && !mode() && !otherDevices().length)
    change({ emptyRoom: state.token });
  aimAt(code, isResuming);
  transport.reconnect();
}

/** @param {P.Command} command */
export function send(command) {
  notWhileDrawing("send");
  transport.send(command);
}

/**
 * For the few who must act on a message, and not only show it. The state has it by then.
 * @template {P.Message["type"]} T
 * @param {T} type @param {AbortSignal} signal @param {(message: Extract<P.Message, {type: T}>) => void} act
 */
export function onMessage(type, signal, act) {
  heard.addEventListener(type, (event) => act(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

/** Over a game that is shown, or else by way of the router, which waits for the table. @param {P.Settings} settings @param {P.SeatPlan[]} seats */
export function deal(settings, seats) {
  /** @type {P.Start} */
  const start = { type: "start", settings, seats };
  if (mode()) return send(start);
  change({ queued: start, isEntering: false });
  after(DEAL_WITHIN, null, () => state.queued === start && change({ isDealLate: true }));
}

/** Give up this screen's own game, or its place in a room. */
export function leaveTable() {
  const leaving = isInRoom() ? "room" : "game";
  // The tab keeps it until the room has answered.
  if (leaving === "room") forgetToken(state.token);
  if (!state.visiting) store({ playing: false });
  change({ leaving, leftGame: state.seating?.game, visiting: null, goodbye: null });
  forgetTable();
  tellLeaving();
}

function tellLeaving() {
  const { leaving, device } = state;
  change({ hasToldLeaving: true });
  if (leaving === "game") send({ type: "quit" });
  else if (leaving && device !== null) send({ type: "remove", device });
}

/** Give up on a table that does not answer. The seats there are kept, and the way back to them. */
export function stopWaiting() {
  const code = state.visiting;
  if (stored.rooms.some((room) => room.code === code)) store({ keptRoom: code });
  if (code) visit(null);
  forgetTable();
}

const isAway = () => document.hidden || isAside(state.place);

/** Also when the table has given up waiting for this device. */
export function tellPresence() {
  if (state.seating && isMissing(state.device) !== isAway()) send({ type: "away", away: isAway() });
}

/** @param {P.Message} message */
function receive(message) {
  if (message.type === "pong") return;
  if (state.leaving && !mattersWhileLeaving(message)) {
    if (message.type === "seating" && !state.hasToldLeaving) tellLeaving();
    return;
  }
  stir();
  take(message);
  remember(message);
  heard.dispatchEvent(new CustomEvent(message.type, { detail: message }));
}

/** @param {P.Message} message */
function mattersWhileLeaving(message) {
  if (message.type === "welcome" || message.type === "goodbye") return true;
  if (state.leaving === "room") return false;
  if (message.type !== "seating") return message.type === "invitation";
  return !message.mode || (!state.hasToldLeaving && message.game !== state.leftGame);
}

/** @param {P.Message} message */
function take(message) {
  switch (message.type) {
    case "notice":
      return toast(t(`notice.${message.code}`, { who: theAnimals(message.animals) }));
    case "refused":
      // A tap that crossed a change on the table needs no words.
      if (message.code === "not_now" || message.code === "not_your_turn") return;
      toast(t(`refused.${message.code}`));
      dropQueued();
      return change({ unanswered: 0 });
    case "welcome":
      return takeWelcome(message);
    case "invitation":
      return change({ invitation: message });
    case "seating":
      return takeSeating(message);
    case "view": {
      const result = message.phase === "over" ? state.result : null;
      const wasWatched = state.wasWatched || message.phase !== "over";
      return change({ view: message, result, waiting: false, wasWatched });
    }
    case "result":
      return change({ result: message });
    case "terms_answer":
      return change({ terms: message.terms, unanswered: Math.max(0, state.unanswered - 1) });
    case "goodbye":
      return takeGoodbye(message.code);
  }
}

/** @param {P.Welcome} welcome */
function takeWelcome({ device, token }) {
  change({ device, hasToldLeaving: false });
  if (state.leaving === "room") return;
  const waiting = state.waiting || !!state.view;
  // The link may have been to one's own room.
  const visiting = token === stored.token ? null : state.visiting;
  if (visiting && state.emptyRoom) forgetToken(state.emptyRoom);
  forgetTable();
  change({ token: token || null, visiting, waiting });
  change({ isResuming: false, emptyRoom: null });
  keepToken(visiting, state.token);
}

/** @param {P.Seating} seating */
function takeSeating(seating) {
  const { seating: before } = state;
  if (seating.game !== before?.game || !seating.mode) change({ view: null, result: null });
  if (seating.mode) change({ wishes: {} });
  change({ seating, leaving: null, invitation: seating.door && state.invitation });
  tellPresence();
  if (!before) change({ waiting: !!mode() });
}

/** @param {P.GoodbyeCode} code */
function takeGoodbye(code) {
  if (code === "old_version" && !wasReloaded()) return location.reload();
  const { leaving, isResuming, visiting } = state;
  const isGone = code === "wrong_code" || code === "expired" || code === "taken";
  change({ leaving: null });
  if (leaving === "room" || code === "left") return visit(null);
  const isPutOut = code === "removed" || code === "remote_ended";
  if (isPutOut) forgetToken(state.token);
  const isShut = isGone || isPutOut || isResuming || code === "unreadable";
  if (isShut && stored.visiting === visiting) store({ visiting: null });
  if (isShut && stored.keptRoom === visiting) store({ keptRoom: null });
  if (isGone && isResuming) return visit(null);
  forgetTable();
  change({ goodbye: code });
}

/** Whether this page has just been reloaded, so that another reload would only loop. */
function wasReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry?.type === "reload" && performance.now() < 5000;
}
