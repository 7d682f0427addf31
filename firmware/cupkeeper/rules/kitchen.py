"""Cupcake Academy's kitchen: where the cups are, how they move, and when a card is done.

A kitchen is a tuple of stacks, one a plate. Plate 0 is the Shared plate, 1 to 3 are the first
player's, and so on. A stack lists its cups by size from the bottom up, so the last one shows.
A layout is what a card shows: the visible size on each personal plate, 0 for an empty one.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Kitchen = tuple[tuple[int, ...], ...]
    Layout = tuple[int, ...]

SHARED = 0
PLATES = 3  # for each player
LARGEST = 5
SIZES = (1, 2, 3, 4, 5)
PLAYER_COUNTS = (2, 3, 4)

# Why a move is illegal.
NO_SUCH_PLATE = "no such plate"
TAKES_FROM_ANOTHER = "takes from another player"
NOTHING_TO_TAKE = "nothing to take"
SAME_PLATE = "same plate"
PLACES_FOR_ANOTHER = "places for another player"
TOO_SMALL = "too small to cover"


def set_up(players: int) -> "Kitchen":
    """Each player's five cups, stacked on their middle plate."""
    return ((),) + ((), SIZES, ()) * players


def owner(plate: int) -> int:
    """The player a plate belongs to, counting from 1. The Shared plate gives 0."""
    return (plate + PLATES - 1) // PLATES


def mover(source: int, target: int) -> int:
    """The one player who could make a move."""
    return owner(source) or owner(target)


def visible(kitchen: "Kitchen") -> "Layout":
    return tuple(stack[-1] if stack else 0 for stack in kitchen[1:])


def objection(kitchen: "Kitchen", player: int, source: int, target: int) -> "str | None":
    """Why `player` may not move the top cup of `source` to `target`, or None if they may."""
    if not (0 <= source < len(kitchen) and 0 <= target < len(kitchen)):
        return NO_SUCH_PLATE
    if source != SHARED and owner(source) != player:
        return TAKES_FROM_ANOTHER
    if not kitchen[source]:
        return NOTHING_TO_TAKE
    if source == target:
        return SAME_PLATE
    if target != SHARED and owner(target) != player:
        return PLACES_FOR_ANOTHER
    if kitchen[target] and kitchen[target][-1] >= kitchen[source][-1]:
        return TOO_SMALL
    return None


def move(kitchen: "Kitchen", source: int, target: int) -> "Kitchen":
    """The kitchen after a move. An illegal one raises ValueError with the objection."""
    reason = objection(kitchen, mover(source, target), source, target)
    if reason:
        raise ValueError(reason)
    stacks = list(kitchen)
    stacks[target] = kitchen[target] + kitchen[source][-1:]
    stacks[source] = kitchen[source][:-1]
    return tuple(stacks)


def area(layout: "Layout", player: int) -> "Layout":
    """One player's section of a card."""
    return layout[PLATES * (player - 1) : PLATES * player]


def same_area(shown: "Layout", wanted: "Layout", expert: bool) -> bool:
    """Whether one player's plates will do. Their order matters only to Expert chefs."""
    return shown == wanted if expert else sorted(shown) == sorted(wanted)


def is_complete(kitchen: "Kitchen", layout: "Layout", expert: bool) -> bool:
    shown = visible(kitchen)
    if kitchen[SHARED] or len(shown) != len(layout):
        return False
    return all(
        same_area(area(shown, player), area(layout, player), expert)
        for player in range(1, len(layout) // PLATES + 1)
    )


def impossible_size(layout: "Layout") -> int:
    """The size that a layout shows the wrong number of, or 0 if the layout is possible.

    There is one cup of each size a player, and nothing can hide the largest.
    """
    players = len(layout) // PLATES
    if layout.count(LARGEST) != players:
        return LARGEST
    for size in SIZES:
        if layout.count(size) > players:
            return size
    return 0
