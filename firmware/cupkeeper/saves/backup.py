"""Makes, checks and restores the backup file, which docs/backup-format.md specifies.

The `cupkeeper` command and the web page both run this module. It is left out of the board's image.
The firmware trusts any save whose checksum is right, so these checks must keep out every save that
has the wrong shape.
"""

import hashlib
import io
import json
from binascii import hexlify

from cupkeeper import VERSION
from cupkeeper.saves import (
    ARCHIVED,
    FORMAT,
    OLD_BOOK,
    TEAMS,
    TOTALS,
    games,
    names,
    page_start,
    roster,
    teams,
    totals,
)
from cupkeeper.saves.migration import OLD_ARCHIVE, OLD_PAGES
from cupkeeper.saves.packing import pack, unpack
from cupkeeper.saves.records import Records
from cupkeeper.saves.settings import OPTIONS
from cupkeeper.saves.store import LOST, NEWER, UNFINISHED, Store, seal, serialise
from cupkeeper.saves.tables import LONGEST_ROW, Table, Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # This maps each save's name to its JSON value. The value of a table is a list of its rows.
    Saves = dict[str, Any]

FILE_FORMAT = "cupkeeper-backup"
FILE_VERSION = 1

# These say why a backup is refused. The web page has a message for each.
TOO_NEW = "newer"
DAMAGED = "damaged"
UNLOADABLE = "unloadable"

IN_PLAY = ("game", "timer")
_DEEPEST = 16
_LARGEST_NUMBER = 2**63
# A backup's game numbers are limited, because recounting the totals may loop over all of them.
_MOST_GAMES = 1_000_000
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_DIGITS = "0123456789"

# The shapes below describe the JSON that each save may hold. A shape is one of these:
# - A type. The type `object` allows anything.
# - A range, for a whole number in that range.
# - `[shape]`, for a list of any length.
# - A tuple of shapes, for a list with exactly those items.
# - `{str: shape}`, for a dict with any keys.
# - A dict of shapes, for a dict that has those keys. A key that ends in "?" may be missing.
_COUNT = range(_MOST_GAMES + 1)
_NATURAL = range(1 << 30)
_PERSON = range(1, 1 << 30)
_GAME = (_COUNT, str, object)
_FORMER = (_PERSON, str, int)
_OLD_SUMS = {"floor": _COUNT, "totals": {str: int}, "people?": {str: [_NATURAL]}}
_SHAPES: "dict[str, Any]" = {
    "settings": {str: object},
    "people": {
        "names": [(_PERSON, str)],
        "former?": [_FORMER],
        "seats": (int,) * roster.SEATS,
        "next": _PERSON,
    },
    "crashes": {"suspect": [object], "log": [(str, str)]},
    roster.FORMER: [_FORMER],
    TOTALS: [(str, str, object, object)],
    TEAMS: [(str, str, object, object)],
    ARCHIVED: [(str, str, object, object)],
    OLD_BOOK: _OLD_SUMS | {"last": _COUNT, "gone": [int], "evening?": _COUNT},
    OLD_ARCHIVE: _OLD_SUMS | {"pages": _COUNT},
}
_HEADS = {
    TOTALS: {
        "last": _COUNT,
        "floor": _COUNT,
        "counted": _COUNT,
        "archived?": _COUNT,
        "evening?": _COUNT,
        "reopened?": _COUNT,
        "pages?": [_COUNT],
        "gone?": [_COUNT],
        "teamless?": [str],
        "stale?": [(str, str, object)],
    },
    TEAMS: {"floor": _COUNT, "through": _COUNT},
    ARCHIVED: {"floor": _COUNT, "through": _COUNT},
}
_SUMS = {totals.TOTALS: {str: int}, totals.PERSON: (_NATURAL,) * 3, totals.TEAM: [_NATURAL]}
_TYPE_OF_SHAPE: "dict[type, type]" = {range: int, tuple: list, list: list, dict: dict}
_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class Refused(Exception):
    """A backup cannot be used.

    The first argument is TOO_NEW, DAMAGED or UNLOADABLE. The second is a message that reads as a
    sentence after the file's name.
    """


class WrongShape(ValueError):
    """A save has the wrong shape. The message says where and how."""


def make(saves: "Saves", made: str, source: str, fault: "str | None", area: str = "") -> str:
    """Returns a backup's text, with a line for each field and each save."""
    fields = {
        "format": FILE_FORMAT,
        "version": FILE_VERSION,
        "made": made,
        "tool": VERSION,
        "source": source,
        "save_format": FORMAT,
        "fault": fault,
        "saves": saves,
    }
    if area:
        fields["area"] = area
    fields["sha256"] = checksum(fields)
    texts = {name: _canonical(value) for name, value in fields.items() if name != "saves"}
    texts["saves"] = _lines({name: _canonical(value) for name, value in saves.items()}, "  ")
    return _lines(texts, "") + "\n"


