"""Tests get the light site, unless they name `site`, which has the real Pyodide."""

from unittest.mock import patch

import pytest

from bamsematch.page_files import page_files
from bamsematch.printing import PrintOptions, build_pdf
from scripts.site_builder import build
from scripts.site_builder.layout import site_files
from tests.browser import conftest as served
from tests.offline.hosting import FileHost
from tests.offline.light import Tables
from tests.offline.playing import HAS_PLAYED, PATIENCE, TABLET, WATCH
from tests.sharing import made_once

browser = served.browser


def only_the_usual_pdf(options):
    """tests/printing looks at the others, and all of them would take twenty seconds."""
    return build_pdf(options) if options == PrintOptions() else b""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with patch.object(build, "build_pdf", only_the_usual_pdf):
        return made_once(tmp_path_factory, "site", build.build)


@pytest.fixture(scope="session")
def tables():
    with Tables() as running:
        yield running


@pytest.fixture(scope="session")
def light_site(tmp_path_factory, tables):
    out = tmp_path_factory.mktemp("light")
    build.write(out, site_files(page_files(), tables.runtime))
    return out


@pytest.fixture
def host(request):
    is_light = "tables" in request.fixturenames and "site" not in request.fixturenames
    with FileHost(request.getfixturevalue("light_site" if is_light else "site")) as running:
        yield running


@pytest.fixture
def problems():
    """A script error, or a breach of the CSP such as asking another host, fails the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def tablet(browser, host, tables, problems):
    context = browser.new_context(
        viewport={"width": TABLET[0], "height": TABLET[1]}, has_touch=True, reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE)
    context.add_init_script(WATCH)

    def check_console(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    context.on("weberror", lambda error: problems.append(str(error.error)))
    context.on("console", check_console)
    yield context
    context.close()


@pytest.fixture
def no_service_worker(tablet):
    """As over plain HTTP. It also spares a test from fetching every file twice."""
    tablet.add_init_script("delete Navigator.prototype.serviceWorker")


@pytest.fixture
def visit(tablet, host):
    """Opens the site in a new tab. Unless the device is `fresh`, one "Spil" deals."""

    def open_tab(path="", fresh=False):
        page = tablet.new_page()
        if not fresh:
            page.add_init_script(HAS_PLAYED)
        page.goto(host.url + path)
        return page

    return open_tab
