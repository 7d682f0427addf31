"""Fetches an official runtime once, checks it, and keeps it in the user's cache."""

import hashlib
import http.client
import os
import urllib.error
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from cupkeeper import VERSION
from cupkeeper_host.board.runtimes import BUILDS, RELEASE, RELEASE_DATE
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.textfile import write_atomically

OFFICIAL_URL = "https://micropython.org/resources/firmware"
TIMEOUT_S = 20
# Twice the largest RP2040 runtime. A reply cut off here fails the checks.
_MOST_BYTES = 4 * 1024 * 1024

# Raises CupkeeperError unless the bytes are the runtime. The text is what to call them.
Check = Callable[[bytes, str], object]


def file_name(build: str) -> str:
    return f"{build}-{RELEASE_DATE}-{RELEASE}.uf2"


def official_runtime(build: str, check: Check) -> Path:
    """The cached file, downloaded first if it is missing or no longer passes the checks."""
    cache = os.environ.get("CUPKEEPER_CACHE") or platformdirs.user_cache_dir("cupkeeper")
    path = Path(cache) / file_name(build)
    # Builds with no published checksum are held to the one they had when they arrived.
    noted = path.with_suffix(".sha256")
    with suppress(OSError, CupkeeperError):
        data = path.read_bytes()
        if noted.read_bytes() == _verify(data, build, check).encode():
            return path
    base = os.environ.get("CUPKEEPER_RUNTIME_URL") or OFFICIAL_URL
    url = f"{base.rstrip('/')}/{path.name}"
    try:
        data = _fetch(url)
        checksum = _verify(data, build, check)
    except CupkeeperError as error:
        # The advice after the colon is meant for a file that the owner chose.
        cause = str(error).partition(": ")[0]
        raise CupkeeperError(
            f"could not download {url} ({cause}): fetch it yourself and pass --runtime FILE, "
            "or build with --app-only for a board that already has MicroPython"
        ) from None
    write_atomically(path, data)
    write_atomically(noted, checksum.encode())
    return path


def _fetch(url: str) -> bytes:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": f"cupkeeper/{VERSION}"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_S) as reply:
            data: bytes = reply.read(_MOST_BYTES)
            return data
    except urllib.error.HTTPError as error:
        error.close()
        raise CupkeeperError(f"the server answered {error.code} {error.reason}") from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, urllib.error.URLError) else error
        raise CupkeeperError(getattr(cause, "strerror", None) or str(cause)) from None


def _verify(data: bytes, build: str, check: Check) -> str:
    check(data, "the reply")
    checksum = hashlib.sha256(data).hexdigest()
    if build in BUILDS and BUILDS[build].sha256 not in (None, checksum):
        raise CupkeeperError("its SHA-256 is not the published one")
    return checksum
