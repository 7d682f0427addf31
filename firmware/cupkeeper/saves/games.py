"""A game as it is saved, in progress or in the records: [number, kind, what its rules dump]."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def entry(number: int, game: "Any", now: int = 0) -> "list[Any]":
    return [number, game.KIND, game.dump(now)]


def parse(saved: "Any") -> "tuple[int, Any] | None":
    """The game's number and the game. Its rules are imported only now that they are needed."""
    if saved is None:
        return None
    number, kind, dump = saved
    module = "cupkeeper.rules." + kind
    try:
        __import__(module)
        load = sys.modules[module].load
    except (ImportError, AttributeError):
        raise ValueError(kind)
    return int(number), load(dump)
