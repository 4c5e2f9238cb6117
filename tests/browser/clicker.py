"""A presenter's clicker: forward does the usual thing, and back steps through the controls."""

FORWARD, BACK = "PageDown", "PageUp"
MOST_STEPS = 30
IS_MARKED = "found => found.some((element) => element.hasAttribute('data-marked'))"


def step_to(page, name, back=BACK):
    """Returns how many presses it took."""
    control = page.button(name)
    control.first.wait_for()
    for steps in range(1, MOST_STEPS):
        page.key(back, at_once=True)
        if control.evaluate_all(IS_MARKED):
            return steps
    raise AssertionError(f"The clicker cannot reach {name}")


def pick(page, name, keys=(FORWARD, BACK)):
    steps = step_to(page, name, keys[1])
    page.key(keys[0])
    return steps


def double_press(page, key=FORWARD):
    page.key(key)
    page.wait_for_timeout(120)
    page.key(key, at_once=True)
