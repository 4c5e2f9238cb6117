from tests.offline import playing
from tests.offline.playing import (
    expect_a_card,
    expect_button,
    expect_counts,
    expect_dealt,
    expect_first_screen,
    expect_words,
    leave,
    press,
    turn_card,
    turn_own_card,
    wait_until,
    wait_until_kept,
)


def test_after_one_visit_a_game_is_won_with_the_server_stopped(visit, host, tablet, site):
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
    playing.play_to_a_winner(page)

    press(page, "Hjem")
    expect_first_screen(page)
    page.goto(host.url + "guide.html")
    page.get_by_role("link", name="Tilbage til spillet").tap()
    playing.choose_english(page)
    assert [url for url in asked if not url.startswith(host.url)] == []


def test_every_mode_for_one_screen_plays(visit, no_service_worker):
    """test_same_results.py has the modes in Pyodide."""
    page = visit()
    playing.start_against_a_robot(page)
    expect_dealt(page)
    turn_own_card(page)
    wait_until(page, "heard.view.counts[1] !== 28")  # the robot has flipped
    fox, owl = (seat["plan"] for seat in playing.saved_game(page)["header"]["seats"])
    assert fox["age"] == "4" and owl["bot"]
    leave(page)

    playing.start_calm(page)
    turn_own_card(page)
    expect_a_card(page)
    assert playing.saved_game(page)["header"]["settings"]["calm"]
    leave(page)

    playing.start_teams(page)
    turn_card(page, 1)
    expect_counts(page, fox=13, owl=14, frog=14, pig=14)
    leave(page)

    for start in (playing.start_against_the_bear, playing.start_break, playing.start_practice):
        start(page)
        expect_a_card(page)
        leave(page)

    playing.start_lesson(page)
    expect_a_card(page)


def test_playing_across_devices_is_explained(visit, no_service_worker):
    page = visit("#123456")
    expect_words(page, "bamsematch --lan")
    press(page, "Tilbage")
    playing.ask_for_more_screens(page)
    expect_words(page, "bamsematch --lan")
    expect_button(page, "Jeg har en kode", shown=False)


def test_the_page_may_not_ask_another_origin(browser, host, tables):
    host.held = ("download.js",)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        other = host.url.replace("127.0.0.1", "localhost") + "licences.html"
        page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other)
    assert not [path for path in host.asked if path.endswith("licences.html")]
