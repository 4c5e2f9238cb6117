// The secrets that give this device its seats back: one for its own table, and one for each room
// that it has visited, so that going to one room never costs a seat in another.

import { store, stored, storeFrom } from "./storage.js";

const ROOMS_KEPT = 20;

/** An unknown code may be for one's own room. @param {string | null} code */
export function tokenFor(code) {
  return stored.rooms.find((room) => room.code === code)?.token ?? stored.token;
}

/** @param {string | null} code @param {string | null} token */
export function keepToken(code, token) {
  if (token === null) return;
  if (code === null) return store({ token, visiting: null });
  storeFrom(({ rooms }) => ({
    visiting: code,
    rooms: [{ code, token }, ...rooms.filter((room) => room.code !== code)].slice(0, ROOMS_KEPT),
  }));
}

/** @param {string | null} token */
export function forgetToken(token) {
  storeFrom((now) => ({
    visiting: null,
    rooms: now.rooms.filter((room) => room.token !== token),
    ...(now.token === token && { token: null, playing: false }),
  }));
}
