// A class's first day needs only the board: the warm-up, the race against the bear, and a short
// break. Each leads on to the next, and none uses or changes the lengths that are stored.

import { leaveFor } from "../../app/leave.js";
import { ownLineUp, start } from "../../app/line-up.js";
import { spendAddress } from "../../app/navigation.js";
import { deal } from "../../app/session.js";
import { mode, state } from "../../app/state.js";
import { facts } from "../../base/facts.js";
import { t } from "../../base/texts.js";
import { store, stored } from "../../device/storage.js";

/** After the warm-up. With no length, the table takes the usual one. @returns {{kind: "bear" | "break", minutes: number | null}[]} */
const programme = () => [
  { kind: "bear", minutes: null },
  { kind: "break", minutes: Math.min(...facts.break_lengths) },
];

/** @param {ReturnType<typeof programme>[number]} part */
function dealPart({ kind, minutes }) {
  deal({ ...ownLineUp(kind).settings, minutes, hard: false }, []);
}

export function startFirstDay() {
  store({ firstDay: true });
  spendAddress();
  dealPart(programme()[0]);
}

/** A game from its own set-up is no part of a first day, even of one that was broken off. @param {"bear" | "break"} kind */
export function startOrdinary(kind) {
  store({ firstDay: false });
  start(kind);
}

function endFirstDay() {
  store({ firstDay: false });
  leaveFor({ page: "home" });
}

/** Where the ending of a part leads. @returns {import("../../ui/dialog.js").Answer | null} */
export function nextOfFirstDay() {
  const at = programme().findIndex(({ kind }) => kind === mode()?.name);
  if (!stored.firstDay || state.visiting || at < 0) return null;
  const next = programme()[at + 1];
  if (!next) return { picture: "icon-home", label: t("group.done"), act: endFirstDay };
  return { picture: "icon-next", label: t(`group.${next.kind}`), act: () => dealPart(next) };
}