def checked_saves(fields: "Saves", saves_in_area: "Callable[[Saves], Saves]") -> "Saves":
    """Returns the saves of a parsed backup, or raises Refused.

    If the board's firmware was newer than the command that made the backup, the backup has only a
    raw copy of the save area. `saves_in_area` is then called to read the saves from that copy.
    """
    version = fields.get("version")
    # The version is checked first, because a later version may compute its checksum differently.
    if isinstance(version, int) and version > FILE_VERSION:
        raise Refused(TOO_NEW, "was made by a newer Cupkeeper")
    try:
        intact = fields.get("sha256") == checksum(fields)
    except RuntimeError:  # The backup's JSON is nested too deeply.
        intact = False
    if not intact:
        raise Refused(DAMAGED, "was edited or damaged, so its checksum fails")
    if fields.get("save_format") not in list(range(1, FORMAT + 1)):
        raise Refused(TOO_NEW, "was made by a newer Cupkeeper")
    saves = saves_in_area(fields) if fields.get("fault") == NEWER else fields.get("saves")
    if version != FILE_VERSION or not isinstance(saves, dict):
        raise Refused(DAMAGED, "lacks its version or its saves")
    for name, value in saves.items():
        if why := objection(name, value):
            words = "has a save %r that no board could load: %s"
            raise Refused(UNLOADABLE, words % (name[:40], why))
    return saves


def checksum(fields: "Saves") -> str:
    """Returns the SHA-256 of a backup's fields, other than the checksum itself.

    It hashes the parsed values, so the file's line endings and encoding make no difference.
    """
    covered = {name: value for name, value in fields.items() if name != "sha256"}
    return hexlify(hashlib.sha256(_canonical(covered).encode()).digest()).decode()


def objection(name: str, value: "Any") -> "str | None":
    """Returns the reason why a save must not be restored, or None if the save is acceptable."""
    if not is_save_name(name):
        return "no save can have that name"
    try:
        _check(name, value)
    except WrongShape as error:
        return str(error)
    return None


def is_save_name(name: str) -> bool:
    plain = not name.strip(_LETTERS + _DIGITS + "_")
    return plain and 0 < len(name) <= 32 and name[0] in _LETTERS and name != UNFINISHED


def is_table(name: str) -> bool:
    return name in (TOTALS, TEAMS, ARCHIVED, roster.FORMER) or page_start(name) > 0


def file_of(name: str, value: "Any", serial: int) -> bytes:
    """Returns the bytes of a save's file, as the board would store them."""
    if not is_table(name):
        return seal(name, serial, serialise(value))
    file = io.BytesIO()
    writer = Writer(file, name, serial)
    for row in value:
        writer.add(pack(*row))
    writer.finish()
    return bytes(file.getvalue())


def write_saves(store: Store, saves: "Saves") -> None:
    """Writes saves to an empty store. If they do not fit, `store.fault` is set afterwards."""
    for name, value in saves.items():
        if is_table(name):
            Table(store, name).write([pack(*row) for row in value], None)
        else:
            store.keep(name, value)
    store.write_all()


def restore_to_new_store(store: Store, saves: "Saves") -> None:
    """Writes a backup's checked saves to an empty store, and migrates them to the current format.

    Raises Refused if they do not fit.
    """
    write_saves(store, saves)
    Records(store)
    if store.fault:
        raise Refused(UNLOADABLE, "holds more than fits in a board's save area")


def without_mistyped_settings(name: str, value: "Any") -> "Any":
    """Returns `value`, the content of the save called `name`, without any mistyped settings.

    Only the save named "settings" is affected. The firmware ignores a setting of the wrong type, so
    leaving it out loses nothing.
    """
    if name != "settings" or not isinstance(value, dict):
        return value
    return {option: chosen for option, chosen in value.items() if not _mistyped(option, chosen)}


class CheckedStore(Store):
    """A store for making backups, which treats a save of the wrong shape as damaged.

    Such a save is left out of the backup. Otherwise the whole backup would be refused on restoring.
    """

    def load(self, name: str, parse: "Callable[[Any], Any]") -> "Any":
        def checked(saved: "Any") -> "Any":
            value = without_mistyped_settings(name, saved)
            _check(name, value)
            return parse(value)

        try:
            return super().load(name, checked)
        except RuntimeError:  # The save's JSON is nested too deeply.
            self._lose(name)
            return None

    def read_saves(self) -> "Saves":
        """Returns every save as the firmware would find it, after any migration or repair."""
        for name in self.names():
            if is_table(name):
                self._load_table(name)
        Records(self).tidy()
        saves = {}
        for name in filter(is_save_name, self.names()):
            value = self._load_table(name) if is_table(name) else self.load(name, lambda it: it)
            if value is not None:
                saves[name] = value
        return saves

    def _load_table(self, name: str) -> "Any":
        table = Table(self, name)
        packed = list(table.rows())
        try:
            rows = [unpack(row) for row in packed]
            if table.size:
                _check(name, rows)
                return rows
        except (ValueError, TypeError, LookupError):
            self._lose(name)
        return None

    def _lose(self, name: str) -> None:
        self.set_aside(name)
        self.damage.append((name, LOST))


