"""Shows a recipe card that the box has made up, in pictures and in lights.

The panel is monochrome, so each fruit colour has a pattern and a symbol. Red is solid with a heart,
green is striped with a leaf, and yellow is hollow with a sun.
"""

from art_fruitcup_recipe import SYMBOLS
from micropython import const

from cupkeeper import N_
from cupkeeper.ui.canvas import CROSS, FLUSH_RIGHT, MEDIUM, TICK, WIDTH
from cupkeeper.ui.lights import GREEN, RED
from cupkeeper.ui.text import _, labelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.rules.recipes import Recipe
    from cupkeeper.rules.salad import Clue
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights

    # A phrase is a row of symbols (as numbers) and text (such as "2" or "<"), drawn side by side.
    Phrase = list[int | str]

# Symbols 0 to 8 are the fruit pieces, numbered as in the rules. The sugar, the three colours and
# the three shapes follow.
SUGAR = const(9)
FIRST_COLOUR = const(10)
FIRST_SHAPE = const(13)
_GROUPS = ("red", "green", "yellow", "semicircle", "cube", "slice", "total")
_NAMES = (
    N_("Sugar"),
    N_("Red"),
    N_("Green"),
    N_("Yellow"),
    # Note: A shape of a piece of fruit.
    N_("semicircle"),
    N_("cube"),
    N_("slice"),
    # Note: The bowl that follows a number on a card: "6 in all". Read aloud only.
    N_("in all"),
)
_SIGNS = {"has": TICK, "lacks": CROSS, "equal": "=", "fewer": "<", "more": ">"}

_ROW_PITCH = const(13)
_ROWS = const(3)
_SYMBOL_PITCH = const(17)
_BETWEEN_CLUES = const(7)

_COLOURS = (RED, GREEN, 0xFFC000)
# For colour-blind players, the LEDs show red, green and yellow as these colours, which are easier
# to tell apart: a dark red, a blue-green and a light yellow.
_SAFE_COLOURS = (0x701000, 0x00A0C0, 0xFFE000)


