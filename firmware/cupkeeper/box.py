"""What a screen can reach: the time, the saves, a sound, and the way to other screens."""

import sys

from cupkeeper.saves import games
from cupkeeper.screens.home import ENTRIES, Home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cupkeeper.app import App
    from cupkeeper.saves.records import Records
    from cupkeeper.saves.settings import Settings
    from cupkeeper.saves.store import Store
    from cupkeeper.screens import Screen
    from cupkeeper.ui.tunes import Tune

_SCREENS = "cupkeeper.screens."
_LOADED_LATER = (_SCREENS, "cupkeeper.rules.", "art_")
_HOME_NEEDS = (_SCREENS + "home", "art_home", "art_fonts")


class Box:
    """Screens leave their wishes here, and the loop carries them out."""

    def __init__(self, device: "App", store: "Store", settings: "Settings") -> None:
        self.device = device  # for the few screens that are about the hardware itself
        self.store = store
        self.settings = settings
        self.now = 0  # while a press is handled, the moment it was made
        self.stale = True
        self.tune: Tune | None = None
        self.errand: Callable[[], None] | None = None
        self.screen: Screen = Home(self)
        self._records: Records | None = None
        self._opened = ""

    def show(self, screen: "Screen") -> None:
        self.screen = screen
        self.stale = True
        screen.enter()

    def soon(self, errand: "Callable[[], None]") -> None:
        """Slow work, to be done once the picture has answered the key, and before the next key."""
        self.errand = errand

    def home(self) -> None:
        self.show(Home(self))

    def open(self, name: str) -> "Any":
        """Imports one of Home's entries. Memory holds one at a time, with room to spare."""
        if name != self._opened:
            for module in list(sys.modules):
                if module not in _HOME_NEEDS and any(module.startswith(p) for p in _LOADED_LATER):
                    _forget(module)
            self._opened = name
        __import__(_SCREENS + name)
        return sys.modules[_SCREENS + name]

    def borrow(self, name: str) -> "Any":
        """Imports a module of screens/ that is wanted rarely, and that is freed after use."""
        __import__(_SCREENS + name)
        module = sys.modules[_SCREENS + name]
        _forget(_SCREENS + name)
        return module

    def resume(self) -> None:
        """Goes back into an unfinished game. One that had ended goes into the records."""
        saved = self.store.load("game", games.parse)
        if saved:
            number, game = saved
            if game.finished:
                self.records().file(number, game)
            elif game.KIND in [entry[0] for entry in ENTRIES]:
                self._opened = game.KIND  # its rules are loaded, and nothing else is
                self.open(game.KIND).resume(self, number, game)

    def keep_game(self, number: int, game: "Any", ahead_ms: int = 0) -> None:
        self.store.keep("game", games.entry(number, game, self.now + ahead_ms))

    def drop_game(self) -> None:
        self.store.keep("game", None)

    def records(self) -> "Records":
        if self._records is None:
            from cupkeeper.saves.records import Records

            self._records = Records(self.store, self.device.feed_watchdog)
        return self._records


def _forget(module: str) -> None:
    del sys.modules[module]
    package, _, name = module.rpartition(".")
    if package in sys.modules:
        delattr(sys.modules[package], name)
