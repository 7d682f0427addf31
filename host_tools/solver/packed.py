"""A kitchen packed for searching: for each size from the smallest, a bit mask of its plates.

A stack's order follows from its sizes, so nothing is lost. A cup can pass between two plates
when neither holds a larger one, and the second has none of its size.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, permutations
from typing import TYPE_CHECKING

from cupkeeper.rules.kitchen import PLATES, SHARED, SIZES, area, owner, same_area

if TYPE_CHECKING:
    from cupkeeper.rules.kitchen import Kitchen, Layout

Packed = tuple[int, ...]
Move = tuple[int, int]


def pack(kitchen: "Kitchen") -> Packed:
    return tuple(
        sum(1 << plate for plate, stack in enumerate(kitchen) if size in stack) for size in SIZES
    )


def bits(mask: int) -> Iterator[int]:
    """The number of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@cache
def routes(players: int) -> tuple[Move, ...]:
    """The pairs of plates that are within one player's reach."""
    return tuple(
        (source, target)
        for source, target in permutations(range(PLATES * players + 1), 2)
        if SHARED in (source, target) or owner(source) == owner(target)
    )


@cache
def placings(players: int) -> tuple[int, ...]:
    """Every way to put the cups of one size on the plates."""
    return tuple(
        sum(1 << plate for plate in plates)
        for plates in combinations(range(PLATES * players + 1), players)
    )


@cache
def steps(players: int, cups: int, covered: int) -> tuple[tuple[Move, int], ...]:
    """Each move open to one size, and where it leaves them. Larger cups are on `covered`."""
    return tuple(
        ((source, target), cups ^ 1 << source ^ 1 << target)
        for source, target in routes(players)
        if (cups & ~covered) >> source & 1 and not (cups | covered) >> target & 1
    )


def neighbours(players: int, position: Packed) -> Iterator[tuple[Move, Packed]]:
    covered = 0
    for index in reversed(range(len(position))):
        for move, cups in steps(players, position[index], covered):
            yield move, (*position[:index], cups, *position[index + 1 :])
        covered |= position[index]


def accepted(layout: "Layout", player: int, expert: bool) -> list["Layout"]:
    """Every order of one player's plates that completes their section."""
    wanted = area(layout, player)
    return sorted({order for order in permutations(wanted) if same_area(order, wanted, expert)})


def showing(tops: "Layout", size: int) -> Callable[[int], bool]:
    """Tests whether a placing of one size suits these visible sizes, a plate for each bit."""
    shown = sum(1 << plate for plate, top in enumerate(tops) if top == size)
    hiding = sum(1 << plate for plate, top in enumerate(tops) if top > size)
    return lambda cups: cups & ~hiding == shown
