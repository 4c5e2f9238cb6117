"""Playwright's page and locators, but each act is followed to its end, and waiting is virtual."""

import json
import re
from contextlib import contextmanager
from functools import cached_property
from math import inf
from urllib.parse import urljoin

from playwright import sync_api
from playwright.sync_api import Error, Locator

HANDS_REST = 900  # ms; longer than any of the page's guards against a hand that goes on pressing
BEGIN = """(argument) => {{
    harness.outcome = undefined;
    (async () => ({})(argument))().then(
        (value) => (harness.outcome = {{ value }}),
        (error) => (harness.outcome = {{ error: error.stack }}),
    );
}}"""
# Where to press it, or why not.
AIM = """(found) => {
    if (found.length !== 1) return `${found.length} elements`;
    const [element] = found;
    if (element.matches(":disabled, [aria-disabled=true]")) return "disabled";
    if (!element.checkVisibility({ visibilityProperty: true })) return "hidden";
    for (const scroll of [false, true]) {
        if (scroll) element.scrollIntoView({ block: "center", behavior: "instant" });
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const hit = document.elementFromPoint(x, y);
        if (element.contains(hit) || hit?.closest("label")?.control === element) {
            const spot = { x: x - visualViewport.offsetLeft, y: y - visualViewport.offsetTop };
            return scroll ? harness.draw().then(() => spot) : spot;
        }
        if (scroll) return `covered by ${hit?.outerHTML.slice(0, 200)}`;
    }
}"""
HIDE = """hidden => {
    const state = { hidden, visibilityState: hidden ? "hidden" : "visible" };
    for (const [name, value] of Object.entries(state))
        Object.defineProperty(document, name, { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def _raw(value):
    return value.raw if isinstance(value, Wrapper) else value


class Wrapper:
    """Passes on whatever it does not define. After one of ACTS, the world comes to rest."""

    ACTS = ()

    def __init__(self, raw, device):
        self.raw, self.device = raw, device

    def __repr__(self):
        return repr(self.raw)

    def __getattr__(self, name):
        found = getattr(self.raw, name)
        if not callable(found):
            return self._wrap(found)

        def call(*arguments, **options):
            result = found(*map(_raw, arguments), **{k: _raw(v) for k, v in options.items()})
            if name in self.ACTS:
                self.device.settle()
            return self._wrap(result)

        return call

    def _wrap(self, value):
        if isinstance(value, list):
            return list(map(self._wrap, value))
        return Thing(value, self.device) if isinstance(value, Locator) else value

    def button(self, name):
        return self.get_by_role("button", name=name, exact=True)


class Thing(Wrapper):
    """A locator."""

    ACTS = ("fill", "focus", "hover", "dispatch_event", "select_option", "evaluate")

    @property
    def page(self):
        return self.device

    def spot(self):
        """Its centre, once it is there, enabled and not covered."""
        why = []

        def aim():
            why[:] = [self.raw.evaluate_all(AIM)]
            return isinstance(why[0], dict) and why[0]

        return self.device.world.until(aim, what=lambda: f"{self}: {why[0]}")

    def tap(self, *, at_once=False):
        self.device.touch(self, at_once=at_once)

    def click(self, *, at_once=False, **options):
        with self.device.pressing(at_once):
            self.device.raw.mouse.click(**self.spot(), **options)

    def press(self, key, *, at_once=False):
        with self.device.pressing(at_once):
            self.wait_for()
            self.raw.press(key)

    def wait_for(self, state="visible"):
        there = self.raw.count if state in ("attached", "detached") else self.raw.is_visible
        wanted = state in ("attached", "visible")
        self.device.world.until(lambda: bool(there()) == wanted, what=lambda: f"{self} {state}")


class Keyboard(Wrapper):
    ACTS = ("down", "up", "type")

    def press(self, key, *, at_once=False):
        with self.device.pressing(at_once):
            self.raw.press(key)


class Mouse(Wrapper):
    ACTS = ("click", "dblclick", "down", "up", "move", "wheel")


class Device(Wrapper):
    """A page."""

    ACTS = ("evaluate", "set_viewport_size", "emulate_media", "go_back", "go_forward")

    def __init__(self, page, world, network, has_touch):
        super().__init__(page, self)
        self.world, self.network, self.has_touch = world, network, has_touch
        self.keyboard, self.mouse = Keyboard(page.keyboard, self), Mouse(page.mouse, self)
        self.now, self.next_timer, self.is_drawn, self.has_had = world.now, inf, False, set()
        self._document, self._pressed_at = None, -inf

    # Going places

    def goto(self, url=""):
        """A whole address, or one like "#klassen"."""
        self._load(lambda: self.raw.goto(urljoin(self.world.url, url)))

    def reload(self):
        self._load(self.raw.reload)

    def close(self):
        self.world.devices.remove(self)
        self.network.forget_page()
        self.raw.close()
        self.world.advance()

    def hide(self, hidden=True):
        self.evaluate(HIDE, hidden)

    def go_offline(self, offline=True):
        """The line drops and no new one opens. The page's files can still be loaded."""
        self.network.is_down = offline
        if offline:
            self.network.cut()
        self.world.advance()

    # Hands

    def choose(self, *names):
        """Press these buttons one after another, by finger or mouse as the device has it."""
        for name in names:
            (self.button(name).tap if self.has_touch else self.button(name).click)()

    def key(self, *keys, at_once=False):
        for key in keys:
            self.keyboard.press(key, at_once=at_once)

    def touch(self, *targets, at_once=False):
        """A finger on each of these things or spots at the same moment, and off again."""
        with self.pressing(at_once):
            spots = [target.spot() if isinstance(target, Thing) else target for target in targets]
            self.fingers("touchStart", *({**spot, "id": n} for n, spot in enumerate(spots)))
            self.fingers("touchEnd")

    def fingers(self, kind, *points):
        """Chromium's Input.dispatchTouchEvent, for fingers that rest, slide or are cancelled."""
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
        self._pressed_at = self.world.now
        self.run(self.world.now)
        self.world.advance()

    @contextmanager
    def pressing(self, at_once=False):
        if not at_once and (wait := self._pressed_at + HANDS_REST - self.world.now) > 0:
            self.world.advance(wait)
        yield
        self._pressed_at = self.world.now
        self.settle()

    # The conversation with the table

    def last(self, kind):
        """The last message of this type that the page heard, or None."""
        return next((each for each in reversed(self.network.heard) if each["type"] == kind), None)

    def send(self, **command):
        """Say this to the table in the page's name."""
        self.network.send(command)
        self.world.advance()

    def show(self, kind="view", **changes):
        """Tell the page its last such message with these changes. The table is heard no more."""
        self.network.is_staged = True
        self.network.tell({**(self.last(kind) or {"type": kind}), **changes})
        self.world.advance(self.network.delay)

    # Time

    def wait_for_timeout(self, ms):
        self.world.advance(ms)

    def wait_for_function(self, expression, arg=None):
        check = self.raw.evaluate
        return self.world.until(lambda: check(expression, arg), what=lambda: expression)

    def await_result(self, function, argument=None):
        """`evaluate` for a function that waits for timers, frames or animations."""
        self.evaluate(BEGIN.format(function), argument)
        outcome = self.wait_for_function("harness.outcome")
        assert "error" not in outcome, outcome["error"]
        return outcome["value"]

    def settle(self):
        self.run(self.world.now, frame="always")
        self.world.advance()

    def run(self, to, *, watch=False, frame=False):
        order = {"from": self.world.now, "to": to, "watch": watch, "frame": frame}
        order |= {"known": self._document, "inbox": self.network.take_mail()}
        report = self._ask(order)
        if report["documentId"] != self._document:
            self._document = report["documentId"]
            self.network.forget_page()
        self.now, self.next_timer = report["now"], inf if report["next"] is None else report["next"]
        self.is_drawn = report["drawn"]
        happened = {"change": report["changed"], "news": order["inbox"]}
        self.has_had.update(name for name, has in happened.items() if has)
        self.world.move_to(self.now)
        self.network.post(report["outbox"])

    def _ask(self, order):
        """Not by `evaluate`, which the browser takes for a user's gesture."""
        call = {"expression": f"harness.run({json.dumps(order)})", "awaitPromise": True}
        while True:
            try:
                answer = self._devtools.send("Runtime.evaluate", call)
            except Error as error:
                if self.raw.is_closed() or not re.search("navigated|context", error.message):
                    raise
                self.raw.wait_for_load_state()  # the page has gone elsewhere by itself
            else:
                assert "exceptionDetails" not in answer, answer
                return json.loads(answer["result"]["value"])

    def _load(self, go):
        self.raw.add_init_script(
            f"window.worldTimeAtLoad = Math.max(window.worldTimeAtLoad ?? 0, {self.world.now})"
        )
        go()
        self.settle()

    @cached_property
    def _devtools(self):
        return self.raw.context.new_cdp_session(self.raw)


class Expectation:
    def __init__(self, target):
        self._target = target

    def __getattr__(self, name):
        check = getattr(sync_api.expect(self._target.raw), name)

        def patiently(*arguments, timeout=None, **options):
            failures = []

            def holds():
                try:
                    check(*arguments, **options, timeout=1)  # it always looks once
                except AssertionError as failure:
                    failures[:] = [failure]
                    return False
                return True

            self._target.device.world.until(holds, timeout, what=lambda: failures[0])

        return patiently


def expect(target):
    """Playwright's `expect`. For a device's things it lets virtual time pass until it holds."""
    return Expectation(target) if isinstance(target, Wrapper) else sync_api.expect(target)
