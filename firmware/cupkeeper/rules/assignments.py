"""Deals Cupcake Academy's assignment cards: possible, new for every player, and evenly hard.

Every move can be undone, so a possible card can be reached wherever the hidden cups are. The
dealer never knows where that is, and judges a card only by the one before it.
"""

from cupkeeper.rules.dice import Dice
from cupkeeper.rules.kitchen import LARGEST, PLATES, area, same_area, set_up, visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cupkeeper.rules.kitchen import Layout

EFFORT = 45  # tenths of a move, for each player on each card
_CLOSE_ENOUGH = 3
_DRAFTS = 16
_REMEMBERED = 19  # so the longest deck has no card twice

_SHOW = (10, 30, 25, 20, 15, 15)
_HIDE = (0, 5, 5, 5, 5, 10)


def effort(before: "Layout", after: "Layout", expert: bool) -> int:
    """Roughly how many tenths of a move it takes to change one player's plates."""
    total = 0
    for size in range(LARGEST + 1):
        gained = after.count(size) - before.count(size)
        total += gained * _SHOW[size] if gained > 0 else -gained * _HIDE[size]
    return total


def deal(seed: int, players: int, expert: bool) -> "Iterator[Layout | None]":
    """Yields layouts without end, and None whenever the caller may attend to something else."""
    dice = Dice(seed, players)
    last = visible(set_up(players))
    while True:
        best, least = last, 1 << 20
        for _ in range(_DRAFTS):
            yield None
            draft = _draft(dice, last, players)
            yield None
            miss = -EFFORT * players
            for player in range(1, players + 1):
                miss += effort(area(last, player), area(draft, player), expert)
            if abs(miss) < least:
                best, least = draft, abs(miss)
            if least <= _CLOSE_ENOUGH:
                break
        last = best
        yield best


def _draft(dice: Dice, last: "Layout", players: int) -> "Layout":
    plates = [0] * (PLATES * players)
    for _ in range(players):
        plate = dice.below(len(plates))
        while plates[plate] or area(tuple(plates), plate // PLATES + 1).count(LARGEST) == 2:
            plate = (plate + 1) % len(plates)
        plates[plate] = LARGEST
    for plate in range(len(plates)):
        if not plates[plate]:
            size = dice.below(LARGEST)
            plates[plate] = size if plates.count(size) < players else 0
    for player in range(1, players + 1):
        if same_area(area(last, player), area(tuple(plates), player), False):
            plate = PLATES * (player - 1)
            while plates[plate] == LARGEST:
                plate += 1
            size = (plates[plate] + 1) % LARGEST
            while size and plates.count(size) == players:
                size = (size + 1) % LARGEST
            plates[plate] = size
    return tuple(plates)
