// The ways to play, one value each: its address, its set-up with the options, and its table.
// The table names the ending.

import { start, startAlone } from "./app/line-up.js";
import { store } from "./device/storage.js";
import { breakTable } from "./play/break.js";
import { buttonTable } from "./play/buttons.js";
import { judgedTable } from "./play/judged.js";
import { introduction } from "./screens/demonstration.js";
import { dealToFamily } from "./screens/home.js";
import { waitingScreen } from "./screens/notices.js";
import * as option from "./screens/options.js";
import { setUp } from "./screens/set-up.js";
import { createWho } from "./screens/who.js";

/**
 * @typedef {import("./app/showing.js").Opener} Opener
 * @typedef {{screen: Opener, steps?: {[step in import("./app/navigation.js").Step]?: Opener}}} Screens
 * @typedef {import("./app/navigation.js").Page & Screens} Page
 * @typedef {Page & {table: Opener}} Mode
 */

/** @type {Record<P.ModeName, Mode>} */
export const MODES = {
  buttons: {
    address: "spillere",
    screen: setUp("buttons", {
      title: "home.who",
      parts: () => [createWho({ hasAges: true })],
      options: option.WITH_BUTTONS,
      play: dealToFamily,
    }),
    steps: {
      demonstration: introduction(() => {
        store({ introSeen: true });
        dealToFamily();
      }),
    },
    table: buttonTable,
  },
  lesson: {
    address: "laer",
    enter: () => startAlone("lesson"),
    screen: waitingScreen,
    table: buttonTable,
  },
  practice: { address: null, screen: waitingScreen, table: buttonTable },
  moves: {
    address: "kroppen",
    screen: setUp("moves", {
      title: "home.moves",
      parts: () => [createWho({})],
      options: [option.limit, option.starter, option.calm, option.hard],
      play: () => start("moves"),
    }),
    table: judgedTable,
  },
  class: {
    address: "klassen",
    screen: setUp("class", {
      title: "home.class",
      parts: () => [createWho({ isTeams: true })],
      options: [option.limit, option.starter, option.calm, option.hard],
      play: () => start("class"),
    }),
    table: judgedTable,
  },
  bear: {
    address: "bamsen",
    screen: setUp("bear", {
      title: "home.bear",
      parts: () => [],
      options: [option.limit, option.hard],
      play: () => start("bear"),
    }),
    table: judgedTable,
  },
  break: {
    address: "pause",
    screen: setUp("break", {
      title: "home.break",
      parts: () => [],
      options: [option.pace, option.hard],
      play: () => start("break"),
    }),
    table: breakTable,
  },
};

/** @type {Page} */
export const FIRST_DAY = { address: "opvarmning", screen: waitingScreen };
