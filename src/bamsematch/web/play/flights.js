// Cards that fly across the table. They only illustrate: the counts are already right.

import { seats } from "../app/state.js";
import { h } from "../base/elements.js";
import { createTimer, isStill } from "../base/timers.js";
import { sound } from "../device/sound.js";

/**
 * @typedef {import("./blocking.js").Spot} Spot
 * @typedef {[from: number | null, to: number]} Trip between seats; null is the middle
 */

const MOST_FROM_A_PILE = 7;
/** From the first card's start to the last one's, and one card's flight, in ms. */
const [STREAM, FLIGHT] = [360, 600];

/** @param {AbortSignal} signal */
export function createFlights(signal) {
  const landing = createTimer(signal);
  /** @type {Trip[]} */
  let trips = [];
  let round = 0;

  /** @param {Trip[]} next */
  function fly(next) {
    trips = isStill() ? [] : next;
    round++;
    if (trips.length) landing.set(STREAM + FLIGHT, () => fly([]));
  }

  return {
    clear: () => fly([]),

    deal() {
      fly([...seats().keys(), ...seats().keys()].map((seat) => [null, seat]));
      sound("deal");
    },

    /** @param {P.Verdict} verdict @param {{winner: number | null, slips: number[]}} news */
    settle({ payments, pile }, { winner, slips }) {
      const paid = payments.filter(([payer]) => slips.includes(payer)).slice(0, MOST_FROM_A_PILE);
      const won =
        winner === null ? [] : Array(Math.min(pile, MOST_FROM_A_PILE)).fill([null, winner]);
      fly([...won, ...paid]);
    },

    /** @param {Spot} middle @param {Spot[]} piles */
    sketch(middle, piles) {
      const flyers = trips.map(([from, to], index) => {
        const [start, end] = [from === null ? middle : piles[from], piles[to]];
        if (!start || !end) return null;
        const style = {
          "--size": `${middle.size * 0.3}px`,
          "--from": `${start.x}px, ${start.y}px`,
          "--to": `${end.x}px, ${end.y}px`,
          "animation-duration": `${FLIGHT}ms`,
          "animation-delay": `${(index * STREAM) / trips.length}ms`,
        };
        return h("i.flyer.card-back.placed", { style });
      });
      return h("div", { key: round }, flyers);
    },
  };
}
