// Dealing a class into teams: how many children there are, and counting them off. The adult points
// at one child after another, and the board shows each an animal and a number.

import { start } from "../../app/line-up.js";
import { back, go, goInstead } from "../../app/navigation.js";
import { state } from "../../app/state.js";
import { h } from "../../base/elements.js";
import { facts } from "../../base/facts.js";
import { nameOf, t } from "../../base/texts.js";
import { sound } from "../../device/sound.js";
import { stored, storeSettings } from "../../device/storage.js";
import { say } from "../../device/voice.js";
import { numberSign } from "../../play/judging/signs.js";
import { art } from "../../ui/art.js";
import { button, playButton, roundButton } from "../../ui/controls.js";
import { figure } from "../../ui/figure.js";
import { pageTop } from "../../ui/page.js";
import { waitingScreen } from "../notices.js";

/** Where the steps begin, so that a clicker reaches any class in a few. */
const USUAL_CLASS = 20;
const LOOKS = 5;
const MOST_ABREAST = 10;
/** @type {import("../../app/navigation.js").Place} */
const COUNTING = { page: "class", step: "counting" };

const teamSizes = () => state.terms?.teams ?? [];

const isAnswered = () => !!state.terms && !state.unanswered;

/** A class that has had turns knows its numbers. The table's answer is waited for at the next step. */
export function playInTeams() {
  const { children, turns } = stored.tables.class.settings;
  if (!children || turns || (isAnswered() && !teamSizes().length)) start("class");
  else (state.place.step ? goInstead : go)(COUNTING);
}

/** @type {import("../options.js").Part} */
export function childrenField({ settings: { children = 0 }, change }) {
  /** @param {number} n */
  const keep = (n) => change({ children: Math.min(n, facts.max_children), turns: 0 });
  /** @param {{target: HTMLInputElement}} event */
  function input({ target }) {
    keep(Number(target.value.replace(/\D/g, "")));
    target.value = String(stored.tables.class.settings.children || "");
  }
  /** Each tap of a quick run counts. @param {string} picture @param {string} key @param {number} by */
  const step = (picture, key, by) =>
    roundButton(picture, t(key), () => keep(children ? children + by : USUAL_CLASS), {
      "data-rest": 0,
    });
  const typed = { id: "children", inputmode: "numeric", autocomplete: "off", placeholder: "?" };
  return h(
    "div.row.children",
    {},
    h("label", { for: "children" }, art("pic-person"), t("group.children")),
    h(
      "div.row",
      {},
      step("icon-minus", "group.fewer", -1),
      h("input.number", { ...typed, value: children || "", input }),
      step("icon-plus", "group.more", 1),
    ),
    teamSizes().length || (children && !state.terms)
      ? button("pic-hand", t("group.count_off"), () => go(COUNTING))
      : h("p.hint", {}, t("group.no_turns")),
  );
}

/** In the order in which they are pointed at. */
function everyChild() {
  const sizes = teamSizes();
  return Array.from({ length: Math.max(0, ...sizes) }, (_, rank) =>
    stored.tables.class.seats.flatMap(({ animal }, team) =>
      rank < sizes[team] ? { animal, number: rank + 1 } : [],
    ),
  ).flat();
}

/** @param {{animal: P.Animal, number: number}} child */
const wordsFor = ({ animal, number }) =>
  t("group.called", { who: nameOf(animal, true), n: number });

/** A shadow turns into the team's animal, so that no child is given somebody else's looks. @param {ReturnType<typeof everyChild>} children @param {number} at */
function lines(children, at) {
  const { seats } = stored.tables.class;
  const longest = Math.max(...teamSizes());
  const ranks = Math.ceil(longest / MOST_ABREAST);
  const style = { "--abreast": Math.ceil(longest / ranks), "--ranks": ranks * seats.length };
  /** @param {(typeof children)[number]} child @param {number} index */
  const place = ({ animal, number }, index) =>
    index > at
      ? art(`pic-child-${index % LOOKS}`, ".shadow")
      : h("span", { "data-now": index === at }, art(`animal-${animal}`), h("b.pill", {}, number));
  const all = seats.map(({ animal }) =>
    h(
      "div.line",
      { role: "group", "aria-label": nameOf(animal, true), "data-animal": animal },
      children.map((child, index) => child.animal === animal && place(child, index)),
    ),
  );
  return h("div.lines", { style }, all);
}

/** @type {import("../../app/showing.js").Opener} */
export function countingScreen() {
  let [at, called] = [0, -1];

  function next() {
    at++;
    storeSettings("class", { turns: 0 });
  }

  function follow() {
    const child = everyChild()[at];
    if (!child || at === called) return;
    called = at;
    sound("voice", { animal: child.animal, mood: "ready" });
    say(wordsFor(child));
  }

  function sketch() {
    if (!state.terms || (!at && !isAnswered())) return waitingScreen().sketch();
    const children = everyChild();
    const [child, isDone] = [children[at], at >= children.length - 1];
    const onward = { "data-forward": true, disabled: isDone };
    return h(
      "main.page.count-off",
      {},
      pageTop(t("group.count_off"), back),
      child &&
        h(
          "div.counting",
          {},
          h(
            "div.called.panel",
            { "data-animal": child.animal },
            figure(child.animal, "cheering", { times: 1, cue: at }),
            numberSign(child.number),
            h("p", {}, wordsFor(child)),
          ),
          lines(children, at),
        ),
      h("p.hint", {}, t(child ? "group.count_off_hint" : "group.no_turns")),
      h(
        "footer.row",
        {},
        roundButton("icon-undo", t("judge.undo"), () => at--, { disabled: !at }),
        button("pic-hand", t("group.next_child"), next, onward),
        // It comes anew with the last child, so that a double press does not deal over that one.
        playButton(() => start("class"), { key: `${isDone}` }),
      ),
    );
  }
  return { follow, sketch };
}
