// All that the page knows right now. Only app/ changes it.

import { changed } from "../base/changes.js";

/**
 * How far a transport has come. `progress` runs from 0 to 1 where it is known.
 * @typedef {{kind: "connecting" | "open" | "lost" | "failed" | "unsupported", progress?: number}} Status
 */

const known = {
  place: /** @type {import("./navigation.js").Place} */ ({ page: "home" }),
  /** The user's last move, until it is known whether the table holds the page. */
  move: /** @type {import("./router.js").Move | null} */ (null),
  /** A game that has been asked for at this place, until the table has dealt or refused it. */
  queued: /** @type {P.Start | null} */ (null),
  isDealLate: false,
  /** This line has been asked for what the place wants: that game, a lesson or a room. */
  isEntering: false,

  status: /** @type {Status} */ ({ kind: "connecting" }),
  /** The code of the room that this device visits; null at its own table. */
  visiting: /** @type {string | null} */ (null),
  /** This tab's own, so that another tab's choice of room does not move it. */
  token: /** @type {string | null} */ (null),
  /** The user did not ask for this room, and need not hear that it is gone. */
  isResuming: false,
  /** The token of its own room, which nobody had come to when it went to knock at another. */
  emptyRoom: /** @type {string | null} */ (null),
  /** A game or a room is expected back from the table. */
  waiting: false,
  /** What has been left, until the table has confirmed it. */
  leaving: /** @type {"game" | "room" | null} */ (null),
  /** Its number, since another tab may have dealt a new one meanwhile. */
  leftGame: 0,
  /** On this line. The last one may have been dead. */
  hasToldLeaving: false,

  device: /** @type {number | null} */ (null),
  seating: /** @type {P.Seating | null} */ (null),
  view: /** @type {P.View | null} */ (null),
  result: /** @type {P.Result | null} */ (null),
  /** On this line, the game has been seen running, so its result is news. */
  wasWatched: false,
  invitation: /** @type {P.Invitation | null} */ (null),
  goodbye: /** @type {P.GoodbyeCode | null} */ (null),
  /** What this device has changed in the room's settings, which the table may not have yet. */
  wishes: /** @type {P.Settings} */ ({}),
  /** The line-up that the table was last asked about, how many answers are due, and the terms of the last. */
  asked: "",
  unanswered: 0,
  terms: /** @type {P.Terms | null} */ (null),
};

/** @type {Readonly<typeof known>} */
export const state = known;

/** @param {Partial<typeof known>} changes */
export function change(changes) {
  Object.assign(known, changes);
  changed();
}

export function forgetTable() {
  change({ seating: null, view: null, result: null, invitation: null, waiting: false });
  change({ isEntering: false, asked: "", unanswered: 0, wishes: {}, wasWatched: false });
}

export const dropQueued = () => change({ queued: null, isDealLate: false });

export const canHear = () => !!state.seating && state.status.kind === "open";

/** What is being played, or null while seats are chosen. */
export const mode = () => state.seating?.mode ?? null;

export const seats = () => state.seating?.seats ?? [];

/** @param {number} seat */
export const animalAt = (seat) => seats()[seat].plan.animal;

/** @typedef {P.Animal | "class" | "bear"} Side */

/** @param {number} seat @returns {Side} */
export function sideAt(seat) {
  if (!mode()?.versus_bear) return animalAt(seat);
  return seat ? "bear" : "class";
}

export const isRunning = () => !!state.view && state.view.phase !== "over";

export const thisDevice = () => state.seating?.devices.find(({ id }) => id === state.device);

/** @param {P.Right} right */
export const may = (right) => !!thisDevice()?.may.includes(right);

/** @param {number | null} device */
export function animalsOf(device) {
  return seats().flatMap((seat) => (seat.device === device ? [seat.plan.animal] : []));
}

export function isSeated(device = state.device) {
  return seats().some((seat) => seat.device === device);
}

/** @param {number | null} device */
export function isMissing(device) {
  return state.seating?.devices.some(({ id, present }) => id === device && !present) ?? false;
}

export function otherDevices() {
  return state.seating?.devices.filter(({ id }) => id !== state.device) ?? [];
}

/** Whether the table is a room for guests or somebody else's, and not this screen's alone. */
export function isInRoom() {
  if (state.visiting) return true;
  if (!state.seating) return false;
  return !may("configure") || (state.seating.door === "guests" && !!state.invitation);
}
