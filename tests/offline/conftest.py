"""Tests get the light site, unless they name `site`, which has the real Pyodide."""

from unittest.mock import patch

import pytest

from bamsematch.page_files import page_files
from bamsematch.printing import PrintOptions
from scripts.site_builder import build
from scripts.site_builder.layout import site_files
from tests.browser import conftest as served
from tests.offline.hosting import FileHost
from tests.offline.light import Tables
from tests.offline.playing import HAS_PLAYED, NO_REST, PATIENCE, TABLET, WATCH
from tests.sharing import made_once, shared_pdf

browser = served.browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def only_the_usual_pdf(options):
        """All of them would take twenty seconds, so .ci/run does that, with whole_site.py."""
        return shared_pdf(tmp_path_factory, options) if options == PrintOptions() else b""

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
def context(browser, problems):
    def check_console(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    size = {"width": TABLET[0], "height": TABLET[1]}
    with browser.new_context(viewport=size, has_touch=True, reduced_motion="reduce") as opened:
        opened.set_default_timeout(PATIENCE)
        opened.add_init_script(NO_REST)
        opened.on("weberror", lambda error: problems.append(str(error.error)))
        opened.on("console", check_console)
        yield opened


@pytest.fixture
def tablet(host, tables, context):
    context.add_init_script(WATCH)
    return context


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
