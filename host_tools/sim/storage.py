"""Where a simulated device keeps its saves between runs: an image of the save area in a folder."""

from pathlib import Path

from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.sim.device import BLANK_SAVES
from cupkeeper_host.textfile import write_atomically

IMAGE_NAME = "saves.img"


def load_saves(place: Path | None) -> bytes | None:
    """None for a new device."""
    if place is None:
        return None
    if place.is_file():
        raise CupkeeperError(f"{place} is a file, and --saves needs a folder")
    image = place / IMAGE_NAME
    if not image.exists():
        return None
    if image.stat().st_size != len(BLANK_SAVES):
        raise CupkeeperError(
            f"{image} is not a save area of {len(BLANK_SAVES):,} bytes: move it away to start anew"
        )
    return image.read_bytes()


def keep_saves(place: Path | None, image: bytes) -> None:
    if place is not None:
        write_atomically(place / IMAGE_NAME, image)
