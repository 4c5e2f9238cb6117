from tests.offline import playing
from tests.offline.playing import (
    expect_a_card,
    expect_button,
    expect_words,
    leave,
    press,
    turn_card,
    turn_own_card,
    wait_until,
    wait_until_kept,
)


def test_after_one_visit_a_game_is_won_with_the_server_stopped(visit, host, tablet, site):
    """In the real Pyodide, from a host that has not heard of WebAssembly."""
    host.wasm_type = "application/octet-stream"
    asked = []  # by the workers too, which no CSP holds back
    tablet.on("request", lambda request: asked.append(request.url))
    page = visit()
    playing.open_door(page)
    expect_words(page, "klar til at spille uden internet")
    wait_until_kept(page)
    host.stop()
    tablet.new_cdp_session(page).send("Network.clearBrowserCache")
    assert not [path for path in host.asked if path.endswith(".pdf")]

    page.reload()
    playing.start_real_moves(page)
    turn_card(page, 1)
    playing.finish_with_a_winner(page)

    press(page, "Hjem")
    playing.choose_english(page)
    page.goto(host.url + "guide.html")
    assert page.get_by_role("link", name="Tilbage til spillet").evaluate("a => a.href") == host.url
    assert [url for url in asked if not url.startswith(host.url)] == []


def test_the_tables_clock_runs_and_playing_across_devices_is_explained(visit, no_service_worker):
    """test_same_results.py has every mode, in Pyodide."""
    page = visit("#123456")
    expect_words(page, "bamsematch --lan")
    press(page, "Tilbage")
    playing.ask_for_more_screens(page)
    expect_words(page, "bamsematch --lan")
    expect_button(page, "Jeg har en kode", shown=False)
    press(page, "Tilbage")

    playing.start_against_a_robot(page)
    turn_own_card(page)
    wait_until(page, "heard.view.counts[1] !== 28")  # the robot has flipped
    fox, owl = (seat["plan"] for seat in playing.saved_game(page)["header"]["seats"])
    assert fox["age"] == "4" and owl["bot"]
    leave(page)

    playing.start_against_the_bear(page)
    expect_a_card(page)


def test_the_page_may_not_ask_another_origin(browser, host, tables):
    host.held = ("download.js",)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        other = host.url.replace("127.0.0.1", "localhost") + "licences.html"
        page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other)
    assert not [path for path in host.asked if path.endswith("licences.html")]
