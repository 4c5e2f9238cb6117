"""Playing the page by role and Danish name, with a real mouse, in either engine."""

import time

PATIENCE = 90  # s
WATCH = """window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));"""
# What is on show with this role and name, perhaps inside a seat.
FIND = """const [role, name, seat] = arguments;
    const tags = { button: "button,", heading: "h1, h2," }[role] ?? "";
    const within = seat ? `[role=group][aria-label^="${seat},"]` : "body";
    const found = [...document.querySelectorAll(`${within} :is(${tags} [role=${role}])`)].filter(
        (element) => element.getClientRects().length &&
            !element.closest("[data-waiting], :disabled, [aria-disabled=true]") &&
            new RegExp(name).test(
                (element.getAttribute("aria-label") ?? element.textContent).trim()));
"""
# Where a pointer would hit it.
AIM = """for (const element of found) {
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2].map(Math.round);
        if (element.contains(document.elementFromPoint(...spot))) return spot;
    }
    return null;"""


class Device:
    def __init__(self, browser, url):
        self.browser = browser
        self._url = url
        self._visit()

    def _visit(self):
        self.browser.go(self._url)
        self.browser.run(WATCH)

    def come_back(self):
        """Not the driver's reload, which in Firefox goes round the service worker."""
        assert not self.problems()
        self.browser.go("about:blank")
        self._visit()

    def problems(self):
        return self.browser.run("return window.problems")

    def words(self):
        return self.browser.run("return document.body.innerText")

    def has(self, role, name, seat=None):
        """`name` is a pattern."""
        return self.browser.run(f"{FIND} return found.length > 0", role, name, seat)

    def try_to_press(self, name, seat=None):
        spot = self.browser.run(FIND + AIM, "button", f"^{name}$", seat)
        if spot:
            self.browser.click(*spot)
        return bool(spot)

    def press(self, name, seat=None):
        self.until(lambda: self.try_to_press(name, seat), f"the button {name}")

    def expect(self, role, name):
        self.until(lambda: self.has(role, name), f"the {role} {name}")

    def expect_words(self, words):
        self.until(lambda: words in self.words(), words)

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"Waited for {what}, and saw:\n{self.words()}"
            time.sleep(0.15)
        return found
