"""Does the records' slow work in short slices, so that no key has to wait for it.

It brings the teams' totals up to date, archives the oldest games when room runs short, and recounts
the totals that a deletion or a correction made wrong. A job is a generator, and each slice reads
one game or writes one table. Any change to the records cancels the running job.

A table's first row, its head, has the number of the last game that the table includes. So after a
cancelled job or a power cut, the work goes on from there.
"""

from cupkeeper.saves import ARCHIVED, BLOCK_SIZE, TEAMS, TOTALS, page_start, teams, totals
from cupkeeper.saves.packing import pack, unpack
from cupkeeper.saves.tables import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cupkeeper.saves.records import Records
    from cupkeeper.saves.store import Store
    from cupkeeper.saves.totals import Key, Rows, Sums

# While fewer flash blocks than this are free, the oldest page of games is archived. That leaves
# room for both copies of a new page, and for the totals, the game in play or the crash log to grow.
_SPARE_BLOCKS = 6
# The table of teams is large and slow to write, so it may fall this many games behind.
_TEAMS_MAY_LAG = 10
_ROWS_AT_A_TIME = 24
# Once a table is this large, its oldest teams move into groups, as teams.py describes. Groups of
# all possible teams fill about five blocks. The archive also holds the totals of games and people.
_MOST_BYTES = {TEAMS: 7 * BLOCK_SIZE, ARCHIVED: 9 * BLOCK_SIZE}


class Background:
    """Chooses and runs the background jobs for one `Records`."""

    def __init__(self, records: "Records", store: "Store") -> None:
        # True if somebody is waiting for the list of teams. Archiving is then put off, unless the
        # flash is almost full.
        self.teams_first = False
        self._records = records
        self._store = store
        self._may_have_dead_pages = True
        self._covered: dict[str, int] = {}  # This caches the results of `_through`.

    def next_job(self) -> "Iterator[None] | None":
        """Returns the most urgent job, or None if there is nothing to do."""
        records, head = self._records, self._records.head
        if head["counted"] < records.last:
            return self._add_up(TOTALS, head["counted"], records.last)
        if self._may_have_dead_pages:
            return self.remove_dead_pages()
        if not self.teams_first or records.needs_room():
            if self._through(ARCHIVED) < head["archived"]:
                return self._add_up(ARCHIVED, self._through(ARCHIVED), head["archived"])
            if records.needs_room(_SPARE_BLOCKS):
                return self._begin_archiving()
        through = self._through(TEAMS)
        if through < self._through(ARCHIVED):
            return self._copy_archived_teams()
        if records.last - through > (0 if self.teams_first or head["stale"] else _TEAMS_MAY_LAG):
            return self._add_up(TEAMS, through, records.last)
        return self._recount() if head["stale"] else None

    def remove_dead_pages(self) -> "Iterator[None]":
        """Removes the pages of archived games, and all that "Delete all records" left behind."""
        head, through = self._records.head, self._through(ARCHIVED)
        pages = head["pages"]
        while len(pages) > 1 and pages[1] <= through + 1:
            pages.pop(0)
        head["gone"] = [number for number in head["gone"] if number > through]
        oldest = pages[0] if pages else head["last"] + 1
        for name in self._store.names():
            # "Delete all records" cancels these two tables, and a power cut can leave them behind.
            is_leftover = name in (ARCHIVED, TEAMS) and self._through(name) == head["floor"]
            if is_leftover or 0 < page_start(name) < oldest:
                yield
                self._store.remove(name)
        self._may_have_dead_pages = False

    def _through(self, name: str) -> int:
        """Returns the number of the last game that the table `archived` or `teams` covers."""
        if name not in self._covered:
            floor = self._records.head["floor"]
            self._covered[name] = totals.last_game_in(self._store, name, floor)
        return self._covered[name]

    def _begin_archiving(self) -> "Iterator[None]":
        """Hides the oldest page's games from the players, so none can change during archiving."""
        yield
        self._records.commit({"archived": self._records.head["pages"][1] - 1})

    def _copy_archived_teams(self) -> "Iterator[None]":
        """Rebuilds `teams` from the teams' rows in `archived`, if it is lost or behind that."""
        yield
        head = {"floor": self._records.head["floor"], "through": self._through(ARCHIVED)}
        totals.copy(self._store, ARCHIVED, TEAMS, head)
        self._covered.pop(TEAMS, None)

    def _add_up(self, name: str, through: int, end: int) -> "Iterator[None]":
        """Adds the games after number `through`, up to number `end`, to the table called `name`.

        To limit its memory, it stops early once _ROWS_AT_A_TIME rows have changed. If the table is
        full, it only makes room. In both cases a later job adds the remaining games.
        """
        records, changes = self._records, _Changes(Table(self._store, name))
        if oldest := _teams_to_group(changes.table):
            for row in oldest:
                yield
                changes.move_to_group(row)
            self._write(changes, through)
            return
        roster, evening = records.roster_numbers(), records.head["evening"]
        skipped = records.head["teamless"] if name == TEAMS else ()
        while through < end and len(changes.rows) < _ROWS_AT_A_TIME:
            through += 1
            row = records.counted_row(through)
            is_skipped = row.startswith(tuple([pack(through, kind) for kind in skipped]))
            game = None if is_skipped else records.parse(row)
            yield
            keys = totals.keys_of(game, roster) if game else []
            if keys := [key for key in keys if totals.belongs_in(name, key)]:
                sums = changes.read(keys)
                yield
                totals.credit(sums, game)
                if through > evening:
                    totals.count_tonight(sums, game, evening, 1)
                changes.put(sums)
                del sums
                yield
        self._write(changes, through)

    def _recount(self) -> "Iterator[None]":
        """Recomputes the stale rows of totals for one kind of game, from the archive and pages."""
        records, stale = self._records, self._records.head["stale"]
        kind = stale[0][1]
        keys = [key for key in stale if key[1] == kind][:_ROWS_AT_A_TIME]
        sums = _Changes(Table(self._store, ARCHIVED)).read([tuple(key) for key in keys])
        for number in range(self._through(ARCHIVED) + 1, records.last + 1):
            yield
            row = records.counted_row(number)
            if row.startswith(pack(number, kind)) and (game := records.parse(row)):
                totals.credit(sums, game)
        yield
        if of_teams := {key: sums.pop(key) for key in list(sums) if key[0] == totals.TEAM}:
            changes = _Changes(Table(self._store, TEAMS))
            changes.read(list(of_teams))  # This takes the teams out of their groups, if any.
            changes.put(of_teams)
            self._write(changes, records.last)
            yield
        records.commit({"stale": [key for key in stale if key not in keys]}, totals.packed(sums))

    def _write(self, changes: "_Changes", through: int) -> None:
        table, rows = changes.table, changes.rows
        if table.name == TOTALS:
            self._records.commit({"counted": through}, rows, table)
        else:
            head = {"floor": self._records.head["floor"], "through": through}
            table.write(*totals.replacing(head, rows))
            self._may_have_dead_pages = through == self._records.head["archived"]
            self._covered.pop(table.name, None)


