"""What a device is sent. Codes only: the sentences are in the locale files."""

from dataclasses import dataclass
from typing import Any, Literal

from bamsematch.protocol.setup import Millis, SeatPlan, Settings
from bamsematch.rules.cards import Motif, Move, Reaction
from bamsematch.rules.game import Payment

RefusalCode = Literal[
    "malformed",
    "not_host",
    "not_your_seat",
    "not_your_turn",
    "not_now",
    "bad_time",
    "bad_seats",
    "animal_taken",
    "too_fast",
    "storage",  # the server cannot save; play goes on
]
GoodbyeCode = Literal[
    "old_version",
    "wrong_code",
    "expired",
    "locked",
    "full",
    "too_many_guesses",
    "server_full",
    "no_hello",
    "too_fast",
    "removed",
    "replaced",  # the same token was used on another socket
]
Phase = Literal["hold", "waiting", "open", "over"]
PauseReason = Literal["asked", "idle", "missing"]
CallStage = Literal["waiting", "false", "called", "signal"]
Outcome = Literal[
    "won",
    "tie",
    "missed",  # a match that nobody got right
    "unheard",  # a device that could have won went silent
    "no_match",
    "marked",  # a judging group has marked mistakes, and no more
    "undecided",  # a judging group cannot agree
    "shown",  # a movement break shows the right move
]


@dataclass(frozen=True, slots=True)
class Welcome:
    device: int
    token: str
    type: Literal["welcome"] = "welcome"


@dataclass(frozen=True, slots=True)
class Pong:
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    qr: tuple[str, ...]  # rows of "0" and "1", without the quiet border


@dataclass(frozen=True, slots=True)
class Invitation:
    """Sent to every device of a room with a code. Without links, no other device can reach it."""

    code: str
    links: tuple[Link, ...]  # the likeliest first
    type: Literal["invitation"] = "invitation"


@dataclass(frozen=True, slots=True)
class Refused:
    code: RefusalCode
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Goodbye:
    """The last message before the socket is closed."""

    code: GoodbyeCode
    type: Literal["goodbye"] = "goodbye"


@dataclass(frozen=True, slots=True)
class Seat:
    plan: SeatPlan
    device: int | None  # None for a bot
    stand_in: bool = False


@dataclass(frozen=True, slots=True)
class Device:
    id: int
    present: bool


@dataclass(frozen=True, slots=True)
class Seating:
    seats: tuple[Seat, ...]
    devices: tuple[Device, ...]
    host: int | None
    locked: bool
    game: int  # counts the deals at this table
    settings: Settings | None  # None while seats are being chosen
    type: Literal["seating"] = "seating"


@dataclass(frozen=True, slots=True)
class Timed:
    seat: int
    reaction: Reaction
    ms: int | None  # raw time; None before the calm variant's signal
    head_start: int


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    cards: tuple[Motif, ...]  # the last two, the newest last
    right: Move | None
    first: int | None
    tied: tuple[int, ...]  # on a butterfly, all who sat still
    mistakes: tuple[int, ...]
    presses: tuple[Timed, ...]
    payments: tuple[Payment, ...]
    pile: int  # cards in the middle before it was settled
    redeal: bool


@dataclass(frozen=True, slots=True)
class Judging:
    claim: int | None  # a seat that was named on a card that is no match
    looking: bool
    can_undo: bool
    undone: bool  # this view comes from an undo


# Not frozen: there are several for each flip, and a frozen one takes nine times as long to make.
@dataclass(slots=True)
class View:
    """All that anyone may know of a game in progress."""

    flip: int
    phase: Phase
    counts: tuple[int, ...]
    middle: int
    cards: tuple[Motif, ...]  # the top two, the top one last
    flipper: int | None
    turn: int | None
    sitting_out: tuple[int, ...]
    verdict: Verdict | None
    paused: PauseReason | None
    ms_left: int | None
    call: CallStage | None = None
    judging: Judging | None = None
    type: Literal["view"] = "view"


@dataclass(frozen=True, slots=True)
class Ask:
    """Send a `Report` once the device's own clock for this flip has passed `ms`."""

    flip: int
    ms: Millis
    type: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class Late:
    """A right reaction after the verdict. It changes nothing, but shows the gap."""

    flip: int
    press: Timed
    type: Literal["late"] = "late"


@dataclass(frozen=True, slots=True)
class Feats:
    piles: int
    stills: int
    fastest: int | None


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    feats: tuple[Feats, ...]
    practice_ms: int | None
    record: dict[str, Any]
    type: Literal["result"] = "result"


Message = Welcome | Pong | Invitation | Refused | Goodbye | Seating | View | Ask | Late | Result
Outgoing = tuple[int | None, Message]  # to one device, or with None to all


class Refusal(Exception):
    """A device asked for something that it may not have. The table is unchanged."""

    def __init__(self, code: RefusalCode) -> None:
        super().__init__(code)
        self.code: RefusalCode = code


class TurnedAway(Exception):
    """A device may not come in, or stay."""

    def __init__(self, code: GoodbyeCode) -> None:
        super().__init__(code)
        self.code: GoodbyeCode = code
