"""Turns the sheets of text art beside this file into the modules that the firmware draws from.

A sheet is bands of pictures with blank lines between them. A band's first line names its
pictures, and each later line holds one row of each, with `#` for a lit pixel and `.` for a dark
one. Lines that start with `;` are comments.
"""

from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

Picture = list[str]
_MONO_VLSB = 0

# Sheets whose pictures are asked for by name. Each is loaded only by the screens that use it.
SPRITE_SHEETS = ("home", "common", "clock", "cupcake", "fruitcup")


def read_sheet(name: str) -> dict[str, Picture]:
    lines = (Path(__file__).parent / f"{name}.txt").read_text("utf-8").splitlines()
    text = "\n".join(line for line in lines if not line.startswith("; "))
    pictures = {}
    for band in text.strip("\n").split("\n\n"):
        names, *rows = (line.split() for line in band.splitlines())
        for label, *picture in zip(names, *rows, strict=True):
            if len({len(row) for row in picture}) != 1:
                raise ValueError(f"{name}.txt: the rows of {label} differ in length")
            pictures[label] = picture
    return pictures


def pack(picture: Picture) -> bytes:
    """The panel's own layout: pages of eight rows, a byte a column, lowest bit on top."""
    return bytes(
        sum(1 << bit for bit, row in enumerate(picture[top : top + 8]) if row[x] == "#")
        for top in range(0, len(picture), 8)
        for x in range(len(picture[0]))
    )


def _font(sheet: str, gap: int) -> tuple[bytes, ...]:
    """Glyphs by character code, each with its gap. A glyph's name is itself, or its code."""
    glyphs = {
        ord(label) if len(label) == 1 else int(label, 16): pack([row + "." * gap for row in rows])
        for label, rows in read_sheet(sheet).items()
    }
    return tuple(glyphs.get(code, b"") for code in range(max(glyphs) + 1))


def _fonts() -> str:
    """The large font is one run of columns for each of its two pages, to spare the heap."""
    large = _font("large", 1)
    ends = accumulate(len(glyph) // 2 for glyph in large)
    return (
        f"SMALL: tuple[bytes, ...] = {_font('small', 1)!r}\n"
        f"LARGE_TOP = {b''.join(glyph[: len(glyph) // 2] for glyph in large)!r}\n"
        f"LARGE_BOTTOM = {b''.join(glyph[len(glyph) // 2 :] for glyph in large)!r}\n"
        f"LARGE_STARTS: tuple[int, ...] = {(0, *ends)!r}\n"
    )


def _sprites(sheet: str) -> str:
    """Pictures named `cup_0`, `cup_1` and so on become one tuple, `CUPS`."""
    values: dict[str, Any] = {}
    for label, rows in read_sheet(sheet).items():
        sprite = (pack(rows), len(rows[0]), len(rows), _MONO_VLSB)
        family, _, number = label.rpartition("_")
        if number.isdigit():
            name = f"{family.upper()}S"
            values[name] = (*values.get(name, ()), sprite)
        else:
            values[label.upper()] = sprite
    return "".join(f"{name} = {value!r}\n" for name, value in values.items())


@cache
def art_modules() -> dict[str, str]:
    """Python source by its path on the board."""
    return {"art_fonts.py": _fonts()} | {f"art_{s}.py": _sprites(s) for s in SPRITE_SHEETS}
