// The movement break: the card, the bear, and a beat to move to.

import { state } from "../app/state.js";
import { h } from "../base/elements.js";
import { createTimer } from "../base/timers.js";
import { sound } from "../device/sound.js";
import { stored } from "../device/storage.js";
import { figure } from "../ui/figure.js";
import { createBoard } from "./board.js";
import { createStage } from "./stage.js";

const BAR = [0, 1, 2, 3];
const BUTTERFLIES = [0, 1, 2, 3, 4];

/** Keeps time with the table. Each card falls on a beat, and a timer fills in those between. @param {AbortSignal} signal */
function createPulse(signal) {
  const timer = createTimer(signal);
  let [step, last] = [-1, -Infinity];
  /** @param {number | null} beat in ms; null for silence @param {boolean} lively */
  function keep(beat, lively) {
    if (beat === null) return timer.clear();
    timer.set(beat, () => keep(beat, lively));
    // The timer and the table can both bring the same beat.
    if (performance.now() - last < beat / 2) return;
    last = performance.now();
    sound("beat", { step: ++step, beat, lively });
  }
  return { keep, step: () => step };
}

/** @type {import("../app/showing.js").Opener} */
export function breakTable(signal) {
  const stage = createStage(signal);
  const board = createBoard(stage, signal);
  const pulse = createPulse(signal);
  /** @type {P.View | null} */
  let before = null;

  function follow() {
    stage.follow();
    const { view } = state;
    if (!view || view === before) return;
    before = view;
    // The music stops for a butterfly, but only once the match has been shown.
    const move = view.verdict?.right;
    pulse.keep(view.paused || move === "still" || stored.lowStimulus ? null : view.beat, !!move);
  }

  function sketch() {
    const isCoolingDown = state.view?.beat === null && state.view.verdict?.right === "still";
    const lights = BAR.map((beat) => h("i", { "data-lit": beat === pulse.step() % BAR.length }));
    const flock = BUTTERFLIES.map((n) =>
      h("span", { style: { "--n": n } }, figure("butterfly", "fly", { times: 10 + 2 * n })),
    );
    return stage.table(
      "break",
      { "data-cool": isCoolingDown, "data-sway": pulse.step() % 2 },
      board({ "data-forward": true }),
      isCoolingDown ? h("div.flock", {}, flock) : h("div.beat-lights", {}, lights),
    );
  }

  return { follow, sketch, isBusy: stage.isBusy };
}
