"""Deals Cupcake Academy's assignment cards: possible, new for every player, and evenly hard.

Every move can be undone, so a possible card can be reached wherever the hidden cups are. The
dealer cannot know where that is. It drafts a few cards, guesses the moves that each would take,
and keeps the one nearest to its aim.
"""

from cupkeeper.rules.dice import Dice
from cupkeeper.rules.kitchen import LARGEST, PLATES, area, same_area, set_up, visible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from cupkeeper.rules.kitchen import Layout

    Areas = list[Layout]
    Held = list[list[int]]  # for each player, the cups of each size that they probably have

# Efforts are in tenths of a move, and were fitted to the solver's counts. Small cups cost most:
# they are at the bottom of the stacks. Pairs are for the normal game, then for Expert.
_AIM = (33, 45)  # for each player
_ANY_CARD = (8, 16)  # for each player
_SHOW = (11, 17, 10, 6, 0, 3)  # to get a plate to show this size, or to be empty
_FILL = 6  # more, if the plate was empty
_PASS = (0, 18, 11, 9, 14, 3)  # to get a cup of this size from another player

_NEAR_ENOUGH = 2  # for each player
_DRAFTED_AREAS = 24  # bounds the time that a card can take
_REMEMBERED = 19  # so that the longest deck has no card twice
_REPEAT = 1000


def deal(seed: int, players: int, expert: bool) -> "Iterator[Layout | None]":
    """Yields layouts without end, and None whenever the caller may attend to something else."""
    dice = Dice(seed, players)
    last = [area(visible(set_up(1)), 1)] * players
    held = [[1] * (LARGEST + 1)] * players
    recent: list[list[list[int]]] = []
    while True:
        best = None
        for _ in range(_DRAFTED_AREAS // players):
            draft = yield from _draft(dice, last)
            then_held, effort = yield from _passing(held, draft)
            for seat in range(players):
                yield None
                effort += _showing(last[seat], draft[seat], expert)
            yield None
            unordered = [sorted(plates) for plates in draft]
            miss = abs(effort - _AIM[expert] * players) + (_REPEAT if unordered in recent else 0)
            if best is None or miss < best[0]:
                best = (miss, draft, then_held, unordered)
            if miss <= _NEAR_ENOUGH * players:
                break
        assert best
        _, last, held, unordered = best
        recent.append(unordered)
        del recent[:-_REMEMBERED]
        yield sum(last, ())


def _draft(dice: Dice, last: "Areas") -> "Generator[None, None, Areas]":
    """A possible card, by chance, on which nobody's plates are as they were in any order."""
    yield None
    players = len(last)
    largest = [0] * players
    for _ in range(players):
        seat = dice.below(players)
        while largest[seat] == PLATES - 1:  # everyone keeps a plate that is free to change
            seat = (seat + 1) % players
        largest[seat] += 1
    spare = [PLATES * players] + [players] * (LARGEST - 1)
    draft: Areas = []
    for seat in range(players):
        yield None
        plates = [LARGEST] * largest[seat]
        while len(plates) < PLATES:
            size = dice.below(LARGEST)
            while not spare[size] or (
                len(plates) == PLATES - 1 and same_area(last[seat], tuple(plates + [size]), False)
            ):
                size = (size + 1) % LARGEST
            spare[size] -= 1
            plates.append(size)
        order = dice.below(6)
        draft.append((plates.pop(order % 3), plates.pop(order // 3), plates[0]))
    return draft


def _passing(held: "Held", draft: "Areas") -> "Generator[None, None, tuple[Held, int]]":
    """Who holds what after a card, if the team passes only the cups it must, and that effort."""
    seats = range(len(draft))
    after = [[0] * (LARGEST + 1) for _ in seats]
    room = [0] * len(draft)  # plates that show this size or could hide it
    effort = 0
    for size in range(LARGEST, 0, -1):
        yield None
        shown = [plates.count(size) for plates in draft]
        cups = []
        for seat in seats:
            room[seat] += shown[seat]
            cups.append(min(max(held[seat][size], shown[seat]), room[seat]))
        extra = sum(cups) - len(draft)
        while extra:
            yield None
            step = -1 if extra > 0 else 1
            # Whoever hides most gives one up, or whoever has most room takes one in.
            slack = [(room[s] - cups[s] if step > 0 else cups[s] - shown[s]) for s in seats]
            cups[slack.index(max(slack))] += step
            extra += step
        for seat in seats:
            after[seat][size] = cups[seat]
            if cups[seat] > held[seat][size]:
                effort += (cups[seat] - held[seat][size]) * _PASS[size]
    return after, effort


def _showing(before: "Layout", after: "Layout", expert: bool) -> int:
    """The effort for one player to change what their plates show, once they have the cups."""
    effort = _ANY_CARD[expert]
    changed = list(before)
    for plate in range(PLATES):
        size = after[plate]
        if (size == before[plate]) if expert else (size in changed):
            changed.remove(size)
        else:
            effort += _SHOW[size]
    return effort + _FILL * changed.count(0)
