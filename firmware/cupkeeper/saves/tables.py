"""Reads and writes tables, which are saves too large for the heap, one row at a time.

A table's file starts with the line `CUPK table <format> <serial> <name>`. Each packed row follows,
after its length in two bytes. The file ends with a length of 0 and the CRC-32 of everything before.
A table has two copies like any save, but it is written at once instead of being queued.
"""

from binascii import crc32

from cupkeeper.saves import COPIES, FORMAT, MAGIC
from cupkeeper.saves.store import NO_SPACE, UNFINISHED, Damaged, TooNew

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from cupkeeper.saves.store import Store

    Edit = Callable[[bytes], bytes]

TABLE_MAGIC = MAGIC + b"table "
LENGTH_BYTES = 2
LONGEST_ROW = 0xFFFF
_CRC_BYTES = 4
_CHUNK = 256


def check(file: "Any") -> "tuple[int, str, int, int]":
    """Checks a table's file, and returns (serial number, name, offset of the rows, file size).

    Raises Damaged or TooNew if the file cannot be used.
    """
    chunk = file.read(_CHUNK)
    heading = chunk[: chunk.find(b"\n") + 1]
    crc, size = 0, len(chunk)
    while following := file.read(_CHUNK):
        size += len(following)
        if len(following) <= _CRC_BYTES:
            chunk += following
        else:
            crc, chunk = crc32(chunk, crc), following
    crc = crc32(chunk[:-_CRC_BYTES], crc)
    if not heading.startswith(TABLE_MAGIC) or chunk[-_CRC_BYTES:] != crc.to_bytes(
        _CRC_BYTES, "big"
    ):
        raise Damaged
    try:
        words = heading[len(TABLE_MAGIC) :].split()
        if int(words[0]) > FORMAT:
            raise TooNew
        return int(words[1]), words[2].decode(), len(heading), size
    except (ValueError, IndexError):
        raise Damaged


def read_row(file: "Any") -> bytes:
    """Returns the next row, which is empty at the end of the table."""
    length = int.from_bytes(file.read(LENGTH_BYTES), "big")
    return file.read(length) if length else b""


def dropping(prefixes: "tuple[bytes, ...]") -> "Edit":
    """Returns an edit for `Table.write` that drops the rows that start with these prefixes."""
    return lambda row: b"" if row.startswith(prefixes) else row


class Writer:
    """Writes a table to an open file. It buffers short rows, since each write is slow."""

    def __init__(self, file: "Any", name: str, serial: int) -> None:
        self._file = file
        self._crc = 0
        self._gathered = bytearray(TABLE_MAGIC + ("%d %d %s\n" % (FORMAT, serial, name)).encode())

    def add(self, row: bytes) -> None:
        self._gathered.extend(len(row).to_bytes(LENGTH_BYTES, "big"))
        if row and len(self._gathered) + len(row) < 2 * _CHUNK:
            self._gathered.extend(row)
            return
        # A long row is not buffered, since the heap may have no free block for a second copy.
        for part in (self._gathered, row):
            self._crc = crc32(part, self._crc)
            self._file.write(part)
        self._gathered[:] = b""

    def finish(self) -> None:
        self.add(b"")
        self._file.write(self._crc.to_bytes(_CRC_BYTES, "big"))


class Table:
    """A large save, which is read and written one row at a time.

    The constructor checks the table's two copies, and repairs one that is damaged or older. A table
    that does not exist has no rows and a `size` of 0. After a write, make a new `Table`.
    """

    def __init__(self, store: "Store", name: str) -> None:
        self.name = name
        self._store = store
        good, damaged = store.read_copies(name, self._check)
        store.report_damage(name, damaged, bool(good))
        self._serial, self._path, place = good[-1] if good else (0, "", (0, 0))
        self._start: int = place[0]
        self.size: int = place[1]
        if good and (len(good) < len(COPIES) or good[0][0] != self._serial) and not store.fault:
            try:
                self._copy_to_other_folder()
            except OSError as error:
                store.fail(error)

    def find(self, prefixes: "tuple[bytes, ...]") -> "list[bytes]":
        """Returns the rows that start with any of these prefixes.

        Each prefix must match at most one row, because the search stops once it has as many rows as
        there are prefixes.
        """
        found: list[bytes] = []
        if self.size:
            with self._open() as file:
                while len(found) < len(prefixes) and (row := read_row(file)):
                    if row.startswith(prefixes):
                        found.append(row)
        return found

    def rows(self, prefix: bytes = b"") -> "Iterator[bytes]":
        """Yields the rows that start with `prefix`. Iterate to the end, which closes the file."""
        if self.size:
            with self._open() as file:
                while row := read_row(file):
                    if row.startswith(prefix):
                        yield row

    def write(
        self, rows: "Sequence[bytes]", edit: "Edit | None", source: "Table | None" = None
    ) -> None:
        """Writes these rows first, and then each old row as `edit` returns it.

        An old row is dropped if `edit` returns empty bytes, and all are dropped if `edit` is None.
        The old rows come from the table `source` if one is given, and otherwise from this table.
        A power cut at any point leaves the old table or the new one.
        """
        store = self._store
        # Queued saves are written first, so that changes reach the flash in the order they were
        # made.
        store.write_all()
        if store.fault:
            return
        try:
            store.format_if_new()
            target = self._other_folder()
            self._replace(target, self._fill, rows, edit, source or self)
            self._path = target + "/" + self.name
            self._copy_to_other_folder()
        except OSError as error:
            store.fail(error)

    def _check(self, file: "Any") -> "tuple[int, tuple[int, int]]":
        serial, name, start, size = check(file)
        if name != self.name:
            # After damage, a folder's entry can point at a flash block that now holds another
            # table.
            raise Damaged
        return serial, (start, size)

    def _open(self) -> "Any":
        file = self._store.fs.open(self._path, "rb")
        file.read(self._start)
        return file

    def _fill(
        self, file: "Any", rows: "Sequence[bytes]", edit: "Edit | None", source: "Table"
    ) -> None:
        writer = Writer(file, self.name, self._serial + 1)
        for row in rows:
            writer.add(row)
        if edit and source.size:
            with source._open() as old:
                while row := read_row(old):
                    if row := edit(row):
                        writer.add(row)
        writer.finish()

    def _other_folder(self) -> str:
        return COPIES[self._path.startswith(COPIES[0] + "/")]

    def _copy_to_other_folder(self) -> None:
        def copy(file: "Any") -> None:
            with self._store.fs.open(self._path, "rb") as source:
                while chunk := source.read(_CHUNK):
                    file.write(chunk)

        self._replace(self._other_folder(), copy)

    def _replace(self, folder: str, fill: "Callable[..., None]", *content: object) -> None:
        """Writes the table's copy in one folder, by calling `fill` with the open file.

        If the folder has no copy yet, the file is written under a temporary name and then renamed,
        so that a power cut cannot leave an empty table.
        """
        fs, path = self._store.fs, folder + "/" + self.name
        if self._store.exists(path):
            try:
                with fs.open(path, "wb") as file:
                    fill(file, *content)
                return
            except BaseException as error:
                # Closing the file after an error may have stored half a table, so the file is
                # removed. If the error was a full flash, the write is tried again below, in the
                # room that removing the file has freed.
                fs.remove(path)
                if not (isinstance(error, OSError) and error.args[0] in NO_SPACE):
                    raise
        with fs.open(folder + "/" + UNFINISHED, "wb") as file:
            fill(file, *content)
        fs.rename(folder + "/" + UNFINISHED, path)
