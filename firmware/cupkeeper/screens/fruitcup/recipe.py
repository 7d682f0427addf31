"""Draws a dealt card. The panel has one colour, so red, green and yellow are always spelled out."""

from cupkeeper.ui.canvas import CROSS, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.screens.dialogs import Page
    from cupkeeper.ui.canvas import Canvas

_COLOURS = ("Red", "Green", "Yellow")
_SHAPES = ("\x0e", "\x0f", "\x10")
_SUGAR = 9
_GROUPS = {
    "red": _COLOURS[0],
    "green": _COLOURS[1],
    "yellow": _COLOURS[2],
    "semicircle": _SHAPES[0],
    "cube": _SHAPES[1],
    "slice": _SHAPES[2],
    "total": "in all",
}
_SIGNS = {"equal": "=", "fewer": "<", "more": ">"}

SYMBOL_PAGES: "tuple[Page, ...]" = (
    ("Dealt: shapes", "%s semicircle\n%s cube   %s slice\nThe sugar is a cube\nwith no colour." % _SHAPES),
    ("Dealt: pieces", "%s Red %s: keep it\n%s Red %s: take it out\n2 Red: two red pieces\n3 %s: three cubes" % (TICK, _SHAPES[1], CROSS, _SHAPES[2], _SHAPES[1])),
    ("Dealt: comparing", "Red=Green: as many of each\nRed<Green: fewer red\nRed>Green: more red\n%s=%s: as many of each" % _SHAPES[1:]),
)  # fmt: skip


def clue_text(clue: "Any") -> str:
    kind, subject, number = clue
    if kind == "count":
        return "%d %s" % (number, _GROUPS[subject])
    if kind in _SIGNS:
        return _SIGNS[kind].join([_GROUPS[group] for group in subject])
    piece = "Sugar" if subject == _SUGAR else _COLOURS[subject // 3] + " " + _SHAPES[subject % 3]
    return (TICK if kind == "has" else CROSS) + " " + piece


def draw_clues(canvas: "Canvas", clues: "list[Any]", top: int) -> None:
    """Two columns of four. A clue about all three colours takes the bottom row to itself."""
    narrow = []
    rows = 4
    for clue in clues:
        if clue[0] == "equal" and len(clue[1]) == 3 and _GROUPS[clue[1][0]] in _COLOURS:
            rows = 3
            canvas.text(clue_text(clue), 0, top + 30)
        else:
            narrow.append(clue_text(clue))
    for n, text in enumerate(narrow):
        canvas.text(text, 66 * (n // rows), top + 10 * (n % rows))


def draw_salad(canvas: "Canvas", salad: int, x: int, top: int) -> None:
    """A row for each colour and a column for each shape. It is 62 wide."""
    for row, name in enumerate(_COLOURS + ("Sugar",)):
        y = top + 10 * row
        canvas.text(name, x, y)
        pieces = salad >> 3 * row & 7 if row < 3 else (salad >> _SUGAR) << 1
        for shape, middle in enumerate((37, 48, 57)):
            if pieces >> shape & 1:
                canvas.text(_SHAPES[shape], x + middle, y, 1)
            elif row < 3 or shape == 1:
                canvas.fill(x + middle, y + 3, 1, 1)
