"""Every cue is rendered offline and measured, and the page stops a sound when it should."""

from itertools import combinations, pairwise
from typing import get_args

import numpy as np

from bamsematch.protocol.setup import Animal
from tests.browser.driving import button, expect_middle, flip
from tests.browser.listening import RATE, loudness, peak, render, shares, span
from tests.browser.staging import MODULE, STORE

ANIMALS = get_args(Animal)
MOODS = ("ready", "cheering", "oops")
TUNES = {"welcome", "fanfare"}
# LUFS. What comes with every card, and the held breath, lie under the rest.
BAND, QUIET_BAND = (-24, -17), (-31, -25)
QUIET = {"flip", "press", "deal", "hush"}
CUE_NAMES = f"async () => Object.keys((await {MODULE}('device/sounds/cues.js')).CUES)"
# A device whose time moves only when told, and which keeps what was played. As on iOS, it sleeps
# until resumed in a gesture, and its session is "auto", which silent mode mutes, until that is set.
STAND_IN = """navigator.audioSession = { type: "auto" };
window.AudioContext = class extends OfflineAudioContext {
    state = "suspended";
    constructor() {
        super(1, 12.5 * 16000, 16000);
        window.device = this;
    }
    resume() {
        if (navigator.userActivation.isActive) this.state = "running";
    }
    playUntil(second) {
        const reached = this.suspend(second);
        if (this.tape) super.resume();
        else this.tape = this.startRendering();
        return reached;
    }
    async secondsHeard() {
        super.resume();
        const samples = (await this.tape).getChannelData(0);
        const isLoud = (sample) => Math.abs(sample) > 0.001;
        return [...Array(12).keys()].filter((second) =>
            samples.subarray((second + 0.4) * 16000, (second + 1) * 16000).some(isLoud));
    }
};"""


def check_cue(page, name, options):
    seconds = 8.5 if name in TUNES else 2.2
    takes = [render(page, (name, options), seed=seed, seconds=seconds) for seed in (1, 2)]
    least, most = QUIET_BAND if name in QUIET else BAND
    shortest, longest = (4, 8) if name in TUNES else (0.1, 0.3 if name in {"flip", "press"} else 2)
    for take in takes:
        cue = (name, options)
        start, end = span(take)
        low, _, high = shares(take, [0, 200, 5000, RATE / 2])
        assert peak(take) < -1, cue
        assert least < loudness(take) < most, cue
        assert start < 0.04, cue
        assert shortest < end < longest, cue
        assert low < 0.1, cue
        assert high < 0.03, cue
        assert abs(take.mean()) < 1e-4, cue
    assert loudness(takes[0] - takes[1]) > loudness(takes[0]) - 10, (name, options)


def check_wins_grow(page):
    wins = [render(page, ("won", {"pile": pile})) for pile in (2, 6, 14, 30)]
    for small, big in pairwise(wins):
        assert span(big)[1] > span(small)[1] + 0.1
        assert np.sum(big**2) > np.sum(small**2)
    assert span(wins[-1])[1] > 2 * span(wins[0])[1]
    assert np.sum(wins[-1] ** 2) > 3 * np.sum(wins[0] ** 2)


def check_voices_differ(page):
    thirds_of_octaves = np.geomspace(125, 8000, 19)
    for mood in MOODS:
        calls = {name: render(page, ("voice", {"animal": name, "mood": mood})) for name in ANIMALS}
        for pair in combinations(ANIMALS, 2):
            shared = np.minimum(*(shares(calls[name], thirds_of_octaves) for name in pair)).sum()
            assert shared < 0.8, (pair, mood)


def test_cues_are_even_varied_and_fit_their_time_and_a_small_speaker(open_page):
    page = open_page()
    for name in page.evaluate(CUE_NAMES):
        check_cue(page, name, {})
    check_cue(page, "won", {"pile": 56})
    for animal in ANIMALS:
        for mood in MOODS:
            check_cue(page, "voice", {"animal": animal, "mood": mood})
    check_wins_grow(page)
    check_voices_differ(page)

    cheers = [("voice", {"animal": animal, "mood": "cheering"}) for animal in ANIMALS]
    mashing = [("stomp", {}), ("clap", {}), ("press", {})] * 6
    assert peak(render(page, ("won", {"pile": 30}), *cheers, *mashing)) < -1
    assert span(render(page, ("hush", {}), ("land", {"delay": 800})))[1] < 2
    soft, usual = (loudness(render(page, ("star", {"soft": soft}))) for soft in (True, False))
    assert 8 < usual - soft < 10


def test_a_tune_plays_in_silent_mode_until_stopped_aborted_hidden_or_muted(open_page, world):
    page = open_page(url="#regler", script=STAND_IN)  # which has no tune of its own
    page.evaluate(f"async () => {{ window.sound = (await {MODULE}('device/sound.js')).sound; }}")
    start = """() => {
        window.leaving = new AbortController();
        window.fadeOut = sound("welcome", { signal: leaving.signal });
    }"""
    hide = "on => Object.defineProperty(document, 'hidden', { value: on, configurable: true })"
    mute = {"muted": True}
    seconds = iter(range(1, 13))

    def play_a_second():
        page.wait_for_timeout(1000)
        page.evaluate("second => device.playUntil(second)", next(seconds))

    def start_then(end):
        page.evaluate(start)
        play_a_second()
        end()
        play_a_second()

    # Second 0: a tune asked for before any gesture is not kept for later.
    page.evaluate(start)
    page.keyboard.press("Shift+A")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    play_a_second()
    start_then(lambda: None)  # 1 and 2
    page.evaluate("fadeOut()")
    play_a_second()
    start_then(lambda: page.evaluate("leaving.abort()"))  # 4
    start_then(lambda: page.evaluate(hide, True))  # 6
    page.evaluate(hide, False)
    start_then(lambda: page.evaluate(STORE, mute))  # 8
    start_then(lambda: page.keyboard.press("Shift+A"))
    assert page.evaluate("device.secondsHeard()") == [1, 2, 4, 6, 8]
    assert page.evaluate("navigator.audioSession.type") == "auto"


def test_the_game_plays_in_a_browser_without_web_audio(open_page, deal):
    deal("S", "C")
    page = open_page(script="delete window.AudioContext")
    button(page, "Spil").tap()
    flip(page, "Ræv")
    expect_middle(page, 1)
