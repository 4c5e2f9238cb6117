// Where the page is. The address says where the user wants to be; a game or a room holds the page
// at its own address until it has been left.

import { facts } from "../base/facts.js";
import { stored } from "../device/storage.js";
import { closeDialogs } from "../ui/dialog.js";
import { askToLeave, isFreeToLeave } from "./leave.js";
import {
  addAddress,
  currentPlace,
  isAside,
  isRevisit,
  pages,
  showAddress,
  spendAddress,
  watchAddress,
} from "./navigation.js";
import { leaveTable, openSession, send, tellPresence, visit } from "./session.js";
import { canHear, change, dropQueued, isInRoom, mode, state } from "./state.js";

/**
 * @typedef {import("./navigation.js").Place} Place
 * @typedef {object} Move
 * @property {Place} place
 * @property {boolean} [isBackFromGame]
 * @property {boolean} [isMild] it gives way to a game or guests, and asks nothing
 */

/** @returns {Place | null} */
function heldPlace() {
  if (isInRoom()) return { page: "room", code: state.visiting };
  const name = mode()?.name;
  return name ? { page: pages[name].heldAt ?? name } : null;
}

/** The static site has no rooms, and its page for them says so. @param {Place} place @returns {Place} */
function reachable(place) {
  return facts.site && (place.code || place.page === "join") ? { page: "room" } : place;
}

/** @param {typeof pages} all @param {Parameters<typeof openSession>[0]} connect */
export function startRouting(all, connect) {
  Object.assign(pages, all);
  const place = reachable(currentPlace());
  const isReturn = isAside(place) || (place.page === "home" && !isRevisit());
  change({ place, move: isAside(place) || place.page === "home" ? null : { place } });
  watchAddress(arrive);
  openSession(connect, place.code ?? null, isReturn && !facts.site);
}

/** @param {Place} asked @param {boolean} isBackFromGame */
function arrive(asked, isBackFromGame) {
  const place = reachable(asked);
  const { code = null, page } = place;
  const { goodbye } = state;
  // From a page on the side or a goodbye, the first screen's address means "where I was".
  const isReturn = isAside(place) || (page === "home" && (isAside(state.place) || !!goodbye));
  const mild = goodbye && !isAside(place) ? { place, isMild: true } : null;
  change({ place, move: isReturn ? mild : { place, isBackFromGame }, isEntering: false });
  dropQueued();
  closeDialogs();
  if (isReturn) {
    if (goodbye) visit(stored.visiting, true);
  } else if (goodbye || (code !== state.visiting && (code || !state.seating))) visit(code);
  tellPresence();
}

/** Where the user's last move leads, if that is away from the table. @param {Place} held @returns {Place | null} */
function wayOut(held) {
  if (!state.move) return null;
  const { place, isBackFromGame, isMild } = state.move;
  if (isMild) return !held.code && !mode() && isFreeToLeave() ? place : null;
  if (place.page !== held.page || (!place.code && !!held.code)) return place;
  if (!isBackFromGame) return null;
  return { page: pages[held.page].enter ? "home" : held.page };
}

/** Ask the table for what the place wants, once on each line. */
function enter() {
  if (!state.queued) pages[state.place.page].enter?.();
  if (state.queued) send(state.queued);
  change({ isEntering: true });
}

/**
 * Bring the place and its address in line with the table.
 * @returns {(() => void) | null} a question to ask once the screen is there
 */
export function followTable() {
  const { place, seating, goodbye } = state;
  if (goodbye) showAddress(currentPlace(), false);
  const held = seating && heldPlace();
  // Until its view has come, a running game would seem free to leave.
  if (!seating || (mode() && !state.view) || isAside(place)) return null;
  const destination = held && wayOut(held);
  change({ move: null });
  if (held && (destination || state.queued) && isFreeToLeave()) {
    leaveTable();
    change({ place: destination ?? place });
    showAddress(state.place, false);
    return null;
  }
  // A game that was asked for has come, or else must not replace a game or drop guests.
  if (held) dropQueued();
  if (held && !destination && (place.step || pages[place.page].heldAt)) spendAddress();
  if (held) change({ place: held, isEntering: false });
  if (held && destination && !mode()) addAddress(held);
  showAddress(held ?? place, !!mode());
  if (!held && !state.isEntering && canHear()) enter();
  return destination && (() => askToLeave(destination));
}
