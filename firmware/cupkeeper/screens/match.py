"""A game in play, as its screens share it."""

from cupkeeper.screens import Screen
from cupkeeper.screens.dialogs import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from cupkeeper.box import Box


class BaseMatch:
    """A finished game is filed only when its result is left. Until then it can be taken back."""

    def __init__(
        self,
        box: "Box",
        number: int,
        game: "Any",
        screens: "Mapping[str, Callable[[Any], Screen]]",
        set_up: "Callable[[Box], None]",
    ) -> None:
        self.box = box
        self.game = game
        self._number = number
        self._screens = screens
        self._set_up = set_up

    def keep(self, ahead_ms: int = 0) -> None:
        self.box.keep_game(self._number, self.game, ahead_ms)

    def show(self) -> None:
        """Goes to the screen of the phase that the rules are in."""
        self.box.show(self._screens[self.game.phase](self))

    def commit(self) -> None:
        self.keep()
        self.show()

    def preview(self) -> "tuple[Any, dict[str, int]]":
        """What is new about this result, and the totals as they will be once it is filed."""
        totals = self.box.records().totals.copy()
        return self.game.credit(totals), totals

    def finish(self, again: bool) -> None:
        self.box.soon(lambda: self.box.records().file(self._number, self.game))
        if again:
            self._set_up(self.box)
        else:
            self.box.home()

    def ask_to_abandon(self, under: Screen) -> None:
        Confirm(under, "Abandon?", "This game will be gone,\nwith no record.", self._abandon).open()

    def _abandon(self) -> None:
        self.box.drop_game()
        self.box.home()
