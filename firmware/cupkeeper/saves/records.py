"""Stores finished games, and the totals and medals that they add up to.

The games are in pages. A page is a table that fills one flash block, and is named after its first
game. The table `totals` holds the sums for each kind of game and each person, and its first row,
the head, says which games exist. Adding, correcting or deleting a game takes effect with a single
write of `totals`. The kinds of game and the people are few, so that table stays small and such a
change stays quick, however many games are recorded.

The larger tables are written later, by background.py. They are `teams`, and `archived`, which
holds the sums of the oldest games once their pages have been removed to make room.

A best time cannot be subtracted. So deleting or correcting a game marks its rows as stale, and the
background work adds them up again.
"""

import gc

# Every game's rules import `rules.dumps`, and each level of nested imports takes room on the small
# C stack. Importing the module here, in advance, saves one level when a game's rules are loaded.
import cupkeeper.rules.dumps  # noqa: F401
from cupkeeper.saves import (
    ARCHIVED,
    BLOCK_SIZE,
    OLD_BOOK,
    OLD_PAGE,
    PAGE,
    TEAMS,
    TOTALS,
    games,
    totals,
)
from cupkeeper.saves.packing import pack, unpack
from cupkeeper.saves.roster import Roster
from cupkeeper.saves.tables import LENGTH_BYTES, Table, dropping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from cupkeeper.saves.background import Background
    from cupkeeper.saves.games import Game
    from cupkeeper.saves.store import Store
    from cupkeeper.saves.totals import Rows

# With fewer free flash blocks than this, archiving cannot wait for the background. The oldest page
# of games is then archived at once, before a new page is started.
_FEWEST_SPARE_BLOCKS = 4
_FEWEST_PAGES = 4
# A page of games leaves two bytes of its flash block spare, because the serial number in its
# heading may gain digits when the page is rewritten.
_PAGE_BYTES = BLOCK_SIZE - 2


