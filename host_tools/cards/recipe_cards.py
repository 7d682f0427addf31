"""Fruit Cup cards: the request on the front, and the salad on the back.

Every picture has its meaning in words beside it, so no card depends on telling red from green.
"""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from cupkeeper.rules.recipes import MOST_CLUES, Recipe
from cupkeeper.rules.salad import COLOURS, PIECES, SUGAR
from cupkeeper_host.cards.colours import INK, LEVEL_DECKS, RULE, WHITE, pale
from cupkeeper_host.cards.fruit import draw_group, draw_piece, piece_name
from cupkeeper_host.cards.pen import BOLD, Pen
from cupkeeper_host.cards.sheets import Card, Face

if TYPE_CHECKING:
    from cupkeeper.rules.salad import Clue

_SIGNS = {"equal": "=", "fewer": "<", "more": ">"}


def cards(recipes: Iterable[Recipe], level: str) -> list[Card]:
    colour = LEVEL_DECKS[level]
    request = _simple if level == "sloth" else _difficult
    return [
        Card(
            colour,
            Face(f"{level.title()} recipe", partial(request, clues=recipe.clues, colour=colour)),
            Face("Solution", partial(_solution, salad=recipe.solution, colour=colour)),
        )
        for recipe in recipes
    ]


def clue_words(clue: "Clue") -> str:
    kind, subject, n = clue
    if kind in ("has", "lacks"):
        return ("keep the " if kind == "has" else "no ") + piece_name(subject)
    if kind == "count":
        return f"{n} in all" if subject == "total" else f"{n} {_noun(subject, n)}"
    first, *others = (_noun(group, 0) for group in subject)
    if kind != "equal":
        return f"{kind} {first} than {others[0]}"
    if len(others) == 1:
        # "as many semicircles" is too long for a line.
        pair = (others[0], first) if first == "semicircles" else (first, others[0])
        return "as many {} as {}".format(*pair)
    return f"as many of each {'colour' if subject[0] in COLOURS else 'shape'}"


def _noun(group: str, n: int) -> str:
    return group if group in COLOURS or n == 1 else f"{group}s"


def _simple(pen: Pen, clues: list["Clue"], colour: int) -> None:
    """The total, over a row of colours and a row of shapes."""
    total, *counts = clues
    pen.box((5, 54.5, 57, 69.5), 2.2, WHITE, pale(colour, 60))
    with pen.at(17, 62, 1.15):
        draw_group(pen, total[1])
    pen.text(clue_words(total), 26, 62, 6, INK, BOLD, anchor=0)
    for index, (_, group, n) in enumerate(counts):
        row, column = divmod(index, 3)
        with pen.at(13.2 + 17.8 * column, 41.4 - 24.6 * row):
            pen.box((-8.2, -11.6, 8.2, 11.6), 2.2, WHITE, pale(colour, 60))
            with pen.at(0, 5, 1.05):
                draw_group(pen, group)
            pen.text(str(n), 0, -4.4, 6.5, INK, BOLD)
            pen.text(_noun(group, n), 0, -9, 2.4)


def _difficult(pen: Pen, clues: list["Clue"], colour: int) -> None:
    """A clue a row, with the pieces to take out at the bottom."""
    pitch = 65.5 / max(len(clues), MOST_CLUES - 2)
    half = pitch / 2 - 0.5
    for row, clue in enumerate(sorted(clues, key=lambda clue: clue[0] == "lacks")):
        with pen.at(0, 70 - pitch * (row + 0.5)):
            pen.box((5, -half, 57, half), 2.2, WHITE, pale(colour, 60))
            with pen.at(18, 0, 0.68):
                _symbol(pen, clue)
            lines = _wrapped(clue_words(clue))
            for number, line in enumerate(lines):
                pen.text(line, 31.5, 1.7 * (len(lines) - 1) - 3.4 * number, 2.8, anchor=0)


def _wrapped(words: str) -> list[str]:
    cut = words.rfind(" ", 0, 16)
    return [words] if len(words) <= 15 else [words[:cut], words[cut + 1 :]]


def _symbol(pen: Pen, clue: "Clue") -> None:
    kind, subject, n = clue
    if kind in _SIGNS:
        with pen.at(0, 0, 1 if len(subject) == 2 else 0.76):
            for index, group in enumerate(subject):
                with pen.at(17.5 * (index - (len(subject) - 1) / 2), 0):
                    draw_group(pen, group)
                    if index:
                        pen.text(_SIGNS[kind], -8.75, 0.4, 7, INK, BOLD)
        return
    with pen.at(6, 0):
        if kind == "count":
            draw_group(pen, subject)
        else:
            draw_piece(pen, subject)
    with pen.at(-7, 0):
        if kind == "count":
            pen.text(str(n), 0, 0, 10, INK, BOLD)
        elif kind == "has":
            pen.line([(-3, 0), (-1, -2.6), (3.2, 3)], INK, 1.5)
        else:
            pen.oval(0, 0, (4.4, 4.4), INK)
            pen.line([(-1.9, -1.9), (1.9, 1.9)], WHITE, 1.2)
            pen.line([(-1.9, 1.9), (1.9, -1.9)], WHITE, 1.2)


def _solution(pen: Pen, salad: int, colour: int) -> None:
    """Each piece has its own place, so that a salad is checked at a glance."""
    for piece in range(PIECES):
        row, column = (3, 1) if piece == SUGAR else divmod(piece, 3)
        with pen.at(13.5 + 17.5 * column, 63 - 16.2 * row):
            if salad >> piece & 1:
                pen.oval(0, 0, (6.6, 6.4), pale(colour, 90))
                draw_piece(pen, piece)
                pen.text(piece_name(piece), 0, -7.9, 1.9)
            else:
                pen.oval(0, 0, (0.7, 0.7), RULE)
