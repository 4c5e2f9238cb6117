import json

from playwright.sync_api import expect

from bamsematch.page_files import page_files
from bamsematch.printing import PrintOptions
from bamsematch.table.balloons import HEAD_STARTS
from tests.browser.driving import age, behind_the_door, button, expect_counts, flip
from tests.browser.ios import ipad
from tests.offline.playing import (
    WATCH_THE_TABLE,
    expect_words,
    play_to_a_winner,
    start,
    start_real_moves,
    turn_card,
    wait_until_kept,
)
from tests.serving import Server


def leave(page):
    """With a mouse, which the question for grown-ups lets pass."""
    button(page, "Pause").click()
    button(page, "Forlad spillet").click()
    expect(page.locator("main.surface")).to_have_count(0)
    if button(page, "Tilbage").is_visible():
        button(page, "Tilbage").tap()


def test_after_one_visit_a_game_is_won_with_the_server_stopped(visit, host, tablet):
    page = visit()
    behind_the_door(page)
    expect_words(page, "klar til at spille uden internet")
    wait_until_kept(page)
    host.stop()
    tablet.new_cdp_session(page).send("Network.clearBrowserCache")

    page.add_init_script(WATCH_THE_TABLE)
    page.reload()
    start_real_moves(page)
    play_to_a_winner(page)

    button(page, "Hjem").tap()
    expect(button(page, "Spil")).to_be_visible()
    page.goto(host.url + "guide.html")
    page.get_by_role("link", name="Tilbage til spillet").tap()
    button(page, "English").click()
    expect(button(page, "Play")).to_be_visible()


def test_every_mode_for_one_screen_plays(visit):
    page = visit()
    button(page, "Skift spillere").tap()
    age(page, "Ræv", "4 år").click()
    button(page.get_by_role("group", name="Hvem spiller Ugle?"), "Robot").click()
    middle = page.locator(".middle-count")

    start(page)
    expect_counts(page, fox=28, owl=28)
    flip(page, "Ræv")
    expect(middle).to_have_text("2")  # the bot's card
    saved = json.loads(page.evaluate("localStorage['bamsematch.game']"))
    assert saved["header"]["seats"][0]["plan"]["head_start"] == HEAD_STARTS["4"]
    leave(page)

    behind_the_door(page)
    page.get_by_role("switch", name="Det rolige spil").click()
    button(page, "Luk").click()
    start(page)
    flip(page, "Ræv")
    expect(button(page, "Match!").first).to_be_attached()
    leave(page)

    start(page, "Hele klassen")
    turn_card(page, 1)
    expect_counts(page, fox=13, owl=14, frog=14, pig=14)
    leave(page)

    start(page, "Alle mod bamsen")
    turn_card(page, 1)
    leave(page)

    start(page, "Bevægelsespause")
    expect(middle).not_to_be_empty()
    leave(page)

    behind_the_door(page, "Øv dig alene")
    expect(middle).not_to_be_empty()
    leave(page)

    button(page, "Lær spillet").tap()
    expect(middle).not_to_be_empty()


def test_playing_across_devices_is_explained(visit):
    page = visit("#123456")
    expect_words(page, "bamsematch --lan")
    button(page, "Tilbage").tap()
    button(page, "Flere skærme").tap()
    expect(page.get_by_role("dialog")).to_contain_text("bamsematch --lan")
    expect(button(page, "Jeg har en kode")).to_have_count(0)


def test_a_pdf_is_downloaded_or_said_to_need_the_network(visit, host):
    page = visit()
    wait_until_kept(page)
    assert not [path for path in host.asked if path.endswith(".pdf")]
    behind_the_door(page, "Print kortene")
    link = page.get_by_role("link", name="Hent PDF")

    with page.expect_download() as download:
        link.tap()
    assert download.value.suggested_filename == PrintOptions().file_name
    assert download.value.path().read_bytes().startswith(b"%PDF")

    host.stop()
    link.tap()
    expect_words(page, "PDF’en kunne ikke hentes")


def test_a_home_screen_app_shares_the_pdf(visit, tablet):
    tablet.add_init_script(
        f"""{ipad(homeScreen=True)}
        navigator.canShare = () => true;
        navigator.share = async ({{ files: [file] }}) =>
            (window.shared = [file.name, await file.slice(0, 4).text()]);"""
    )
    page = visit("#print")
    page.get_by_role("link", name="Hent PDF").tap()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared == [PrintOptions().file_name, "%PDF"]


def test_the_site_can_be_put_on_a_home_screen(visit, tablet, host):
    page = visit()
    devtools = tablet.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert not found["errors"]
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
    assert found["manifest"]["display"] == "kStandalone"
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    icons.append(page.evaluate("document.querySelector('[rel=apple-touch-icon]').href"))
    widths = page.evaluate(
        """(urls) => Promise.all(urls.map(async (url) =>
            (await createImageBitmap(await (await fetch(url)).blob())).width))""",
        icons,
    )
    assert widths == [180, 192, 512, 180]


def test_the_page_may_not_ask_another_origin(browser, host):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        other = host.url.replace("127.0.0.1", "localhost") + "licences.html"
        page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other)
    assert not [path for path in host.asked if path.endswith("licences.html")]


def test_play_through_the_server_never_loads_pyodide(browser, tmp_path):
    with Server(tmp_path) as server, browser.new_context(has_touch=True) as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
        page = context.new_page()
        page.goto(server.url)
        start_real_moves(page)
        turn_card(page, 1)
        assert not page.workers
        assert not context.service_workers
    assert "js/main.js" in asked
    assert set(asked) <= {"", *page_files()}
    assert not [path for path in page_files() if "pyodide" in path or "offline" in path]
