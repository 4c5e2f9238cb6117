"""The jointed figures, played in the page."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from bamsematch.protocol.setup import ANIMALS

pytestmark = pytest.mark.animated

MOODS = ["ready", "cheering", "oops", "still", "out", "clapping", "amazed"]
ACTS = [
    *("idle", "greet", "cheer", "shrug", "shush", "sleep"),
    *("point-left", "point-right", "point-down"),
    *("giggle", "boing", "peekaboo", "sneeze", "wiggle"),
    *("stomp", "clap", "knock", "still", "drum", "reach", "wave", "pat-head", "jump", "hips"),
]
PX = 40

EMPTY_PAGE = """async () => {
  for (const name of ["bear", "animal", "butterfly", "balloon"])
    Object.assign(window, await import(`./js/figures/${name}.js`));
  document.body.replaceChildren();
}"""


def empty_page(open_page, **options):
    page = open_page(**options)
    page.evaluate(EMPTY_PAGE)
    return page


def test_under_reduced_motion_every_act_and_mood_is_a_still_picture_of_its_own(open_page):
    page = empty_page(open_page, reduced_motion="reduce")
    moving = page.evaluate(
        """([acts, animals, moods, px]) => {
          const place = ({element}, x, y) => {
            element.style.cssText = `position: fixed; left: ${x * px}px; top: ${y * px}px;
              width: ${px}px; height: ${px}px; background: white; overflow: hidden`;
            document.body.append(element);
          };
          acts.forEach((act, x) => {
            const bear = createBear();
            place(bear, x, 0);
            bear.act(act, {times: Infinity});
          });
          animals.forEach((name, y) => moods.forEach((mood, x) => {
            const animal = createAnimal(name);
            place(animal, x, y + 1);
            animal.mood(mood);
          }));
          return document.body.getAnimations({subtree: true}).length;
        }""",
        [ACTS, ANIMALS, MOODS, PX],
    )
    assert moving == 0
    pixels = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("L"), int)
    for y, names in enumerate([ACTS, *[MOODS] * len(ANIMALS)]):
        row = pixels[y * PX : (y + 1) * PX]
        seen = {name: row[:, x * PX : (x + 1) * PX] for x, name in enumerate(names)}
        for one, other in combinations(names, 2):
            assert (np.abs(seen[one] - seen[other]) > 40).mean() > 0.03, (y, one, other)


def test_figures_act_come_to_rest_and_halt_once_off_the_page(open_page):
    seen = empty_page(open_page).await_result(
        """async () => {
          const [bear, butterfly] = [createBear(), createButterfly()];
          const balloon = createBalloon("owl");
          document.body.append(bear.element, butterfly.element, balloon.element);
          const moving = () => bear.element.getAnimations({subtree: true});
          const answers = new Set(Array.from({length: 5}, bear.poke)).size;
          const cutShort = bear.act("stomp");
          const played = await bear.act("greet", {ms: 30});
          const arrived = [await butterfly.land({x: 99, y: -99}, 30), await balloon.lift(30)];
          const figures = [...document.querySelectorAll("[data-act]")];
          const resting = figures.map((each) => each.dataset.act);
          const looping = bear.act("clap", {ms: 30});
          const animations = moving();
          bear.element.remove();
          await looping;
          const states = [...new Set(animations.map((animation) => animation.playState))];
          return {answers, cutShort: await cutShort, played, arrived, resting, states};
        }"""
    )
    assert seen == {
        "answers": 5,
        "cutShort": False,
        "played": True,
        "arrived": [True, True],
        "resting": ["idle", "rest", "float", "cheering"],
        "states": ["idle"],
    }
