import re

import pytest

from bamsematch.page_files import page_files
from scripts.site_builder.build import write
from scripts.site_builder.layout import site_files
from tests.offline.playing import (
    FLIP,
    expect_card_to_turn,
    expect_middle,
    resume,
    start_real_moves,
    turn_card,
    wait_until,
    wait_until_kept,
)

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return next.state;
}"""


@pytest.fixture(scope="module")
def newer(tables, tmp_path_factory):
    """The site with another word on the button that flips."""
    page = page_files()
    page["locales/da.json"] = page["locales/da.json"].replace(FLIP.encode(), b"Nyt kort")
    out = tmp_path_factory.mktemp("newer")
    write(out, site_files(page, tables.runtime))
    return out


def app_folder(site):
    (folder,) = site.glob("app-*")
    return folder.name


def folders_used(page):
    urls = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return set(re.findall(r"app-\w+", " ".join(urls)))


def publish(host, page, site):
    host.folder = site
    # Both were built within moments, and the file server compares whole seconds.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.asked.clear()


def test_a_new_version_waits_until_it_is_whole_and_the_tabs_close_and_takes_over_the_game(
    visit, host, light_site, newer
):
    page = visit()
    start_real_moves(page)
    wait_until_kept(page)
    turn_card(page, 1)

    host.missing = ("library.zip",)  # half uploaded
    publish(host, page, newer)
    assert page.evaluate(UPDATE) == "redundant"
    host.missing = ()
    publish(host, page, newer)
    assert page.evaluate(UPDATE) == "installed"
    assert not [path for path in host.asked if "pyodide" in path]
    turn_card(page, 2)

    page.reload()
    resume(page)
    turn_card(page, 3)
    assert folders_used(page) == {app_folder(light_site)}

    host.stop()
    newest = page.context.service_workers[-1]
    page.close()
    wait_until(newest, "!registration.waiting")
    page = visit()
    resume(page)
    expect_middle(page, 3)
    expect_card_to_turn(page, "Nyt kort")
    assert folders_used(page) == {app_folder(newer)}
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == [app_folder(newer)]
