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
_encode = msgspec.json.Encoder().encode


def decode(text: bytes) -> Command | None:
    """None for anything but exactly one command."""
    try:
        command: Command = _READERS[_read_tag(text).type](text)
    except (msgspec.DecodeError, KeyError, RecursionError, UnicodeDecodeError):
        return None
    return command


def frame(message: Message) -> bytes:
    return framed(_encode(message))
