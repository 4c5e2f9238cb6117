// The players after a game, in the order that they sat. Each stands on its own cards, which are
// counted up side by side, and is praised for something that it really did.

import { animalAt, mode, seats, state } from "../../app/state.js";
import { h } from "../../base/elements.js";
import { isStill } from "../../base/motion.js";
import { seconds, t } from "../../base/texts.js";
import { after } from "../../base/timers.js";
import { sound } from "../../device/sound.js";
import { stored } from "../../device/storage.js";
import { speak } from "../../device/voice.js";
import { art } from "../../ui/art.js";
import { figure } from "../../ui/figure.js";

/** @type {Record<P.Praise, string>} */
const PICTURES = {
  fastest: "pic-hare",
  biggest_pile: "pic-big-pile",
  stills: "move-still",
  piles: "pic-piles",
  right_moves: "pic-star",
  careful: "pic-eye",
  flips: "pic-flips",
  joined: "pic-heart",
};
export const ROUNDS_OF_JOY = 6;
/** A winner is this many times as wide as the others. */
const WINNERS_SHARE = 1.8;
const COUNTING = { ms: 1800, steps: 20 };

/** @param {number} seat */
export function nameOf(seat) {
  if (mode()?.versus_bear) return t(seat ? "judge.bear" : "judge.class");
  return t(`${mode()?.teams ? "the_team" : "animal"}.${animalAt(seat)}`);
}

/** @param {P.Feat} feat */
function praiseFor({ praise, n }) {
  const words = t(`feat.${praise}`, { n });
  return praise === "fastest" && stored.showTimes ? `${words} ${seconds(n)}` : words;
}

/** How many of the smallest figures would fill the podium. @param {P.Result} result */
export const sharesOf = ({ feats, winners }) => feats.length + winners.length * (WINNERS_SHARE - 1);

/** @param {AbortSignal} signal */
export function createPodium(signal) {
  let step = isStill() || stored.lowStimulus ? COUNTING.steps : 0;
  for (let next = step + 1; next <= COUNTING.steps; next++)
    after((next * COUNTING.ms) / COUNTING.steps, signal, () => (step = next));
  /** @type {Record<string, number>} */
  const pokes = {};
  let caption = "";

  /** A figure that is glad, and says so again when it is poked. @param {P.Animal | "bear"} name @param {string} act @param {string} [words] */
  function glad(name, act, words = "") {
    function press() {
      pokes[name] = (pokes[name] ?? 0) + 1;
      caption = words;
      speak(words);
      if (name === "bear") sound("giggle");
      else sound("voice", { animal: name, mood: "cheering" });
    }
    const cue = pokes[name];
    const answer = name === "bear" ? "giggle" : "cheering";
    const manner = { cue, times: cue ? 2 : ROUNDS_OF_JOY, isPosed: stored.lowStimulus && !cue };
    return h("div.glad", { key: name, press }, figure(name, cue ? answer : act, manner));
  }

  /** @param {number} seat @param {boolean} hasWon @param {string} words */
  function player(seat, hasWon, words) {
    if (!mode()?.versus_bear) return glad(animalAt(seat), hasWon ? "cheering" : "clapping", words);
    return seat ? glad("bear", hasWon ? "cheer" : "greet") : h("div.glad", {}, art("pic-class"));
  }

  /** @param {P.Result} result */
  function finishers({ feats, winners }) {
    const counts = state.view?.counts ?? [];
    const most = Math.max(1, ...counts);
    const places = feats.map((feat, seat) => {
      const [name, praise, hasWon] = [nameOf(seat), praiseFor(feat), winners.includes(seat)];
      const counted = Math.min(counts[seat], Math.ceil((most * step) / COUNTING.steps));
      const { plan, stand_in } = seats()[seat];
      const isAnimal = !mode()?.versus_bear;
      return h(
        "li.finisher",
        {
          "data-animal": isAnimal && plan.animal,
          "data-won": hasWon,
          style: { "--share": hasWon ? WINNERS_SHARE : 1, "--cards": counted, "--most": most },
        },
        h(
          "div.tower",
          { role: "img", "aria-label": t("end.count", { who: name, n: counts[seat] }) },
          h(
            "div.on-top",
            {},
            player(seat, hasWon, `${name}: ${praise}`),
            hasWon && art("pic-crown", ".crown"),
            isAnimal && (plan.bot || stand_in) && art("pic-bot", ".robot"),
          ),
          counted > 0 && h("div.counted"),
          h("b", {}, counted),
        ),
        h("p.feat", {}, (isAnimal || !seat) && [art(PICTURES[feat.praise]), h("span", {}, praise)]),
      );
    });
    return [
      h("ul.finishers", { "data-crowded": feats.length > 3 }, places),
      feats.length > 3 && caption && h("p.end-note.caption", {}, caption),
    ];
  }

  return { glad, finishers };
}
