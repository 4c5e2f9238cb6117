// The ways out of a game or a room, and what is asked first.

import { t, theAnimals } from "../base/texts.js";
import { ask } from "../ui/dialog.js";
import { forGrownUps } from "../ui/gate.js";
import { goInstead } from "./navigation.js";
import { leaveTable, send } from "./session.js";
import {
  animalsOf,
  isInRoom,
  isRunning,
  isSeated,
  may,
  mode,
  otherDevices,
  state,
} from "./state.js";

/** @typedef {import("./navigation.js").Place} Place */

const hasCompany = () => isInRoom() && otherDevices().length > 0;

/** Whether going would cost nobody anything. */
export const isFreeToLeave = () => !isRunning() && !hasCompany();

/** @param {boolean} paused */
export function setPaused(paused) {
  if (may("pause")) send({ type: "pause", paused });
}

/** @param {Place} place */
export function leaveFor(place) {
  leaveTable();
  goInstead(place);
}

function stay() {
  return { picture: isRunning() ? "icon-play" : "icon-back", label: t("leave.stay"), act() {} };
}

/** @param {Place} place where to go afterwards */
export function askToLeave(place) {
  const act = () => leaveFor(place);
  if (isRunning()) setPaused(true);
  if (!hasCompany()) {
    const stop = { picture: "icon-home", label: t("leave.stop"), act };
    return ask(t("leave.game"), t("leave.game_hint"), [stop], stay());
  }
  const answers = [{ picture: "icon-home", label: t("leave.room_yes"), act }];
  const quit = () => send({ type: "quit" });
  if (isRunning() && may("quit"))
    answers.push({ picture: "pic-devices", label: t("leave.stop_for_all"), act: quit });
  const gated = answers.map((answer) => ({ ...answer, act: () => forGrownUps(answer.act) }));
  ask(t("leave.room"), whatLeavingCosts(), gated, stay());
}

function whatLeavingCosts() {
  const seat = t(isRunning() && isSeated() ? "leave.robot_hint" : "leave.room_hint");
  const heir = state.seating?.heir ?? null;
  if (!may("configure") || heir === null) return seat;
  const who = theAnimals(animalsOf(heir)).toLowerCase() || t("leave.another_screen");
  return `${t("leave.heir_hint", { who })} ${seat}`;
}

/** A lesson or practice can be begun again, so only Back, which a swipe may be, asks there. */
export function goHome() {
  if (isFreeToLeave() || mode()?.drill) leaveFor({ page: "home" });
  else askToLeave({ page: "home" });
}

export function askToFinish() {
  const finish = () => send({ type: "finish" });
  const isShared = hasCompany() && mode()?.play === "buttons";
  const answer = {
    picture: "icon-finish",
    label: t(isShared ? "leave.finish_for_all" : "leave.finish_yes"),
    act: isShared ? () => forGrownUps(finish) : finish,
  };
  ask(t("leave.finish"), t("leave.finish_hint"), [answer], stay());
}

/** From a game that is over, to where its players were chosen. */
export function changePlayers() {
  const { name = "buttons", drill } = mode() ?? {};
  if (isInRoom()) send({ type: "quit" });
  else leaveFor({ page: drill ? "buttons" : name });
}
