"""Reads text as people's editors save it, and writes files whole or not at all."""

import codecs
import os
import re
import secrets
from pathlib import Path

from cupkeeper_host.errors import CupkeeperError

MAX_BYTES = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it has to be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


def read_text(path: Path, what: str) -> str:
    """The file's text with `\\n` line ends. `what` names it in errors, as in "board file"."""
    if path.is_dir():
        raise CupkeeperError(f"{path} is a folder, not a {what}")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise CupkeeperError(f"there is no {what} at {path}") from None
    except OSError as error:
        raise CupkeeperError(f"cannot read the {what} {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise CupkeeperError(f"{path} is over 1 MB, far too large for a {what}")
    text = _decode(data)
    if text is not None:
        # Old DOS tools end a file with Ctrl-Z, and joined files carry a mark in the middle.
        text = text.rstrip("\x1a").replace("\ufeff", "")
    if text is None or _CONTROL_CHARACTER.search(text):
        raise CupkeeperError(f"{path} is not plain text, so it cannot be a {what}")
    return re.sub(r"\r+\n|\r", "\n", text)


def _decode(data: bytes) -> str | None:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            return None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Notepad's "ANSI". Only comments and titles hold such letters, so a wrong guess is mild.
        return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 gives itself away by the zero beside every ASCII character.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def write_atomically(path: Path, data: bytes) -> None:
    """Makes missing folders, and leaves any old file as it was unless the new one is complete."""
    if path.is_dir():
        raise CupkeeperError(f"{path} is a folder: give the name of a file to write")
    try:
        if path.exists() and not path.is_file():
            # A pipe or /dev/null must be written to, not replaced.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise CupkeeperError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
