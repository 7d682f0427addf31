"""Packs JSON values into a compact binary form, in which a game is a third of its size as JSON.

Each value starts with a tag byte, and no packed value is a prefix of another. So a row of a table
can be matched by its first bytes without being unpacked. docs/file-formats.md lists the tags.

Neither `pack` nor `unpack` recurses, because the C stack is small and the keys' interrupt handlers
need room on it too.
"""

import json
from binascii import hexlify, unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each of these values packs into one byte. Their order is part of the save format.
_WORDS: "tuple[Any, ...]" = (
    None, False, True, "", "head", "totals", "person", "team", "tonight",
    "cupcake", "fruitcup", "turns", "tally", "box", "dealt", "frog", "sloth", "tiger", "mixed",
    "played", "won", "earned", "best", "most", "names", "mended", "paused", "added", "taken",
    "rungs", "junior", "practice", "untimed", "skipped", "cards", "beyond", "rounds",
    "last", "floor", "counted", "evening", "reopened", "pages", "gone", "stale", "corrected",
    "group",
)  # fmt: skip

# Each packed value starts with a tag byte. A tag below _WORD is itself the value, a small number.
# Tags from _WORD on stand for the entries of _WORDS. From _JSON on, the high four bits give the
# type, and the low four bits give the number of bytes or items that follow.
_WORD = 0x40
_JSON = 0x70  # Bytes of JSON follow. They hold a fraction, a huge number or a large dict.
_TEXT = 0x80  # Bytes of UTF-8 follow.
_DIGITS = 0x90  # A string of digits, "/" and "+" follows, with two characters in each byte.
_POSITIVE = 0xA0  # The bytes of a number follow, with the most significant first.
_NEGATIVE = 0xB0
_STEPS = 0xC0  # A rising list of numbers follows, as the 16-bit differences between them.
_LIST = 0xD0  # The items of a list follow.
_DICT = 0xE0  # Pairs of a name and a value follow.
_PATH = 0xF0  # A string follows, as the parts between its slashes.

_WORD_TAGS = {word: _WORD + index for index, word in enumerate(_WORDS)}
# A dict with more pairs than this, such as a game's totals, is packed as JSON text, which
# MicroPython reads ten times faster.
_MOST_PAIRS = 12
_LARGEST = 0xFFFFFFFF
_LONG = 15  # If a tag's four size bits have this value, the real size follows in two bytes.
# A difference too large for 16 bits is split into steps of this size, and then the remainder.
_LONG_STEP = 0xFFFF


def pack(*values: "Any") -> bytes:
    out = bytearray()
    waiting = list(reversed(values))
    while waiting:
        value = waiting.pop()
        kind = type(value)
        if kind is int and 0 <= value < _WORD:
            out.append(value)
        elif kind is int and -_LARGEST <= value <= _LARGEST:
            _put_number(out, value)
        elif (kind is str or kind is bool or value is None) and value in _WORD_TAGS:
            out.append(_WORD_TAGS[value])
        elif kind is str:
            _put_string(out, value, waiting)
        elif kind is dict and len(value) <= _MOST_PAIRS:
            _put_tag(out, _DICT, len(value))
            for name in sorted(value, reverse=True):
                waiting.append(value[name])
                waiting.append(name)
        elif kind is not list and kind is not tuple:
            _put_bytes(out, _JSON, json.dumps(value, separators=(",", ":")).encode())
        elif _is_rising(value):
            _put_steps(out, value)
        else:
            _put_tag(out, _LIST, len(value))
            waiting.extend(reversed(value))
    return bytes(out)


def unpack(data: bytes) -> "list[Any]":
    """Returns the values that were given to `pack`."""
    items: list[Any] = []
    kind, wanted = _LIST, -1
    outer = []  # This stack has (items, kind, wanted) for each container that is not yet full.
    at = 0
    while at < len(data):
        tag = data[at]
        at += 1
        if tag < _JSON:
            items.append(tag if tag < _WORD else _WORDS[tag - _WORD])
        else:
            size = tag & _LONG
            tag -= size
            if size == _LONG:
                size = data[at] << 8 | data[at + 1]
                at += 2
            if tag < _LIST:
                end = at + (2 * size if tag == _STEPS else size)
                items.append(_from_bytes(tag, data[at:end]))
                at = end
            else:
                outer.append((items, kind, wanted))
                items, kind, wanted = [], tag, 2 * size if tag == _DICT else size
        while len(items) == wanted:
            full = items if kind == _LIST else _from_items(kind, items)
            items, kind, wanted = outer.pop()
            items.append(full)
    return items


def _put_tag(out: bytearray, tag: int, size: int) -> None:
    if size < _LONG:
        out.append(tag | size)
    else:
        out.append(tag | _LONG)
        out.extend(size.to_bytes(2, "big"))


def _put_bytes(out: bytearray, tag: int, data: bytes) -> None:
    _put_tag(out, tag, len(data))
    out.extend(data)


def _put_number(out: bytearray, number: int) -> None:
    _put_bytes(
        out, _NEGATIVE if number < 0 else _POSITIVE, abs(number).to_bytes(4, "big").lstrip(b"\0")
    )


def _put_string(out: bytearray, text: str, waiting: "list[Any]") -> None:
    """Packs a string. If it has slashes, its parts go on `waiting` to be packed next."""
    if not text.strip("0123456789/+"):
        digits = text.encode().replace(b"/", b"a").replace(b"+", b"b")
        _put_bytes(out, _DIGITS, unhexlify(digits + b"f" * (len(digits) & 1)))
    elif "/" in text:
        parts = text.split("/")
        _put_tag(out, _PATH, len(parts))
        waiting.extend(reversed(parts))
    else:
        _put_bytes(out, _TEXT, text.encode())


def _is_rising(items: "Any") -> bool:
    """Returns whether a list is best packed as the 16-bit differences between its items.

    That is so if the items are integers in rising order (repeats are allowed), and are large enough
    that storing the differences saves room.
    """
    last = 0
    for item in items:
        if type(item) is not int or item < last:
            return False
        last = item
    return 0 < last // _LONG_STEP < len(items) // 2


def _put_steps(out: bytearray, numbers: "Any") -> None:
    steps: list[int] = []
    last = 0
    for number in numbers:
        steps += [_LONG_STEP] * ((number - last) // _LONG_STEP) + [(number - last) % _LONG_STEP]
        last = number
    _put_tag(out, _STEPS, len(steps))
    for step in steps:
        out.append(step >> 8)
        out.append(step & 0xFF)


def _from_bytes(tag: int, data: bytes) -> "Any":
    if tag == _POSITIVE:
        return int.from_bytes(data, "big")
    if tag == _NEGATIVE:
        return -int.from_bytes(data, "big")
    if tag == _DIGITS:
        return hexlify(data).rstrip(b"f").replace(b"a", b"/").replace(b"b", b"+").decode()
    if tag != _STEPS:
        return data.decode() if tag == _TEXT else json.loads(data)
    numbers, number = [], 0
    for at in range(0, len(data), 2):
        step = data[at] << 8 | data[at + 1]
        number += step
        if step != _LONG_STEP:
            numbers.append(number)
    return numbers


def _from_items(tag: int, items: "list[Any]") -> "Any":
    if tag == _PATH:
        return "/".join(items)
    return {items[at]: items[at + 1] for at in range(0, len(items), 2)}
