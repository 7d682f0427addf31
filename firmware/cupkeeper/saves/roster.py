"""Stores the roster, which lists the people who play and where they sit.

Games and totals hold a person's number, which is never given out again. So a person who is renamed
keeps their records, and a long name takes no room in a game.
"""

from cupkeeper.saves import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.saves.games import Game
    from cupkeeper.saves.store import Store

MOST_PEOPLE = 16
MOST_LETTERS = 16
SEATS = 6
# This table has a row for each removed person whom a stored game may still name: their number,
# their name, and the last game that they can be in.
FORMER = "former"


def parse(saved: "Any") -> "tuple[list[list[Any]], list[int], int, list[list[Any]]]":
    people = [[int(person), str(name)] for person, name in saved["names"]]
    seats = [int(saved["seats"][seat]) for seat in range(SEATS)]
    # Save format 2 kept the removed people in the same save as the rest of the roster.
    # `Roster.remove` moves any such entries to the table FORMER.
    former = [[int(person), str(name), int(until)] for person, name, until in saved.get(FORMER, ())]
    return people, seats, int(saved["next"]), former


class Roster:
    """The people who play, and their seats. `people` has each [number, name], oldest first."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        saved = store.load("people", parse) or ([], [0] * SEATS, 1, [])
        self.people, self._seats, self.next_number, self._former_in_save = saved

    def name_of(self, person: int) -> str:
        """Returns a person's name, even if they were removed, or "" if there is no such person."""
        for row in self.people + self._former_in_save:
            if row[0] == person:
                return str(row[1])
        if not person:
            return ""
        from cupkeeper.saves.packing import pack, unpack
        from cupkeeper.saves.tables import Table

        found = Table(self._store, FORMER).find((pack(person),))
        return str(unpack(found[0])[1]) if found else ""

    def names_in(self, game: "Game") -> "dict[int, str]":
        """Returns {seat: name} for each seat of a game that has a named person."""
        names = [(seat, self.name_of(person)) for seat, person in games.seated(game).items()]
        return {seat: name for seat, name in names if name}

    def at(self, seat: int) -> int:
        """Returns the number of the person in a seat, or 0 if nobody sits there."""
        return self._seats[seat - 1]

    def sit(self, seat: int, person: int) -> None:
        """Moves a person to a seat, out of any other. Person 0 leaves the seat empty."""
        self._vacate_seat(person)
        self._seats[seat - 1] = person
        self._keep()

    def add(self, name: str) -> None:
        self.people.append([self.next_number, name])
        self.next_number += 1
        self._keep()

    def rename(self, person: int, name: str) -> None:
        self.people = [[person, name] if row[0] == person else row for row in self.people]
        self._keep()

    def remove(self, person: int, until: int, oldest: int) -> None:
        """Removes a person, but keeps their name to show in recorded games up to number `until`.

        `oldest` is the number of the oldest game still stored. The names of people who were removed
        earlier are dropped if all their games came before that one.
        """
        from cupkeeper.saves.packing import pack, unpack
        from cupkeeper.saves.tables import Table

        moving = [[person, self.name_of(person), until]] + self._former_in_save
        replaced = tuple([pack(row[0]) for row in moving])
        Table(self._store, FORMER).write(
            [pack(*row) for row in moving],
            lambda row: b"" if row.startswith(replaced) or unpack(row)[2] < oldest else row,
        )
        self._former_in_save = moving if self._store.fault else []
        self.people = [row for row in self.people if row[0] != person]
        self._vacate_seat(person)
        self._keep()

    def _vacate_seat(self, person: int) -> None:
        self._seats = [0 if other == person else other for other in self._seats]

    def _keep(self) -> None:
        saved = {"names": self.people, "seats": self._seats, "next": self.next_number}
        former = self._former_in_save
        self._store.keep("people", saved | {FORMER: former} if former else saved)
