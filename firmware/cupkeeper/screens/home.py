"""Home. left, right: choose. ok: open."""

import art_home as art

from cupkeeper.screens import Screen
from cupkeeper.ui.canvas import LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights

# A package in screens/ with an `enter(box)`, its picture, its colour and its name.
ENTRIES = (
    ("cupcake", art.CUPCAKE, 0x601028, ("Cupcake", "Academy")),
    ("fruitcup", art.FRUIT_CUP, 0x185008, ("Fruit", "Cup")),
    ("records", art.TROPHY, 0x503000, ("Records",)),
    ("settings", art.GEAR, 0x082050, ("Settings",)),
)


class Home(Screen):
    keys = ("left", "right", "ok")

    def __init__(self, box: "Box") -> None:
        super().__init__(box)
        self.cursor = box.settings["home"] % len(ENTRIES)

    def choices(self) -> int:
        return len(ENTRIES)

    def ok(self) -> None:
        self.box.soon(self._open)

    def _open(self) -> None:
        self.box.settings["home"] = self.cursor
        self.box.open(ENTRIES[self.cursor][0]).enter(self.box)

    def draw(self, canvas: "Canvas") -> None:
        _, picture, _, name = ENTRIES[self.cursor]
        canvas.sprite(picture, 4, 0)
        for row, word in enumerate(name):
            canvas.large(word, 44, 8 + 16 * row if len(name) > 1 else 16)
        canvas.text(LEFT, 36, 44)
        canvas.text(RIGHT, 88, 44)
        for n in range(len(ENTRIES)):
            size = 6 if n == self.cursor else 2
            canvas.fill(69 + 10 * n - 5 * len(ENTRIES) - size // 2, 47 - size // 2, size, size)
        if self.box.errand:
            canvas.text("Opening...", 64, 56, 1)
        else:
            canvas.hints("choose", "open")

    def glow(self, lights: "Lights", now: int) -> int:
        return lights.solid(ENTRIES[self.cursor][2])
