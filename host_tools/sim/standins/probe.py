"""Answers the parent's questions from the running firmware, and changes nothing in it."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _app() -> "Any":
    return getattr(sys.modules.get("cupkeeper.start"), "app", None)


def state() -> object:
    app = _app()
    return app and app.box.screen.describe(max(app.box.now, app.clock.now()))


def heap() -> int:
    collector: Any = gc
    collector.collect()
    return int(collector.mem_alloc())


def look() -> object:
    """Draws the screen again on another canvas, noting [text or None, x, y, w, h, pixels]."""
    app = _app()
    if not app:
        return None
    items: list[list[Any]] = []
    base: Any = sys.modules["cupkeeper.ui.canvas"].Canvas

    class Noting(base):  # type: ignore[misc]
        words: "str | None" = None

        def sprite(self, sprite: "Any", x: int, y: int) -> None:
            items.append([self.words, x, y, sprite[1], sprite[2], sprite[0].hex()])

        def fill(self, x: int, y: int, width: int, height: int) -> None:
            items.append([None, x, y, width, height, "ff" * width * ((height + 7) // 8)])

        def text(self, text: str, x: int, y: int, align: int = 0) -> int:
            return self._noted(super().text, text, x, y, align)

        def large(self, text: str, x: int, y: int, align: int = 0) -> int:
            return self._noted(super().large, text, x, y, align)

        def button(self, text: str, x: int, y: int, chosen: bool, align: int = 0) -> None:
            self.words = text
            super().button(text, x, y, False, align)
            self.words = None
            if chosen:
                cursor.append(text)

        def _noted(self, draw: "Any", text: str, x: int, y: int, align: int) -> int:
            self.words = text
            width: int = draw(text, x, y, align)
            self.words = None
            return width

    cursor: list[str] = []
    canvas = Noting(bytearray(1024))
    canvas.warning = app.canvas.warning
    app.box.screen.draw(canvas)
    return {"screen": type(app.box.screen).__name__, "items": items, "cursor": cursor}
