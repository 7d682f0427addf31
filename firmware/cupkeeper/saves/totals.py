"""Adds finished games to the totals. Each row of totals has a key of three values and a sum.

| Key | Sum |
| "totals", KIND, 0 | The dict that the rules' `credit` fills |
| "person", KIND, 3 | Person 3's games, wins and best total |
| "person", "tonight", 3 | Their games and wins of every kind tonight, and the head's `evening` |
| "team", KIND, "box/3+5" | The list that the rules' `credit_team` returns for those people |
| "group", KIND, "box/3" | The sums of many teams that played long ago. See teams.py |
| "head", "", 0 | A dict that says which games the table covers. See `new_head` |
"""

from cupkeeper.saves import ARCHIVED, TEAMS, games
from cupkeeper.saves.packing import pack, unpack
from cupkeeper.saves.tables import Table, dropping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cupkeeper.saves.store import Store

    Key = tuple[str, str, Any]
    Sums = dict[Key, Any]  # A sum is None while no game has counted towards it.
    Rows = list[tuple[bytes, bytes]]  # Each pair is a packed key, and the whole packed row.

TOTALS = "totals"
PERSON = "person"
TEAM = "team"
GROUP = "group"
TONIGHT = "tonight"
HEAD = ("head", "", 0)


def new_head() -> "dict[str, Any]":
    """Returns the head, which is the first row of the table `totals`, as it is before any game."""
    return {
        "last": 0,  # The newest game has this number.
        "floor": 0,  # "Delete all records" removed the games up to this one.
        # The sums include the games up to this number, which is below "last" only after damage.
        "counted": 0,
        # The games up to this number are no longer listed, and count only in the sums.
        "archived": 0,
        # The standings for tonight count only the games with a higher number than this.
        "evening": 0,
        "reopened": 0,  # This recorded game was reopened, so it may also be in play. 0 means none.
        # For each page (a save of consecutive games), this has the number of its first game.
        "pages": [],
        "gone": [],  # This lists the numbers of the games that were deleted individually.
        "stale": [],  # The rows with these keys must be added up again.
        # These kinds of game have no teams, so adding up the teams need not load their rules.
        "teamless": [],
        "corrected": None,  # This corrected game may still have to be written to its page.
    }


def people_in(key: "Key") -> "list[int]":
    if key[0] in (TEAM, GROUP):
        return [int(person) for person in key[2].split("/")[-1].split("+") if person]
    return [key[2]] if key[0] == PERSON else []


def key_for(what: str, kind: str, shelf: str, people: "list[int]") -> "Key":
    """Returns the key of a team or of a group. `shelf` comes from the rules' `team_shelf`."""
    return what, kind, shelf + "/" + "+".join([str(person) for person in sorted(people)])


def belongs_in(name: str, key: "Key") -> bool:
    """Returns whether the table called `name` holds this row. The archive holds every kind."""
    return name == ARCHIVED or (name == TEAMS) == (key[0] == TEAM)


def keys_of(game: "Any", roster: "list[int]") -> "list[Key]":
    """Returns the keys of the rows of totals that a game counts towards.

    A person who is no longer in `roster` has no row, and nor has their team.
    """
    keys: list[Key] = [(TOTALS, game.KIND, 0)]
    outcomes = _outcomes(game)
    known = [person for person, _won, _total in outcomes if person in roster]
    for person in known:
        keys += [(PERSON, game.KIND, person), (PERSON, TONIGHT, person)]
    if hasattr(game, "credit_team") and 1 < len(set(known)) == len(outcomes):
        keys.append(key_for(TEAM, game.KIND, game.team_shelf(), known))
    return keys


