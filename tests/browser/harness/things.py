"""Playwright's locators and `expect`, but waiting lets virtual time pass."""

from playwright import sync_api
from playwright.sync_api import Locator

# Where to press it, or why not.
AIM = """(found) => {
    if (found.length !== 1) return `${found.length} elements`;
    const [element] = found;
    if (element.matches(":disabled, [aria-disabled=true]")) return "disabled";
    if (!element.checkVisibility({ visibilityProperty: true })) return "hidden";
    for (const scroll of [false, true]) {
        if (scroll) element.scrollIntoView({ block: "center", behavior: "instant" });
        const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const hit = document.elementFromPoint(x, y);
        if (element.contains(hit) || hit?.closest("label")?.control === element) {
            const spot = { x: x - visualViewport.offsetLeft, y: y - visualViewport.offsetTop };
            return scroll ? harness.draw().then(() => spot) : spot;
        }
        if (scroll) return `covered by ${hit?.outerHTML.slice(0, 200)}`;
    }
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