def _check(name: str, value: "Any") -> None:
    """Raises WrongShape if a save's value is not one that the firmware can load.

    A save with an unknown name may have any shape, and so may the dump of a game in the records.
    """
    _check_limits(value, _DEEPEST)
    is_page = name in OLD_PAGES or page_start(name) > 0
    _check_shape(name, value, [_GAME] if is_page else _SHAPES.get(name, object))
    if is_page or is_table(name):
        _check_rows_fit(name, value)
    if name in IN_PLAY and value is not None:
        _check_shape(name, value, _GAME)
        try:
            games.parse(value)
        except Exception:  # Any exception here would crash the box as well.
            raise WrongShape("the rules allow no such game")
    elif name == "settings":
        for option, chosen in value.items():
            if _mistyped(option, chosen):
                _check_shape(_within(name, option), chosen, type(OPTIONS[option][1][0]))
    elif name == "people":
        _check_roster(value)
    elif name == roster.FORMER:
        _check_names(value)
    elif name in _HEADS:
        _check_totals(name, value)
    elif name in (OLD_BOOK, OLD_ARCHIVE):
        _check_rows_fit(name, [[value["totals"]], [value.get("people")]])
        for key, row in value.get("people", {}).items():
            kind, _, who = key.partition("/")
            of_person = _is_person(who) and len(row) == 3
            if not (kind and (of_person or (_is_team(who) and len(row) > 3))):
                raise _wrong(_within(_within(name, "people"), key), "a person's or a team's", row)


def _check_limits(value: "Any", depth: int) -> None:
    if isinstance(value, (list, dict)):
        if not depth:
            raise WrongShape("it is nested more than %d deep" % _DEEPEST)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_limits(inner, depth - 1)
    elif isinstance(value, (int, float)) and not abs(value) < _LARGEST_NUMBER:
        raise WrongShape("%s is not a number that a board can use" % json.dumps(value)[:24])


def _check_shape(place: str, value: "Any", shape: "Any") -> None:
    if shape is object:
        return
    wanted = shape if isinstance(shape, type) else _TYPE_OF_SHAPE[type(shape)]
    found = type(value)
    if found is not wanted:
        raise _wrong(place, _TYPE_NAMES[wanted], value)
    if isinstance(shape, range) and value < shape[0]:
        raise _wrong(place, "%d or more" % shape[0], value)
    if isinstance(shape, range) and value > shape[-1]:
        raise _wrong(place, "{:,} or less".format(shape[-1]), value)  # noqa: UP032
    if isinstance(shape, tuple) and len(value) != len(shape):
        raise _wrong(place, "a longer list" if len(value) < len(shape) else "a shorter list", value)
    if isinstance(shape, (list, tuple)):
        for index, item in enumerate(value):
            _check_shape(_within(place, index), item, shape[index % len(shape)])
    elif isinstance(shape, dict) and str in shape:
        for name, item in value.items():
            _check_shape(_within(place, name), item, shape[str])
    elif isinstance(shape, dict):
        for field in sorted(shape):
            name = field.rstrip("?")
            if name in value:
                _check_shape(_within(place, name), value[name], shape[field])
            elif name == field:
                raise WrongShape(_within(place, name) + " is missing")


def _check_rows_fit(name: str, rows: "list[Any]") -> None:
    for index, row in enumerate(rows):
        try:
            fits = len(pack(*row)) <= LONGEST_ROW
        except (ValueError, OverflowError):
            fits = False
        if not fits:
            raise WrongShape(_within(name, index) + " is too long, or has text that is not Unicode")


def _check_roster(saved: "Any") -> None:
    if len(saved["names"]) > roster.MOST_PEOPLE:
        raise _wrong(_within("people", "names"), "a shorter list", saved["names"])
    everyone = saved["names"] + saved.get("former", [])
    _check_names(everyone)
    numbers = [row[0] for row in everyone]
    if len(set(numbers)) < len(numbers) or max([0] + numbers) >= saved["next"]:
        raise WrongShape('each person needs a number of their own, below people["next"]')


def _check_names(rows: "list[Any]") -> None:
    for row in rows:
        if why := names.fault(row[1]):
            raise WrongShape("the name %r %s" % (row[1][:40], why))