def credit(sums: "Sums", game: "Any") -> None:
    """Adds a game to those of its rows of totals that are in `sums`.

    It leaves out the rows for tonight, which `count_tonight` updates.
    """
    key: Key = (TOTALS, game.KIND, 0)
    if key in sums and hasattr(game, "credit"):
        sums[key] = sums[key] or {}
        game.credit(sums[key])
    outcomes = _outcomes(game)
    for person, won, total in outcomes:
        key = (PERSON, game.KIND, person)
        if key in sums:
            played, wins, best = sums[key] or (0, 0, 0)
            sums[key] = [played + 1, wins + won, max(best, total)]
    if outcomes and hasattr(game, "credit_team"):
        key = key_for(TEAM, game.KIND, game.team_shelf(), [outcome[0] for outcome in outcomes])
        if key in sums:
            sums[key] = game.credit_team(sums[key] or [])


def count_tonight(sums: "Sums", game: "Any", evening: int, step: int) -> None:
    """Adds a game to each player's count of games and wins tonight. A `step` of -1 subtracts it.

    `evening` identifies tonight by the number of the last game before it. A count that is left from
    another evening starts again at 0.
    """
    for person, won, _total in _outcomes(game):
        key = (PERSON, TONIGHT, person)
        if key in sums:
            played, wins, _since = sums[key] if sums[key] and sums[key][2] == evening else (0, 0, 0)
            sums[key] = [max(0, played + step), max(0, wins + step * won), evening]


def read(table: "Table", keys: "list[Key]") -> "Sums":
    sums: Sums = {key: None for key in keys}  # noqa: C420
    for row in table.find(tuple([pack(*key) for key in sums])):
        what, kind, who, value = unpack(row)
        sums[what, kind, who] = value
    return sums


def read_head(store: "Store", name: str = TOTALS) -> "Any":
    """Returns the first row of a table of totals, or None if there is no such table."""
    return read(Table(store, name), [HEAD])[HEAD]


def last_game_in(store: "Store", name: str, floor: int) -> int:
    """Returns the number of the last game that the table `archived` or `teams` includes.

    `floor` is the last game that "Delete all records" removed. It is returned if the table is
    missing, or was written before that deletion.
    """
    head = read_head(store, name)
    return int(head["through"] if head and head["floor"] == floor else floor)


def of_kind(store: "Store", kind: str) -> "dict[str, int]":
    key = (TOTALS, kind, 0)
    return read(Table(store, TOTALS), [key])[key] or {}


def packed(sums: "Sums") -> "Rows":
    """Packs rows of totals.

    A row that no game counts towards becomes empty bytes, which makes `replacing` delete it.
    """
    rows = []
    for key, value in sums.items():
        prefix = pack(*key)
        rows.append((prefix, prefix + pack(value) if value else b""))
    return sorted(rows)


def replacing(
    head: "dict[str, Any]", rows: "Rows"
) -> "tuple[list[bytes], Callable[[bytes], bytes]]":
    """Returns the arguments for `Table.write` that store `head` and `rows` in a table of totals.

    The changed rows go to the front, just after the head. The table's other rows follow them.
    """
    replaced = tuple([prefix for prefix, _row in rows]) + (pack(*HEAD),)
    changed = [pack(*HEAD) + pack(head)] + [row for _prefix, row in rows if row]
    return changed, dropping(replaced)


def copy(store: "Store", source: str, name: str, head: "dict[str, Any]") -> None:
    """Writes the table `totals` or `teams` anew, with `head` and its share of `source`'s rows."""
    wanted = (pack(TEAM), pack(GROUP)) if name == TEAMS else (pack(TOTALS), pack(PERSON))
    first, table = [pack(*HEAD) + pack(head)], Table(store, source)
    Table(store, name).write(first, lambda row: row if row.startswith(wanted) else b"", table)


def _outcomes(game: "Any") -> "list[tuple[int, bool, int]]":
    """Returns (person, won, total) for each seat. The person is 0 if the seat has no name."""
    seated = games.seated(game)
    if not (seated and hasattr(game, "outcomes")):
        return []
    return [(seated.get(seat, 0), won, total) for seat, won, total in game.outcomes()]
