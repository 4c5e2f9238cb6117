// On the ending: the last card of a judged game can be corrected like any other.

import { sideAt, state } from "../../app/state.js";
import { h } from "../../base/elements.js";
import { t } from "../../base/texts.js";
import { button, shortcut } from "../../ui/controls.js";
import { character } from "../character.js";
import { lastTwo } from "./doubt.js";
import { award, KEYS, undo } from "./judge.js";
import { teams } from "./teams.js";

export function corrections() {
  const { view } = state;
  if (!view?.judging?.can_undo) return null;
  /** @param {number} seat */
  const face = (seat) =>
    character(sideAt(seat), view.verdict?.first === seat ? "winner" : "ready", {
      manner: { isPosed: true },
    });
  const hasCard = view.flipper !== null;
  const sides = view.counts.length;
  const style = { "--teams": sides, "--upright": sides > 4 ? Math.ceil(sides / 2) : sides };
  return h(
    "section.row.last-card",
    { "aria-label": t("judge.last_card"), style },
    hasCard && lastTwo(view),
    button("icon-undo", t("judge.undo"), undo, { "data-keys": KEYS.undo }),
    hasCard && [teams(view, face), shortcut(KEYS.disagree, () => award(null))],
  );
}
