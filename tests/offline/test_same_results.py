"""The same games in CPython and in the site's own Pyodide, answer for answer."""

import json
from zipfile import ZipFile

import pytest

from tests.offline.hosting import FileHost
from tests.offline.scripted import GAMES, Script

LOAD = "async (path) => { window.OfflineTable = await (await import(path)).loadTableClass(); }"
REPLAY = """([seed, calls]) => {
    const table = OfflineTable(seed ?? undefined);
    const call = ([method, given]) => table[method](...given.map((value) => value ?? undefined));
    return `[${JSON.parse(calls).map(call)}]`;
}"""


@pytest.fixture(scope="module")
def pyodide(browser, site):
    with FileHost(site) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "service-worker.js")
        load(page, site)
        yield page


def load(page, site):
    (script,) = site.rglob("python.js")
    page.evaluate(LOAD, f"./{script.relative_to(site).as_posix()}")


def test_each_visit_gets_other_cards(pyodide, site):
    calls = json.dumps(Script(1).start("moves").calls)

    def deals():
        return [pyodide.evaluate(REPLAY, [seed, calls]) for seed in (None, 1)]

    first, first_seeded = deals()
    pyodide.reload()
    load(pyodide, site)
    second, second_seeded = deals()
    assert first != second
    assert first_seeded == second_seeded


def test_the_library_holds_only_the_core_of_the_game(site):
    (path,) = site.rglob("library.zip")
    with ZipFile(path) as library:
        ours = {name.split("/")[1] for name in library.namelist() if name.startswith("bamsematch/")}
    assert ours == {"__init__.pyc", "offline.pyc", "protocol", "rules", "table"}


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", GAMES)
def test_a_scripted_game_gives_the_same_answers(pyodide, name, seed):
    script = Script(seed).start(name).play(30)
    script.call("open", script.saved)
    script.play()
    assert script.last["result"]["record"]["turns"]

    answers = json.loads(pyodide.evaluate(REPLAY, [seed, json.dumps(script.calls)]))
    for answer, expected in zip(answers, script.answers, strict=True):
        # A bot's time comes from exp and log, whose last bit depends on the C library.
        assert answer == {**expected, "wake": pytest.approx(expected["wake"], abs=1e-6)}
