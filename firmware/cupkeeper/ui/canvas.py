"""Drawing on the 128x64 panel. A sprite is what `framebuf` blits: (data, width, height, format)."""

import framebuf
from art_fonts import LARGE_BOTTOM, LARGE_STARTS, LARGE_TOP, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Sprite = tuple[bytes, int, int, int]

WIDTH = 128
MIDDLE = 64

# Signs in the small font.
LEFT = "\x01"
RIGHT = "\x02"
OK = "\x03"
BACK = "\x04"
TICK = "\x05"
CROSS = "\x06"
CROWN = "\x07"

_BLANK = bytes(1024)
_DOTS = b"\x40\x00" * 64  # the rule in row 54. Only hints go below it
_SWAPPED = (b"\x01\x00", 2, 1, framebuf.MONO_VLSB)  # a palette that turns lit to dark
# Lines of text that stay set, ready for the next frame: a full screen of each size.
_SMALL_REMEMBERED = 23
_LARGE_REMEMBERED = 7


class Canvas:
    """Text takes `x` as its left edge, or with `align` 1 its middle, or with 2 its right edge."""

    def __init__(self, buffer: bytearray) -> None:
        self.warning = ""  # takes over part of the hint line on every screen
        self._buffer = buffer
        self._frame = framebuf.FrameBuffer(buffer, WIDTH, 64, framebuf.MONO_VLSB)
        self._blit: Any = self._frame.blit  # the stubs do not know that it takes tuples
        self._small: dict[str, Sprite] = {}
        self._large: dict[str, Sprite] = {}
        self._hinted: tuple[str, ...] = ()
        self._band_key: object = None
        self._hint_page = self._band = bytearray()

    def clear(self) -> None:
        self._buffer[:] = _BLANK
        self._buffer[768:896] = _DOTS

    def sprite(self, sprite: "Sprite", x: int, y: int) -> None:
        data, width, height, _ = sprite
        if (y | height) & 7 or x < 0 or x + width > WIDTH or y < 0 or y + height > 64:
            self._blit(sprite, x, y, 0)
        else:  # whole pages can be copied, which is ten times quicker than a blit
            at = (y << 4) + x
            for start in range(0, len(data), width):
                self._buffer[at : at + width] = data[start : start + width]
                at += WIDTH

    def text(self, text: str, x: int, y: int, align: int = 0) -> int:
        """Draws in the small font, and returns the width."""
        sprite = self._small.get(text) or self._set_small(text)
        self.sprite(sprite, x - (sprite[1] * align >> 1), y)
        return sprite[1]

    def large(self, text: str, x: int, y: int, align: int = 0) -> int:
        sprite = self._large.get(text) or self._set_large(text)
        self.sprite(sprite, x - (sprite[1] * align >> 1), y)
        return sprite[1]

    def lines(self, text: str, x: int, y: int, align: int = 0) -> None:
        for line in text.split("\n"):
            self.text(line, x, y, align)
            y += 10

    def button(self, text: str, x: int, y: int, chosen: bool, align: int = 0) -> None:
        """A label ten rows high, with a margin of three. The cursor turns it dark on light."""
        sprite = self._small.get(text) or self._set_small(text)
        width = sprite[1] + 6
        x -= width * align >> 1
        if chosen:
            self.fill(x + 1, y, width - 2, 10)
            self._frame.vline(x, y + 1, 8, 1)
            self._frame.vline(x + width - 1, y + 1, 8, 1)
            self._blit(sprite, x + 3, y + 1, -1, _SWAPPED)
        else:
            self.sprite(sprite, x + 3, y + 1)

    def title(self, text: str) -> None:
        side = (WIDTH - self.text(text, MIDDLE, 0, 1)) // 2 - 4
        if side > 2:
            self.fill(0, 3, side, 1)
            self.fill(WIDTH - side, 3, side, 1)

    def hints(self, move: str = "", ok: str = "", back: str = "") -> None:
        """The bottom line, which says what the keys do. Each key keeps its place."""
        wanted = (move, ok, back, self.warning)
        if wanted == self._hinted:
            self._buffer[896:] = self._hint_page
            return
        first = self.warning or (move and LEFT + RIGHT + " " + move)
        second = ok and OK + " " + ok
        third = back and BACK + " " + back
        if self.warning or not (first and third):
            parts = [part for part in (first, second, third) if part][:2]
            if len(parts) == 2:
                self.text(parts[1], WIDTH, 56, 2)
            self.text(parts[0], 0 if len(parts) == 2 else MIDDLE, 56, 2 - len(parts))
        else:
            x = max(44, self.text(first, 0, 56) + 6)
            if second:
                self.text(second, x, 56)
            self.text(third, WIDTH, 56, 2)
        self._hinted = wanted
        self._hint_page = self._buffer[896:]

    def middle_band(self, key: object, draw: "Callable[[Canvas], None]") -> None:
        """Rows 16 to 55, drawn only when `key` changes: a copy is quicker than a dozen blits."""
        if key == self._band_key:
            self._buffer[256:896] = self._band
        else:
            draw(self)
            self._band_key = key
            self._band = self._buffer[256:896]

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        self._frame.fill_rect(x, y, width, height, 1)

    def _set_small(self, text: str) -> "Sprite":
        data = b"".join([SMALL[code] for code in text.encode()])[:-1]
        sprite = (data or b"\0", len(data) or 1, 8, framebuf.MONO_VLSB)
        return _remember(self._small, _SMALL_REMEMBERED, text, sprite)

    def _set_large(self, text: str) -> "Sprite":
        spans = [(LARGE_STARTS[code], LARGE_STARTS[code + 1]) for code in text.encode()]
        top = b"".join([LARGE_TOP[start:end] for start, end in spans])[:-2]
        bottom = b"".join([LARGE_BOTTOM[start:end] for start, end in spans])[:-2]
        sprite = (top + bottom, len(top), 16, framebuf.MONO_VLSB)
        return _remember(self._large, _LARGE_REMEMBERED, text, sprite)


def _remember(sprites: "dict[str, Sprite]", most: int, text: str, sprite: "Sprite") -> "Sprite":
    if len(sprites) >= most:
        sprites.clear()
    sprites[text] = sprite
    return sprite


def clock_text(seconds: int) -> str:
    return "%d:%02d" % (seconds // 60, seconds % 60)


def countdown_text(ms: int) -> str:
    """Rounded up, so that it reads 0:00 only when no time is left."""
    return clock_text((ms + 999) // 1000)


def counted(number: int, thing: str) -> str:
    return "%d %s%s" % (number, thing, "" if number == 1 else "s")