class Records:
    """Reads and changes the records, with only one game or a few rows in memory at a time.

    Slow methods call `still_working` often, so that it can feed the watchdog.
    """

    def __init__(self, store: "Store", still_working: "Callable[[], None]" = lambda: None) -> None:
        self._store = store
        self._still_working = still_working
        self._page: Table | None = None  # This caches the page that was read last.
        self._job: Iterator[None] | None = None
        self._may_have_work = True
        self._background: Background | None = None
        head = totals.read_head(store)
        if _needs_migration(store, head):
            from cupkeeper.saves import migration

            migration.bring_up_to_date(store, bool(head), still_working)
            head = totals.read_head(store)
        self.head = totals.new_head() | (head or {})
        self._finish_correction()

    @property
    def last(self) -> int:
        """The newest game's number. The next game has the one after it."""
        return int(self.head["last"])

    @property
    def first(self) -> int:
        """The number of the oldest stored game. Any older ones count only in the totals."""
        before = max(self.head["floor"], self.head["archived"])
        return int(max([before + 1] + self.head["pages"][:1]))

    def has_archive(self) -> bool:
        """Returns whether old games were removed to make room, and now count only in the totals."""
        return bool(self.first > self.head["floor"] + 1)

    def has(self, number: int) -> bool:
        """Returns whether that game has been recorded, and not reopened since."""
        return number <= self.last and number != int(self.head["reopened"])

    def count(self) -> int:
        """Returns how many games are still stored, rather than only counted in the totals."""
        return self.last + 1 - self.first - len(self._gone())

    def number_at(self, index: int) -> int:
        """Returns the number of the stored game at that index, where the newest has index 0."""
        number = self.last - index
        for gone in sorted(self._gone(), reverse=True):
            number -= gone >= number
        return number

    def game(self, number: int) -> "Game | None":
        """Returns a stored game, or None if it was lost or cannot be read."""
        return self.parse(self._row_of(number))

    def counted_row(self, number: int) -> bytes:
        """Returns a stored game's packed row, or empty bytes if the game was deleted or lost."""
        return b"" if number in self.head["gone"] else self._row_of(number)

    @staticmethod
    def parse(row: bytes) -> "Game | None":
        """Returns the game in a packed row, or None if it cannot be read."""
        try:
            return games.parse(unpack(row))[1]  # type: ignore[index]
        except (ValueError, TypeError, LookupError):
            return None

    def kind_of(self, number: int) -> str:
        """Returns a stored game's kind without importing its rules, or "" if the game was lost."""
        row = self._row_of(number)
        return str(unpack(row)[1]) if row else ""

    def is_latest(self, number: int, kind: str) -> bool:
        """Returns whether the records hold no game of this `kind` that is newer than `number`."""
        pages = self.head["pages"]
        for start, following in zip(pages, pages[1:] + [self.last + 1]):
            self._still_working()
            later = range(max(start, number + 1), following)
            keys = tuple([pack(n, kind) for n in later if n not in self.head["gone"]])
            if keys and [1 for row in self._page_at(start).rows() if row.startswith(keys)]:
                return False
        return True

    def totals(self, kind: str) -> "dict[str, int]":
        """Returns a new dict of the totals of all recorded games of one kind, such as "cupcake".

        The `credit` method in that game's rules decides what the dict holds.
        """
        return totals.of_kind(self._store, kind)

    def rows(self, *key: "Any") -> "Iterator[bytes]":
        """Yields the packed rows of totals whose keys start with `key`.

        The caller must iterate to the end, because that closes the file.
        """
        return Table(self._store, TOTALS).rows(pack(*key))

    def teams(self) -> Table:
        """Brings the table of the teams' totals up to date, which may take a second, and opens it.

        `teams.TeamList` reads the teams from it.
        """
        self._jobs().teams_first = True
        self._may_have_work = True
        # This repeats `finish_work`, because the small C stack has no room for one more call.
        while self.work():
            self._still_working()
        return Table(self._store, TEAMS)

    def tonight(self) -> "dict[int, tuple[int, int]]":
        """Returns each person's games and wins since `start_evening` was last called."""
        found = {}
        for row in self.rows(totals.PERSON, totals.TONIGHT):
            person, (played, won, since) = unpack(row)[2:]
            if played and since == self.head["evening"]:
                found[person] = (played, won)
        return found

    def is_adding_up(self) -> bool:
        """Returns whether some totals are out of date, and `work` has yet to recompute them."""
        behind = self.head["stale"] or self.head["counted"] < self.last
        return bool(behind) and not self._store.fault

    def file(self, number: int, game: "Game") -> None:
        """Adds a finished game to the records, and clears the save of the game in play.

        Calling this again for the same game does not record it twice.
        """
        # Older versions had guest games, which are never recorded. A save may still hold one.
        if not (self.has(number) or games.note(game, "guest")):
            if number > self.last:
                self._add(number, game)
            elif number < self.first:
                # This game was reopened from the records, and all records were then deleted. So it
                # is added as a new game, with a new number.
                self._add(self.last + 1, game)
            else:
                self._correct(number, game)
        self._store.keep("game", None)

    def reopen(self, number: int, game: "Game") -> None:
        """Puts a recorded game back in play. Its record is unchanged until the next `file`."""
        self.commit({"reopened": number})
        self._store.keep("game", games.entry(number, game))

    def delete(self, number: int) -> None:
        gone = self.head["gone"]
        if number >= self.first and number not in gone:
            self._change(number, self.game(number), None, {"gone": gone + [number]})

    def delete_all(self) -> None:
        last = self.last
        head = totals.new_head() | {"last": last, "floor": last, "counted": last}
        head["reopened"] = self.head["reopened"]
        Table(self._store, TOTALS).write([pack(*totals.HEAD) + pack(head)], None)
        self._adopt(head)
        self._background = None
        self.tidy()

    def tidy(self) -> None:
        """Removes the saves whose games are all archived or deleted.

        A power cut can leave such saves behind.
        """
        for _ in self._jobs().remove_dead_pages():
            self._still_working()

    def start_evening(self) -> None:
        """Resets the count of tonight's games and wins."""
        self.commit({"evening": self.last})

    def forget(self, person: int) -> None:
        """Removes a person's totals, and the totals of every team that they were in."""
        from cupkeeper.saves import teams

        def without_person(row: bytes) -> bytes:
            self._still_working()
            return teams.without(person, row)

        stale = [key for key in self.head["stale"] if person not in totals.people_in(key)]
        if stale != self.head["stale"]:
            self.commit({"stale": stale})
        for name in (TOTALS, TEAMS, ARCHIVED):
            table = Table(self._store, name)
            if table.size:
                table.write((), without_person)
        self._job = None

    def work(self) -> bool:
        """Does one slice of background work, and returns False if there was none to do."""
        if self._job is None and self._may_have_work and not self._store.fault:
            self._job = self._jobs().next_job()
            self._may_have_work = self._job is not None
        if self._job is None:
            self._background = None  # This lets its module be unloaded.
            return False
        try:
            next(self._job)
        except StopIteration:
            self._job = None
        return True

    def finish_work(self) -> None:
        while self.work():
            self._still_working()

    def needs_room(self, blocks: int = _FEWEST_SPARE_BLOCKS) -> bool:
        """Returns whether fewer than `blocks` flash blocks are free, and archiving could help.

        The newest few pages are never archived, and nor is a page with a game that the players
        have reopened to correct it.
        """
        pages = self.head["pages"]
        if len(pages) <= _FEWEST_PAGES or self.first <= self.head["reopened"] < pages[1]:
            return False
        return self._store.free_blocks() < blocks

    def roster_numbers(self) -> "list[int]":
        return [person for person, _name in Roster(self._store).people]

    def commit(
        self, changes: "dict[str, Any]", rows: "Rows | None" = None, table: "Table | None" = None
    ) -> None:
        """Writes changes to the head, and changed rows, to `totals` in one step.

        Opening a table verifies its checksum, so a caller that has `totals` open passes it in.
        """
        head = self.head | changes
        self._still_working()
        (table or Table(self._store, TOTALS)).write(*totals.replacing(head, rows or []))
        self._adopt(head)

    def _jobs(self) -> "Background":
        # The import is here so that filing a game does not wait for code that it does not use.
        if self._background is None:
            # Code that is loaded among garbage ends up scattered, and splits the heap's free space.
            gc.collect()
            from cupkeeper.saves.background import Background

            self._background = Background(self, self._store)
        return self._background

    def _add(self, number: int, game: "Game") -> None:
        row = pack(*games.entry(number, game))
        pages = self.head["pages"]
        page = Table(self._store, PAGE + str(pages[-1])) if pages else None
        if page is None or page.size + LENGTH_BYTES + len(row) > _PAGE_BYTES:
            while self.needs_room() and self.work():
                self._still_working()
            page = Table(self._store, PAGE + str(number))
            pages = self.head["pages"] + [number]
        self._put(page, number, row)
        changes = {"last": number, "pages": pages, "reopened": 0}
        if not (hasattr(game, "credit_team") or game.KIND in self.head["teamless"]):
            changes["teamless"] = self.head["teamless"] + [game.KIND]
        if self.head["counted"] < self.last:
            self.commit(changes)
            return
        table, keys = Table(self._store, TOTALS), totals.keys_of(game, self.roster_numbers())
        sums = totals.read(table, [key for key in keys if totals.belongs_in(TOTALS, key)])
        totals.credit(sums, game)
        totals.count_tonight(sums, game, self.head["evening"], 1)
        self.commit(changes | {"counted": number}, totals.packed(sums), table)

    def _correct(self, number: int, game: "Game") -> None:
        entry, gone = games.entry(number, game), self.head["gone"]
        row = self._row_of(number)
        if number not in gone and row == pack(*entry):
            self.commit({"reopened": 0})
            return
        changes = {"reopened": 0, "corrected": entry, "gone": [n for n in gone if n != number]}
        self._change(number, None if number in gone else self.parse(row), game, changes)
        self._finish_correction()

    def _finish_correction(self) -> None:
        entry = self.head["corrected"]
        if entry and entry[0] >= self.first and self._row_of(entry[0]) != pack(*entry):
            self._put(self._page_of(entry[0]), entry[0], pack(*entry))
        self.head["corrected"] = None

    def _change(
        self, number: int, old: "Game | None", new: "Game | None", changes: "dict[str, Any]"
    ) -> None:
        """Replaces game `old` by `new` in the totals, and saves `changes` to the table's head row.

        Either game may be None. Tonight's counts change at once. The other rows that the games
        count towards are marked as stale, for `work` to add up again.
        """
        table, evening = Table(self._store, TOTALS), self.head["evening"]
        counted = [(game, step) for game, step in ((old, -1), (new, 1)) if game]
        if number > self.head["counted"]:
            counted = []
        stale, tonight = self.head["stale"][:], []
        for game, _step in counted:
            for key in totals.keys_of(game, self.roster_numbers()):
                if key[1] == totals.TONIGHT:
                    tonight.append(key)
                elif list(key) not in stale and not isinstance(game, games.Unknown):
                    stale.append(list(key))
        sums = totals.read(table, tonight if number > evening else [])
        for game, step in counted:
            totals.count_tonight(sums, game, evening, step)
        self.commit(changes | {"stale": stale}, totals.packed(sums), table)

    def _adopt(self, head: "dict[str, Any]") -> None:
        """Caches `head`, the newly written first row of `totals`, and restarts background work."""
        if not self._store.fault:
            self.head = head
        self._job = None
        self._may_have_work = True

    def _gone(self) -> "list[int]":
        first = self.first
        return [number for number in self.head["gone"] if first <= number <= self.last]

    def _page_at(self, start: int) -> Table:
        name = PAGE + str(start)
        if self._page is None or self._page.name != name:
            self._page = Table(self._store, name)
        return self._page

    def _page_of(self, number: int) -> Table:
        return self._page_at(max([0] + [start for start in self.head["pages"] if start <= number]))

    def _row_of(self, number: int) -> bytes:
        found = self._page_of(number).find((pack(number),))
        return found[0] if found else b""

    def _put(self, page: Table, number: int, row: bytes) -> None:
        self._still_working()
        page.write([row], dropping((pack(number),)))
        self._page = None


def _needs_migration(store: "Store", head: "dict[str, Any] | None") -> bool:
    """Returns whether the records are in an older format, half migrated, or without their head."""
    if head:
        return "archived" not in head or store.has(OLD_BOOK)
    return any(name.startswith((PAGE, OLD_PAGE, OLD_BOOK)) for name in store.names())
