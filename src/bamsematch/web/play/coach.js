// What the lesson adds to the real table: the bear's prompts, a hand on the button, and stars.

import { goHome } from "../app/leave.js";
import { startAlone } from "../app/line-up.js";
import { h } from "../base/elements.js";
import { facts, reactions } from "../base/facts.js";
import { t } from "../base/texts.js";
import { sound } from "../device/sound.js";
import { say } from "../device/voice.js";
import { art } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { star } from "./pieces.js";

/**
 * @typedef {import("./layout.js").Box} Box
 * @typedef {{text: string, picture: string, taught?: P.Move, bear?: import("./host.js").Duty}} Prompt
 */

/** The strip below the stage, in px. @param {Box} box */
const stripOf = (box) => Math.max(44, box.height * 0.14);

/** @param {P.View} view @returns {Prompt} */
function promptFor({ phase, coaching, verdict, flipper, turn, hush, cards }) {
  const [motif] = (verdict?.cards ?? cards).slice(-1);
  const move = facts.moves[motif];
  /** @param {string} text */
  const look = (text) => ({ text, picture: "pic-eye" });
  /** @param {string} text */
  const show = (text) => ({ text, picture: `move-${move}`, taught: move });
  if (phase === "waiting")
    return turn === facts.learner
      ? { text: "flip", picture: "pic-flips", bear: ["point-down"] }
      : look("try");
  if (hush && coaching !== "watch") return show(motif);
  if (!verdict && coaching === "hint") return { ...show("hint"), bear: [move] };
  if (!verdict) return look(flipper === null ? "welcome" : (coaching ?? "try"));
  if (!verdict.right) return { text: "unlike", picture: "pic-hourglass", taught: "still" };
  if (verdict.outcome === "shown" || verdict.first !== facts.learner) return show(motif);
  // No praise: a child who has walked off sits just as still.
  return move === "still" ? show("still") : { text: "right", picture: "pic-star" };
}

export const practiceButton = () =>
  button("pic-stopwatch", t("home.practice"), () => startAlone("practice"));

/** @param {AbortSignal} signal */
export function createCoach(signal) {
  /** @type {Prompt | null} */
  let prompt = null;

  return {
    taught: () => prompt?.taught,
    bear: () => prompt?.bear,
    wayOut: () => roundButton("icon-home", t("word.home"), goHome),
    detour: practiceButton,

    /** @param {Box} box @returns {Box} what is left for the stage */
    makeRoom: (box) => ({ ...box, y: box.y - stripOf(box) / 2, height: box.height - stripOf(box) }),

    /** @param {P.View} view */
    follow(view) {
      const next = promptFor(view);
      if (view.paused || next.text === prompt?.text) return;
      prompt = next;
      say(t(`lesson.${next.text}`));
      if (next.text === "welcome") sound("greet", { signal });
      if (next.text === "right") sound("star", { signal, delay: 700 });
      if (next.text === "hint" && next.taught) sound(next.taught, { signal });
    },

    /** @param {P.View} view @param {Box} box */
    sketch({ stars }, box) {
      const earned = reactions().map((move) => star(stars.includes(move)));
      const score = { role: "img", "aria-label": t("lesson.stars", { n: stars.length }) };
      return h(
        "div.coach",
        { style: { "font-size": `${Math.min(stripOf(box) / 3.1, box.width / 21)}px` } },
        prompt && h("p", {}, art(prompt.picture), h("span", {}, t(`lesson.${prompt.text}`))),
        h("div.coach-stars", score, earned),
      );
    },
  };
}
