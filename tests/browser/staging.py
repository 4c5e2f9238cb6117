"""Puts any moment of a game on a page, by standing in for the table and sending it views."""

from dataclasses import asdict
from typing import get_args

from bamsematch.protocol.messages import (
    Device,
    Mode,
    Right,
    Seat,
    Seating,
    Terms,
    Timed,
    Verdict,
    View,
)
from bamsematch.protocol.setup import ANIMALS, SeatPlan, Settings
from bamsematch.rules.cards import RIGHT_MOVE

BUTTONS = Mode("buttons", "buttons")
RIGHTS = get_args(Right)
# In a page's script: one of the page's own modules.
MODULE = "(path => import(new URL(path, new URL(document.documentElement.dataset.main, location))))"
STORE = f"async (changes) => (await {MODULE}('device/storage.js')).store(changes)"


class Staging:
    def __init__(self, page):
        self.page, self._game, self._flip, self._seats, self._balloons = page, 0, 0, 0, ()
        page.network.is_staged = True
        page.key("q")  # sound needs a first touch or key

    def store(self, **changes):
        self.page.evaluate(STORE, changes)

    def deal(self, seats=2, mode=BUTTONS, *, bots=0, balloon=0, peek=False, **settings):
        self._game, self._seats = self._game + 1, seats
        self._balloons = (balloon, *[0] * (seats - 1))
        here = self.page.last("welcome")["device"]
        seated = tuple(
            Seat(SeatPlan(animal, 1), None) if at >= seats - bots else Seat(SeatPlan(animal), here)
            for at, animal in enumerate(ANIMALS[:seats])
        )
        devices = (Device(here, True, True, RIGHTS),)
        terms = Terms(5, balloon > 0, self._balloons, 5, peek, ())
        chosen = Settings(mode.name, **settings)
        seating = Seating(seated, devices, here, None, False, self._game, None, chosen, mode, terms)
        self._tell(seating)
        self.show("waiting", (), turn=0)

    def flip(self, *cards, **fields):
        self._flip += 1
        self.show("open", cards, **fields)

    def show(self, phase, cards, **fields):
        view = {
            "counts": (48 // self._seats,) * self._seats,
            "balloons": self._balloons,
            "middle": len(cards),
            "flipper": 0,
            "turn": None,
            "sitting_out": (),
            "verdict": None,
            "paused": None,
            "pausing": False,
            "ms_left": 200_000,
        }
        self._tell(View(self._flip, phase, cards=cards, **view | fields))

    def settle(self, decided, **fields):
        left = () if decided.first is not None else decided.cards
        middle = decided.pile if left else 0
        self.show("hold", left, **{"verdict": decided, "middle": middle} | fields)

    def _tell(self, message):
        self.page.network.tell(asdict(message))
        self.page.world.advance()


def verdict(outcome, *cards, first=None, right=(), wrong=None, tied=(), pile=2, **fields):
    """`right` are the seats that made the right move, best first; `wrong` gives a move by seat."""
    cards = cards * 2 if len(cards) == 1 else cards
    move = RIGHT_MOVE[cards[0]] if cards[0] == cards[1] else None
    wrong, is_early = wrong or {}, outcome == "early"
    ms = None if is_early else 700
    lift = 900 if fields.get("by_head_start") else 0
    return Verdict(
        outcome,
        cards,
        move,
        first,
        tied,
        tuple(wrong),
        tuple((seat, 0 if seat else 1) for seat in wrong),
        pile,
        fields.pop("redeal", False),
        tuple(Timed(seat, move, 810 + 300 * place, lift) for place, seat in enumerate(right)),
        tuple(Timed(seat, pressed, ms, 0, is_early) for seat, pressed in wrong.items()),
        **fields,
    )
