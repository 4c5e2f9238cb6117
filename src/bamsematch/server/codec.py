"""A socket's text to a checked command, and a message to a frame."""

from typing import get_args

import msgspec

from bamsematch.protocol.commands import Command
from bamsematch.protocol.messages import Message
from bamsematch.server.frames import framed


class _Tagged(msgspec.Struct):
    type: str


# msgspec takes no union of dataclasses, so the tag is read first.
_read_tag = msgspec.json.Decoder(_Tagged).decode
_READERS = {kind.type: msgspec.json.Decoder(kind).decode for kind in get_args(Command)}
# The page puts the tag first, which saves that pass. A reader still checks the tag itself.
_BY_OPENING = {f'{{"type":"{tag}"'.encode(): read for tag, read in _READERS.items()}
_encode = msgspec.json.Encoder().encode


def decode(text: bytes) -> Command | None:
    """None for anything but exactly one command."""
    try:
        read = _BY_OPENING.get(text.partition(b",")[0]) or _READERS[_read_tag(text).type]
        command: Command = read(text)
    except (msgspec.DecodeError, KeyError, RecursionError, UnicodeDecodeError):
        return None
    return command


def frame(message: Message) -> bytes:
    return framed(_encode(message))