def _check_totals(name: str, rows: "list[Any]") -> None:
    if not rows or tuple(rows[0][:3]) != totals.HEAD:
        raise WrongShape(name + " must begin with its head")
    head, place = rows[0][3], name + "[0][3]"
    _check_shape(place, head, _HEADS[name])
    for field in ("pages", "gone") if name == TOTALS else ():
        numbers = head.get(field, [])
        if len(set(numbers)) < len(numbers) or (field == "pages" and numbers != sorted(numbers)):
            raise _wrong(_within(place, field), "a list of games, each once", numbers)
    if name == TOTALS:
        if not head["floor"] <= head["counted"] <= head["last"]:
            raise _wrong(_within(place, "counted"), "from its floor to its last", head["counted"])
        if head.get("archived", 0) > head["counted"]:
            raise _wrong(_within(place, "archived"), "a game that is counted", head["archived"])
        if head.get("corrected") is not None:
            _check_shape(_within(place, "corrected"), head["corrected"], _GAME)
        for key in head.get("stale", ()):
            _check_key(_within(place, "stale"), key)
    for index, row in enumerate(rows[1:], 1):
        if row[0] == totals.GROUP:
            _check_group(_within(name, index), row)
            continue
        _check_key(_within(name, index), row[:3])
        _check_shape(_within(name, index) + "[3]", row[3], _SUMS[row[0]])
        if row[0] == totals.TEAM and len(row[3]) < teams.KEPT_NUMBERS:
            raise _wrong(_within(name, index) + "[3]", "a longer list", row[3])


def _check_group(place: str, row: "list[Any]") -> None:
    _check_shape(place, row, (str, str, str, ([_PERSON], [_NATURAL])))
    _what, _kind, who, (people, numbers) = row
    _shelf, slash, shared = who.partition("/")
    if not slash or (shared and not all(_is_person(person) for person in shared.split("+"))):
        raise _wrong(place, "a group of teams", row[:3])
    if len(numbers) != teams.KEPT_NUMBERS * len(people) * (len(set(people)) - 1) // 2:
        raise _wrong(place + "[3]", "different people, and three numbers for each pair", row[3])


def _check_key(place: str, key: "list[Any]") -> None:
    what, _kind, who = key
    if what == totals.TEAM:
        good = isinstance(who, str) and _is_team(who)
    else:
        good = type(who) is int and (what == totals.PERSON or (what, who) == (totals.TOTALS, 0))
    if not good:
        raise _wrong(place, "a game's, a person's or a team's", key)


def _is_person(text: str) -> bool:
    return 0 < len(text) <= 9 and not text.strip(_DIGITS)


def _is_team(text: str) -> bool:
    """Returns whether the text names a team, as "box/3+5" does."""
    people = text.partition("/")[2].split("+")
    are_different = len(set(people)) == len(people)
    return are_different and 1 < len(people) <= roster.SEATS and all(map(_is_person, people))


def _mistyped(option: str, chosen: "Any") -> bool:
    """Returns whether a known setting has a value of the wrong type.

    The value's range is not checked, because a later firmware may allow more values.
    """
    return option in OPTIONS and type(chosen) is not type(OPTIONS[option][1][0])


def _within(place: str, part: "int | str") -> str:
    return "%s[%s]" % (place, part if isinstance(part, int) else '"%s"' % part[:60])


def _wrong(place: str, wanted: str, value: object) -> WrongShape:
    return WrongShape("%s must be %s, not %s" % (place, wanted, json.dumps(value)[:40]))


def _lines(texts: "dict[str, str]", indent: str) -> str:
    # The field "format" comes first, so that a truncated file can still be recognised as a backup.
    order = sorted(texts, key=lambda name: (name != "format", name == "saves", name))
    rows = ['%s  "%s": %s' % (indent, name, texts[name]) for name in order]
    return "{\n%s\n%s}" % (",\n".join(rows), indent) if rows else "{}"


def _canonical(value: "Any") -> str:
    """Returns JSON as CPython writes it with sorted keys and no spaces, on MicroPython too."""
    if isinstance(value, dict):
        pairs = [_canonical(name) + ":" + _canonical(value[name]) for name in sorted(value)]
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ",".join([_canonical(item) for item in value]) + "]"
    if isinstance(value, str):
        return '"' + "".join([_escaped(letter) for letter in value]) + '"'
    return json.dumps(value)


def _escaped(letter: str) -> str:
    code, short = ord(letter), '"\\\n\r\t\b\f'.find(letter)
    if short >= 0:
        return "\\" + '"\\nrtbf'[short]
    # JSON writes a character above U+FFFF as a UTF-16 surrogate pair.
    if code > 0xFFFF:
        return "\\u%04x\\u%04x" % (0xD7C0 + (code >> 10), 0xDC00 | code & 0x3FF)
    return letter if 0x20 <= code < 0x7F else "\\u%04x" % code
