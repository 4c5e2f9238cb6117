"""Make the README's pictures in docs/images by playing the game. Run it with .venv's Python."""

import io
import sys
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
from bamsematch.printing import PrintOptions, build_pdf  # noqa: E402
from tests.browser import driving, hands  # noqa: E402
from tests.browser.harness import Device, World, used_before, worlds_in  # noqa: E402
from tests.chromium import launch  # noqa: E402

FIRST_SHEET = 2  # after the rules and the poster


def save(image: Image.Image, name: str) -> None:
    image.thumbnail((1280, 1280))
    image.convert("RGB").save(ROOT / "docs" / "images" / f"{name}.webp", quality=88)


def shoot(page: Device, name: str, wait: int = 400) -> None:
    page.wait_for_timeout(wait)
    save(Image.open(io.BytesIO(page.screenshot())), name)


def first_screen(world: World) -> None:
    shoot(world.open(fresh=True), "first-screen")


def family_game(world: World) -> None:
    world.deal("K", "C", "S", "S")
    child, *others = driving.people(4)
    seats = [{**child, "age": "5", "head_start": 1000}, *others]
    page = world.open(stored=used_before(seats=seats, pace="slow"))
    page.choose("Spil")
    for animal in ("Ræv", "Ugle", "Frø", "Gris"):
        driving.flip(page, animal)
    shoot(page, "table", 0)
    driving.react(page, ("Gris", "Tramp"))
    driving.react(page, ("Ræv", "Tramp"))
    shoot(page, "verdict", 1400)


def whole_class(world: World) -> None:
    world.deal("B", "C", "", "")
    page = hands.start_judged(world.open(driving.BOARD))
    for cards in (1, 2):
        hands.flip_to(page, cards)
    shoot(page, "class")


if __name__ == "__main__":
    with sync_playwright() as playwright, worlds_in(launch(playwright)) as worlds:
        for scene in (first_screen, family_game, whole_class):
            with worlds.new(motion=True) as stage:
                scene(stage)
    sheet = pypdfium2.PdfDocument(build_pdf(PrintOptions()))[FIRST_SHEET]
    save(sheet.render(scale=1.5, rotation=270).to_pil(), "print-sheet")