class Card:
    """A dealt recipe card, which can draw itself and its solution.

    Its layout is worked out once, so that the screen is redrawn quickly when a player finishes.
    """

    def __init__(self, recipe: "Recipe", level: str) -> None:
        # The card does not keep `recipe`, whose class would keep all the dealer's code in memory.
        self.solution = recipe.solution
        self._level = level
        self._pieces = [piece for piece in range(SUGAR + 1) if recipe.solution >> piece & 1]
        if level == "frog":
            self._placed = _lay_out_salad(self._pieces)
        elif level == "sloth":
            self._placed = _lay_out_counts(recipe.clues)
        else:
            self._placed = _lay_out_clues(recipe.clues)
        self._colours_in_salad = _colours_of(self._pieces)
        shown = [part for phrase, _x, _row in self._placed for part in phrase]
        self._colours_shown = _colours_of(shown) if level == "tiger" else self._colours_in_salad

    def draw(self, canvas: "Canvas") -> None:
        """Draws the card as it is seen during the race, in the screen's top 38 pixel rows."""
        if self._level == "frog":
            # Note: Beside the pieces that stay in the cup. Two small lines of up to 8 letters.
            canvas.wrapped(_("Keep these"), WIDTH, 0, 42, FLUSH_RIGHT, leading=9)
        for phrase, x, row in self._placed:
            if x:
                canvas.fill(x - 4, _ROW_PITCH * row, 1, _ROW_PITCH - 1)
            draw_phrase(canvas, phrase, x, _ROW_PITCH * row)

    def draw_solution(self, canvas: "Canvas", y: int) -> None:
        pitch = min(_SYMBOL_PITCH + 2, WIDTH // len(self._pieces))
        x = (WIDTH - pitch * (len(self._pieces) - 1) - SYMBOLS[0].width) // 2
        for n, piece in enumerate(self._pieces):
            draw_symbol(canvas, piece, x + pitch * n, y)

    def add_lights(self, lights: "Lights", is_solved: bool, is_alone: bool) -> None:
        """Adds the card's fruit colours to the LEDs, which already show the players' colours.

        Until `is_solved`, only the colours that the card shows are lit, so the LEDs do not reveal
        the solution. On a ring of LEDs, the fruit colours take the second half, or the whole ring
        if `is_alone`. On a keypad with an LED under each key, they take the bottom row.
        """
        colours, line = self._colours_in_salad if is_solved else self._colours_shown, lights.frame
        lit = [_light_of(lights, n) if n in colours else 0 for n in range(3)]
        if lights.under_keys:
            lights.frame = line[:9] + lit
            return
        lights.shares(lit)
        if not is_alone:
            both = line + lights.frame
            lights.frame = [both[n] for n in range(0, len(both), 2)]


def name_of(symbol: int) -> str:
    if symbol < SUGAR:
        return labelled(name_of(FIRST_COLOUR + symbol // 3), name_of(FIRST_SHAPE + symbol % 3))
    return _(_NAMES[symbol - SUGAR])


def _light_of(lights: "Lights", colour: int) -> int:
    return (_COLOURS if lights.good == GREEN else _SAFE_COLOURS)[colour]


def phrase_of(clue: "Clue") -> "Phrase":
    # `subject` is one group (such as "red"), several groups or a piece, depending on `kind`.
    subject: Any
    kind, subject, number = clue
    if kind == "count":
        return [str(number), FIRST_COLOUR + _GROUPS.index(subject)]
    if isinstance(subject, int):
        return [_SIGNS[kind], subject]
    phrase: Phrase = []
    for group in subject:
        phrase += [_SIGNS[kind], FIRST_COLOUR + _GROUPS.index(group)]
    return phrase[1:]


def draw_symbol(canvas: "Canvas", symbol: int, x: int, y: int) -> None:
    canvas.picture(SYMBOLS[symbol], x, y, lambda: name_of(symbol))


def draw_phrase(canvas: "Canvas", phrase: "Phrase", x: int, y: int) -> None:
    for part in phrase:
        if isinstance(part, int):
            draw_symbol(canvas, part, x, y)
            x += _SYMBOL_PITCH
        else:
            x += canvas.text(part, x, y - 2, font=MEDIUM) + 1


def _width(phrase: "Phrase") -> int:
    widths = [
        _SYMBOL_PITCH if isinstance(part, int) else MEDIUM.measure(part) + 1 for part in phrase
    ]
    return sum(widths) - 1


def _colours_of(parts: "Any") -> "list[int]":
    symbols = [part for part in parts if isinstance(part, int)]
    return [n for n in range(3) if [s for s in symbols if s // 3 == n or s == FIRST_COLOUR + n]]


def _lay_out_salad(pieces: "list[int]") -> "list[tuple[Phrase, int, int]]":
    """Lays out a salad with a row for each colour: the colour's symbol, and then its pieces.

    It returns each run of symbols with its x and its row.
    """
    placed: list[tuple[Phrase, int, int]] = []
    for colour in range(3):
        placed.append(([FIRST_COLOUR + colour], 0, colour))
        placed.append(([piece for piece in pieces if piece // 3 == colour], 24, colour))
    return placed + [([SUGAR], 84, 2)] if SUGAR in pieces else placed


def _lay_out_counts(clues: "list[Clue]") -> "list[tuple[Phrase, int, int]]":
    """Lays out a card's counts of pieces in three columns: the total, each colour and each shape.

    The game's printed Simple cards have the same arrangement.
    """
    places = [(0, 1)] + [(x, row) for x in (38, 76) for row in range(_ROWS)]
    return [(phrase_of(clue), x, row) for clue, (x, row) in zip(clues, places)]


def _lay_out_clues(clues: "list[Clue]") -> "list[tuple[Phrase, int, int]]":
    """Puts each clue, from the widest down, in the row that has the most room left."""
    phrases = [phrase_of(clue) for clue in clues]
    used, placed = [0] * _ROWS, []
    # The index breaks ties, because MicroPython's sort is not stable.
    for minus_width, index in sorted([(-_width(phrase), n) for n, phrase in enumerate(phrases)]):
        row = used.index(min(used))
        placed.append((phrases[index], used[row], row))
        used[row] += _BETWEEN_CLUES - minus_width
    return placed