class _Changes:
    """Collects changes to the rows of one table, so that they can all be saved in one write."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows: Rows = []

    def read(self, keys: "list[Key]") -> "Sums":
        """Returns the sums with these keys, including any changes so far.

        A team that played long ago may be stored in a group, which teams.py describes. Reading
        removes it from there, so the caller must pass its sum to `put`, which gives it its own row.
        """
        sums = self._find(keys)
        for key in keys:
            if key[0] == totals.TEAM and not sums[key]:
                group_key = teams.group_of(key)
                group = self._find([group_key])
                sums[key] = teams.take(group[group_key], key)
                if sums[key]:
                    self.put(group)
        return sums

    def put(self, sums: "Sums") -> None:
        changed = totals.packed(sums)
        replaced = dict(changed)
        self.rows = changed + [pair for pair in self.rows if pair[0] not in replaced]

    def move_to_group(self, row: bytes) -> None:
        """Replaces a team's packed row by an entry in its group."""
        what, kind, who, value = unpack(row)
        key = (what, kind, who)
        group_key = teams.group_of(key)
        group = teams.add(self._find([group_key])[group_key], key, value)
        self.put({key: None, group_key: group})

    def _find(self, keys: "list[Key]") -> "Sums":
        changed = dict(self.rows)
        sums = totals.read(self.table, [key for key in keys if pack(*key) not in changed])
        for key in keys:
            if key not in sums:
                sums[key] = unpack(row)[-1] if (row := changed[pack(*key)]) else None
        return sums


def _teams_to_group(table: Table) -> "list[bytes]":
    """Returns the rows of the teams that played longest ago, or none if the table has room."""
    oldest: list[bytes] = []
    if table.name in _MOST_BYTES and table.size >= _MOST_BYTES[table.name]:
        for row in table.rows(pack(totals.TEAM)):
            oldest.append(row)
            del oldest[:-_ROWS_AT_A_TIME]
    return oldest
