"""The set-up that both games share: a row of tiles, with the chosen one spelled out large."""

import art_common as art

from cupkeeper.screens import NAVIGATION, SEAT_KEYS, Screen
from cupkeeper.screens.dialogs import Pages
from cupkeeper.ui.canvas import MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.ui.canvas import Canvas, Sprite

    # picture, whether it is switched on, heading, the hint for ok, what ok does
    Tile = tuple[Sprite, bool, str, str, Callable[[], object]]


class Setup(Screen):
    """left, right: move. ok: start, or change the tile. back: Home."""

    keys: "tuple[str, ...]" = NAVIGATION + SEAT_KEYS

    def enter(self) -> None:
        super().enter()
        self.refresh()

    def refresh(self) -> None:
        self._tiles = self.tiles()

    def tiles(self) -> "list[Tile]":
        raise NotImplementedError

    def advice(self) -> str:
        """Two lines under the heading."""
        raise NotImplementedError

    def cards_tile(self, setting: str) -> "Tile":
        settings = self.box.settings
        picture, heading = (
            (art.DICE, "Dealt cards") if settings[setting] else (art.BOX, "Box cards")
        )
        return picture, False, heading, "change", lambda: settings.step(setting)

    def help_tile(self, module: str) -> "Tile":
        def read() -> None:
            Pages(self, self.box.borrow(module).PAGES).open()

        return art.HELP, False, "How to play", "read", lambda: self.box.soon(read)

    def choices(self) -> int:
        return len(self._tiles)

    def ok(self) -> None:
        self._tiles[self.cursor][4]()
        self.refresh()

    def back(self) -> None:
        self.box.home()

    def draw(self, canvas: "Canvas") -> None:
        pitch = 128 // len(self._tiles)
        x = MIDDLE - (pitch * (len(self._tiles) - 1) + 11) // 2
        for n, tile in enumerate(self._tiles):
            canvas.sprite(tile[0], x, 0)
            if n == self.cursor:
                canvas.sprite(art.POINTER, x + 2, 12)
            elif tile[1]:
                canvas.fill(x, 12, 11, 2)
            x += pitch
        _, _, heading, verb, _ = self._tiles[self.cursor]
        canvas.large(heading, MIDDLE, 18, 1)
        canvas.lines(self.advice(), MIDDLE, 35, 1)
        canvas.hints("move", "wait" if self.box.errand and self.cursor else verb, "home")
