// What a judge can tell the table about the latest card.

import { send } from "../../app/session.js";
import { state } from "../../app/state.js";

/** None is a key that a clicker sends. */
export const KEYS = { disagree: "Digit0", look: "KeyK", undo: "Backspace" };

/** It gives the seat the pile, and with Shift a mistake. @param {number} seat */
export const keyOf = (seat) => `Digit${seat + 1}`;

const flip = () => state.view?.flip ?? 0;

/** @param {number | null} seat */
export const award = (seat) => send({ type: "award", flip: flip(), seat });

/** @param {number} seat @param {boolean} mistake */
export const mark = (seat, mistake) => send({ type: "mark", flip: flip(), seat, mistake });

/** @param {boolean} looking */
export const look = (looking) => send({ type: "look", looking });

export const undo = () => send({ type: "undo", step: state.view?.judging?.step ?? 0 });

/** @param {number} seat */
export const canSlip = (seat) => !state.view?.judging?.flawless.includes(seat);
