"""Devices and rooms under one clock, which moves only when the test lets it."""

import json
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import count
from math import inf
from pathlib import Path

from tests.browser.harness.device import Device
from tests.browser.harness.network import Network
from tests.browser.harness.rooms import Rooms
from tests.browser.harness.setups import HAS_PLAYED, TABLET, piles

PATIENCE = 30_000  # virtual ms
LOOK_EVERY = 500  # virtual ms, while no page changes
REAL_PATIENCE = 3  # seconds more, for what the clock has no say in
INSIDE = Path(__file__).with_name("inside.js").read_text(encoding="utf-8")

_addresses = count()


def storing(settings):
    """A script that stores them, unless the device has some. Text is stored as it is."""
    text = json.dumps(settings if isinstance(settings, str) else json.dumps(settings))
    return f'try {{ localStorage["bamsematch.settings"] ??= {text}; }} catch {{}}'


class Worlds:
    """What is worth keeping from test to test: the rooms, and contexts with warm caches."""

    def __init__(self, browser, rooms):
        self.browser, self.rooms, self.spare = browser, rooms, defaultdict(list)

    @contextmanager
    def new(self, **options):
        """A script error or a breach of the CSP fails it."""
        world = World(self, **options)
        try:
            yield world
        finally:
            world.close()
        assert not world.problems, world.problems


@contextmanager
def worlds_in(browser):
    with Rooms() as rooms:
        worlds = Worlds(browser, rooms)
        try:
            yield worlds
        finally:
            for contexts in worlds.spare.values():
                for context in contexts:
                    context.close()


class World:
    def __init__(self, worlds, *, motion=False, public_url=None, seed=1):
        self._worlds, self._rooms, self._public_url = worlds, worlds.rooms, public_url
        self._motion = "no-preference" if motion else "reduce"
        self._contexts = []
        self.devices, self.problems = [], []
        self.url = self._rooms.url(public_url)
        self._rooms.start_afresh(seed)
        self._began = self._rooms.now

    @property
    def now(self):
        """In ms since this world began."""
        return self._rooms.now - self._began

    def deal(self, *tops, rest=None):
        """Stack the deck for the games that follow. See `piles`."""
        self._rooms.piles = piles(*tops, rest=rest)

    def open(
        self,
        size=TABLET,
        *,
        touch=True,
        url="",
        stored=HAS_PLAYED,
        fresh=False,
        script="",
        beside=None,
        delay=0,
        **options,
    ):
        """A device of its own, or a tab `beside` one. Other options go to Playwright's context."""
        options = {"has_touch": touch, "reduced_motion": self._motion, **options}
        page = (beside.context if beside else self._context(options)).new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        page.on("console", self._note)
        page.add_init_script(f"{INSIDE}\n{script}\n;{'' if fresh else storing(stored)}")
        network = Network(self._rooms, f"device {next(_addresses)}", self._public_url)
        network.delay = delay
        self.devices.append(device := Device(page, self, network, options["has_touch"]))
        if not beside:  # its context may have served another test
            wipe = {"origin": self.url.rstrip("/"), "storageTypes": "local_storage"}
            device.devtools.send("Storage.clearDataForOrigin", wipe)
        device.goto(url)
        return device

    def advance(self, ms=0, *, to=None, draw=True):
        """Let this much time pass, or less if it is only `to` a page's next "change" or "news".

        Afterwards nothing is left to do at the present moment.
        """
        end = self.now + ms
        for device in self.devices:
            device.has_had.clear()
        while True:
            while self._step(end, to):
                if any(to in device.has_had for device in self.devices):
                    end = self.now
            for device in self.devices:
                if draw and (device.now < self.now or not device.is_drawn):
                    device.run(self.now, frame=True)
            if not self._step(end, to):
                return

    def until(self, holds, within=None, *, what=None):
        """Let time pass until `holds()` gives something true, and return that."""
        within = within or PATIENCE
        end, real_end = self.now + within, None
        while not (found := holds()):
            if self.now >= end:
                real_end = real_end or time.monotonic() + REAL_PATIENCE
                if time.monotonic() > real_end:
                    raise AssertionError(f"Not within {within} ms: {what() if what else holds}")
            self.advance(max(0, min(LOOK_EVERY, end - self.now)), to="change")
        return found

    def close(self):
        for device in self.devices:
            device.network.forget_page()
            device.raw.close()
        for key, context in self._contexts:
            context.set_offline(False)
            self._worlds.spare[key].append(context)

    def _context(self, options):
        key = repr(sorted(options.items()))
        spare = self._worlds.spare[key]
        context = spare.pop() if spare else self._worlds.browser.new_context(**options)
        self._contexts.append((key, context))
        return context

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def _step(self, end, to):
        """Do the next thing that is due by `end`. False once the clock is there, and at rest."""
        for device in self.devices:
            device.network.carry_up()
        for device in self.devices:
            device.network.carry_down()
        rooms, began = self._rooms, self._began
        wakes = {
            device: self.now if device.network.has_mail else device.next_timer
            for device in self.devices
        }
        first = min(wakes, key=wakes.get, default=None)
        wake = wakes.pop(first, inf)
        arrivals = [device.network.next_arrival - began for device in self.devices]
        # Nothing can reach the first device before this, so it may run on by itself.
        horizon = min(end, rooms.next_alarm - began, *arrivals, *wakes.values())
        horizon = max(horizon, self.now)
        if wake <= horizon:
            is_news = to == "news" and first.network.has_mail
            first.run(self.now if is_news else horizon, watch=to == "change")
            return True
        has_moved = horizon > self.now
        self.move_to(horizon)
        return has_moved

    def move_to(self, now):
        """For devices, which know how far they have run."""
        self._rooms.move_to(self._began + now)
