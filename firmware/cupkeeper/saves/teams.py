"""Stores the medals of many teams in little room, and lists all the teams in a table.

Sixteen people can form 2,500 teams, and each is counted separately for the cards from the game's
box ("box") and for dealt cards ("dealt"). That is too many for a row each. So when a table is full,
the teams that played longest ago move into groups. A team's sum is a list of numbers. In a group it
keeps the first three, which are its games, wins and medals, and loses its best times.

A group is one row, for the teams that differ only in their last two people. For example, the team
"box/3+5+8+9" belongs to the group "box/3+5". The group's value is a list of the other people, and a
list of three numbers for every pair of them. A pair that has no team in the group has three zeros.
"""

from cupkeeper.saves import totals
from cupkeeper.saves.packing import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from cupkeeper.saves.tables import Table
    from cupkeeper.saves.totals import Key

    Group = list[list[int]]  # This is a group's value: its people, and its numbers.
    Team = tuple[Key, list[int]]  # This is a team's key and its sum.

KEPT_NUMBERS = 3
_ROWS_ABOUT_PEOPLE = (pack(totals.PERSON), pack(totals.TEAM), pack(totals.GROUP))


class TeamList:
    """Reads the teams in a table a few at a time, starting with the one that played last.

    The teams in groups come last. If a `kind` of game is given, only its teams are listed. Counting
    them can take seconds, so `still_working` is called often, to feed the watchdog.
    """

    def __init__(
        self, table: "Table", kind: str = "", still_working: "Callable[[], None]" = lambda: None
    ) -> None:
        of_kind = pack(kind) if kind else b""
        self._table = table
        self._teams = pack(totals.TEAM) + of_kind
        self._groups = pack(totals.GROUP) + of_kind
        # This has the number of teams in each group, so that `read` need not unpack every group.
        self._sizes: list[int] = []
        self.count = 0
        for row in table.rows():
            if row.startswith(self._groups):
                still_working()
                self._sizes.append(_count_teams(unpack(row)[-1]))
            self.count += row.startswith(self._teams)
        self.count += sum(self._sizes)

    def read(self, wanted: range) -> "list[Team]":
        """Returns the teams that have these positions in the list."""
        found = []
        position = 0
        for row in self._table.rows(self._teams):
            if position in wanted:
                what, kind, who, value = unpack(row)
                found.append(((what, kind, who), value))
            position += 1
        if position < wanted.stop:
            for index, row in enumerate(self._table.rows(self._groups)):
                if wanted.start - self._sizes[index] < position < wanted.stop:
                    numbered = enumerate(_teams_in(row), position)
                    found += [team for n, team in numbered if n in wanted]
                position += self._sizes[index]
        return found


def group_of(team: "Key") -> "Key":
    """Returns the key of the group that a team belongs to."""
    return totals.key_for(totals.GROUP, team[1], team[2].split("/")[0], totals.people_in(team)[:-2])


def add(group: "Group | None", team: "Key", value: "list[int]") -> "Group":
    """Adds a team and its sum to a group, or to a new group if it is None. Returns the group."""
    people, numbers = group = group or [[], []]
    pair = totals.people_in(team)[-2:]
    for person in pair:
        if person not in people:
            numbers += [0] * (KEPT_NUMBERS * len(people))
            people.append(person)
    place = _place(people.index(pair[0]), people.index(pair[1]))
    numbers[place : place + KEPT_NUMBERS] = value[:KEPT_NUMBERS]
    return group


def take(group: "Group | None", team: "Key") -> "list[int] | None":
    """Removes a team from a group and returns its sum. Returns None if the team is not there."""
    first, second = totals.people_in(team)[-2:]
    if not (group and first in group[0] and second in group[0]):
        return None
    people, numbers = group
    place = _place(people.index(first), people.index(second))
    value = numbers[place : place + KEPT_NUMBERS]
    numbers[place : place + KEPT_NUMBERS] = [0] * KEPT_NUMBERS
    return value if value[0] else None


def without(person: int, row: bytes) -> bytes:
    """Returns a packed row of totals with nothing left of one person or of their teams.

    The result is empty if the whole row was about them.
    """
    if not row.startswith(_ROWS_ABOUT_PEOPLE):
        return row
    what, kind, who, value = unpack(row)
    if person in totals.people_in((what, kind, who)):
        return b""
    if what != totals.GROUP or person not in value[0]:
        return row
    people, numbers = value
    kept = []
    for place, first, second in _pairs(people):
        if person not in (first, second):
            kept += numbers[place : place + KEPT_NUMBERS]
    people.remove(person)
    return pack(what, kind, who, [people, kept])


def _place(first: int, second: int) -> int:
    """Returns where a pair's numbers start, given the indexes of its two people in the group.

    The pairs are in the order (0, 1), (0, 2), (1, 2), (0, 3) and so on. So the pairs of a person
    who is new to the group all go at the end.
    """
    later = max(first, second)
    return KEPT_NUMBERS * (later * (later - 1) // 2 + min(first, second))


def _pairs(people: "list[int]") -> "Iterator[tuple[int, int, int]]":
    """Yields (index of its first number, one person, the other) for each pair in a group."""
    place = 0
    for later, second in enumerate(people):
        for first in people[:later]:
            yield place, first, second
            place += KEPT_NUMBERS


def _count_teams(group: "Group") -> int:
    return sum(1 for place in range(0, len(group[1]), KEPT_NUMBERS) if group[1][place])


def _teams_in(row: bytes) -> "Iterator[Team]":
    """Yields the teams in a group's packed row."""
    what, kind, who, (people, numbers) = unpack(row)
    shared = totals.people_in((what, kind, who))
    for place, first, second in _pairs(people):
        if numbers[place]:
            key = totals.key_for(totals.TEAM, kind, who.split("/")[0], shared + [first, second])
            yield key, numbers[place : place + KEPT_NUMBERS]
