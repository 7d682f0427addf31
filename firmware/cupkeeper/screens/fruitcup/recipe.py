"""Draws a dealt card. The panel has one colour, so red, green and yellow are always spelled out."""

from cupkeeper.ui.canvas import CROSS, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.ui.canvas import Canvas

_COLOURS = ("Red", "Green", "Yellow")
SHAPES = ("\x0e", "\x0f", "\x10")
_SUGAR = 9  # as in rules/salad.py, which a game with cards from the box does not load
_GROUPS = {
    "red": _COLOURS[0],
    "green": _COLOURS[1],
    "yellow": _COLOURS[2],
    "semicircle": SHAPES[0],
    "cube": SHAPES[1],
    "slice": SHAPES[2],
    "total": "in all",
}
_SIGNS = {"equal": "=", "fewer": "<", "more": ">"}


def clue_text(clue: "Any") -> str:
    kind, subject, number = clue
    if kind == "count":
        return "%d %s" % (number, _GROUPS[subject])
    if kind in _SIGNS:
        return _SIGNS[kind].join([_GROUPS[group] for group in subject])
    piece = "Sugar" if subject == _SUGAR else _COLOURS[subject // 3] + " " + SHAPES[subject % 3]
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
    """A row for each colour and a column for each shape. It is 59 wide."""
    for row, name in enumerate(_COLOURS + ("Sugar",)):
        y = top + 10 * row
        canvas.text(name, x, y)
        pieces = salad >> 3 * row & 7 if row < 3 else (salad >> _SUGAR) << 1
        for shape, middle in enumerate((35, 45, 54)):
            if pieces >> shape & 1:
                canvas.text(SHAPES[shape], x + middle, y, 1)
            elif row < 3 or shape == 1:
                canvas.fill(x + middle, y + 3, 1, 1)
