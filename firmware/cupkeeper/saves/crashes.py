"""The last few crashes, and the rule that a game which causes two is set aside."""

from cupkeeper import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.saves.store import Store

KEPT = 3
LONGEST = 600  # characters of one report. The end of a traceback says the most


def parse(saved: "Any") -> "tuple[list[Any], list[list[str]]]":
    """The game in play at the last crash, and [version, report] for each crash, oldest first."""
    return list(saved["suspect"]), [[str(version), str(text)] for version, text in saved["log"]]


def note(store: "Store", report: str) -> bool:
    """Logs a crash. True if the saved game was there at the last one too, and is now set aside."""
    store.write_all()
    previous, log = store.load("crashes", parse) or ([], [])
    suspect = store.load("game", _suspect) or []
    guilty = bool(suspect) and suspect == previous
    if guilty:
        store.set_aside("game")
    log = log + [[VERSION, report[-LONGEST:]]]
    store.keep("crashes", {"suspect": [] if guilty else suspect, "log": log[-KEPT:]})
    store.write_all()
    return guilty


def _suspect(saved: "Any") -> "list[Any] | None":
    # The rules may be what crashed, so they are not asked. Every dump ends with the list of its
    # cards or rounds: a game that has moved on since the last crash is not the same save.
    return saved and [saved[0], saved[1], saved[2][0], saved[2][-1]]
