import { createFigure } from "./figure.js";

/** @typedef {import("./bear.js").Move} Move */
/**
 * "clapping" is for one who did not win, "amazed" for one whom the butterfly visits, and "out" is a
 * rest with a juice. A move is made as the bear makes it, in its boots or mittens.
 * @typedef {"ready" | "cheering" | "oops" | "out" | "clapping" | "amazed" | Move} Mood
 */

/** A player's animal, in a square. It starts out ready. @param {P.Animal} name */
export function createAnimal(name) {
  const { element, play, pose } = createFigure(name, "ready");
  return {
    element,
    /**
     * Lasts until the next mood, or for `times` rounds. Each call starts the mood afresh.
     * @type {(mood: Mood, manner?: import("./figure.js").Manner) => Promise<boolean>}
     */
    mood: play,
    /** The mood without motion. @type {(mood: Mood) => void} */
    pose,
  };
}
