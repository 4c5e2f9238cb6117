// After a rout, the bear holds out a balloon for the next game.

import { send } from "../../app/session.js";
import { animalAt, may } from "../../app/state.js";
import { h } from "../../base/elements.js";
import { t, theAnimals } from "../../base/texts.js";
import { sound } from "../../device/sound.js";
import { speak } from "../../device/voice.js";
import { helpingHand } from "../../play/pieces.js";
import { art } from "../../ui/art.js";
import { tile } from "../../ui/controls.js";

const takeBalloon = () => send({ type: "take_balloon" });

/** @param {ReturnType<typeof import("../../ui/figure.js").createActor>} bear @param {AbortSignal} signal */
export function createOffer(bear, signal) {
  /** @type {P.Animal | null} */
  let animal = null;
  let isTaken = false;
  const who = () => theAnimals(animal ? [animal] : []);

  /** @param {P.Result} result */
  function follow({ offer }) {
    if (!animal && offer !== null && may("take_balloon")) {
      animal = animalAt(offer);
      bear.act("point-right", { times: Infinity });
    }
    if (!animal || offer !== null || isTaken) return;
    isTaken = true;
    bear.act("cheer");
    sound("balloon", { signal });
    speak(t("balloon.taken", { who: who() }));
  }

  function sketch() {
    if (!animal) return null;
    const words = isTaken
      ? t("balloon.taken", { who: who() })
      : t("balloon.offer", { who: who().toLowerCase() });
    const picture = h(
      "span",
      {},
      art("pic-balloon", ".held"),
      art(`whole-${animal}`),
      !isTaken && helpingHand(),
    );
    return isTaken
      ? h("p.tile.offer", { role: "status" }, picture, h("b", {}, words))
      : tile(picture, words, takeBalloon, { classes: ".offer", "data-animal": animal });
  }

  return { follow, sketch };
}
