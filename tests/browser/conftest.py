import pytest
from playwright import sync_api

from tests.browser.driving import HOST, button, expect_chosen, open_room
from tests.browser.harness import PHONE, worlds_in
from tests.chromium import is_there, launch

PATIENCE = 20_000  # ms, for pages that run in real time


# Package scope: Playwright's loop must be gone before the asyncio tests run.
@pytest.fixture(scope="package")
def browser():
    sync_api.expect.set_options(timeout=PATIENCE)
    with sync_api.sync_playwright() as playwright:
        if not is_there(playwright):
            pytest.skip("needs Chromium or Chrome; CHROMIUM can give its path")
        yield launch(playwright)


@pytest.fixture(scope="package")
def worlds(browser):
    with worlds_in(browser) as made:
        yield made


@pytest.fixture
def world(request, worlds):
    """Drawing motion with no GPU is dear, so only tests marked `animated` get it."""
    marker = request.node.get_closest_marker
    public_url = "http://bamse.test" if marker("public") else None
    with worlds.new(motion=bool(marker("animated")), public_url=public_url) as made:
        yield made


@pytest.fixture
def open_page(world):
    return world.open


@pytest.fixture
def deal(world):
    return world.deal


@pytest.fixture
def room(world):
    """A host who plays Ræv, the room's code, and a way for guests to come in."""
    host = world.open(touch=False, stored=HOST)
    code = open_room(host)

    def guest(animal=None, size=PHONE, **options):
        page = world.open(size, url=f"#{code}", **options)
        if animal:
            button(page, animal).click()
            expect_chosen(button(host, animal))
        return page

    return host, code, guest
