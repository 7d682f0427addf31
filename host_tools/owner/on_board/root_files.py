# mypy: ignore-errors
"""Changes the files of the root filesystem, always behind the guard."""

import binascii
import hashlib
import os

from cupkeeper.drivers.flash import guard_root

# boot.py does this too, but it may be missing or broken.
guard_root()


def digests(paths: "list[str]") -> "list[bytes]":
    found = []
    for path in paths:
        with open(path, "rb") as file:
            found.append(hashlib.sha256(file.read()).digest())
    return found


def receive(path: str, text: bytes) -> bytes:
    """Writes a file, and returns the digest of what it then reads back."""
    parts = path.split("/")
    for depth in range(1, len(parts)):
        if parts[depth - 1] not in os.listdir("/" + "/".join(parts[: depth - 1])):
            os.mkdir("/".join(parts[:depth]))
    with open(path, "wb") as file:
        file.write(binascii.a2b_base64(text))
    return digests([path])[0]


def switch(renames: "list[tuple[str, str]]", stale: "list[str]") -> None:
    for old, new in renames:
        os.rename(old, new)
    for path in stale:
        os.remove(path)
        # An empty folder would still be imported, in place of a module of its name.
        folder = path.rpartition("/")[0]
        while folder and not os.listdir(folder):
            os.rmdir(folder)
            folder = folder.rpartition("/")[0]
