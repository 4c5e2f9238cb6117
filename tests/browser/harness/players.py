"""Flawless players, to get a game to the moment that a test is about."""

from bamsematch.rules.cards import RIGHT_MOVE

LONGEST_GAME = 30 * 60_000  # ms
FLIP_AFTER = 300  # ms


def play_on(world, until=None, *, reactions=(600, 700, 800, 900, 1000, 1100)):
    """Play the game that is dealt until `until()` holds, or else to its result.

    Each seat flips in turn and reacts rightly after its own ms. A judge gives each match to the
    quickest seat. They speak to the table in the pages' names, so no control is pressed.
    """
    until = until or (lambda: any(_has_result(device) for device in world.devices))
    end, meant, plans = world.now + LONGEST_GAME, set(), []
    while not until():
        assert world.now < end, "The game never got there"
        for device in world.devices:
            for after, command in _intents(device, reactions):
                if (key := (device, *command.items())) not in meant:
                    meant.add(key)
                    plans.append((world.now + after, device, command))
        # A hand that is under way lands also when another has won.
        for when, device, command in plans:
            if when <= world.now:
                device.network.send(command)
        plans = [plan for plan in plans if plan[0] > world.now]
        wait = min((when - world.now for when, *_ in plans), default=1000)
        world.advance(wait, to="news", draw=False)
    world.advance()


def _has_result(device):
    kinds = (message["type"] for message in reversed(device.network.heard))
    return next((kind for kind in kinds if kind in ("view", "result")), None) == "result"


def _intents(device, reactions):
    """What this device's people mean to say about the present view, each after so many ms."""
    view, seating = device.last("view"), device.last("seating")
    if view is None or view["paused"]:
        return
    flip, cards, judging = view["flip"], view["cards"], view["judging"]
    here, seats = device.last("welcome")["device"], range(len(view["counts"]))
    held = [each["device"] == here and not each["stand_in"] for each in seating["seats"]]
    own = [seat for seat in seats if held[seat]]
    is_match = view["phase"] == "open" and len(cards) == 2 and cards[0] == cards[1]
    if judging and is_match:
        first = min(seats, key=reactions.__getitem__)
        yield reactions[first], {"type": "award", "flip": flip, "seat": first}
    elif view["turn"] in own and (judging["can_flip"] if judging else view["phase"] == "waiting"):
        yield FLIP_AFTER, {"type": "flip", "flip": flip, "seat": view["turn"]}
    elif is_match and RIGHT_MOVE[cards[0]] != "still":
        for seat in own:
            press = {"type": "press", "reaction": RIGHT_MOVE[cards[0]], "ms": reactions[seat]}
            press |= {"flip": flip, "seat": seat, "after_signal": view["call"] == "signal"}
            if view["call"] in (None, "signal"):
                yield reactions[seat], press
            elif seat == view["flipper"]:
                yield FLIP_AFTER, {"type": "call", "flip": flip, "seat": seat}
