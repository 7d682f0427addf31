"""After an uncaught exception: silence, a log, a word to the players, and a restart."""

import gc
import io
import sys
import time

from cupkeeper.drivers import chip
from cupkeeper.drivers.flash import SaveArea
from cupkeeper.saves import crashes
from cupkeeper.saves.store import Store
from cupkeeper.ui.canvas import MIDDLE, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.app import App
    from cupkeeper.drivers.oled import Oled

_SHOWN_MS = 3000


def after_crash(error: Exception, app: "App | None", panel: "Oled | None") -> None:
    watchdog = chip.start_watchdog()
    try:
        if app:
            app.close()
        gc.collect()
        report = io.StringIO()
        sys.print_exception(error, report)
        print(report.getvalue())
        # Mounted afresh: the exception may have come from the middle of a write.
        set_aside = crashes.note(Store(SaveArea()), report.getvalue())
        if panel:
            panel.configure("auto", 128, bool(app and app.box.settings["upside_down"]), True)
            draw(Canvas(panel.buffer), set_aside)
            panel.flush(lambda: False)
    except Exception as second:
        sys.print_exception(second)
    watchdog.feed()
    time.sleep_ms(_SHOWN_MS)
    chip.restart()


def draw(canvas: Canvas, set_aside: bool) -> None:
    canvas.clear()
    canvas.large("Oops!", MIDDLE, 0, 1)
    outcome = (
        "That game broke it twice,\nso it was set aside." if set_aside else "Back in a moment."
    )
    canvas.lines("Something went wrong.\n" + outcome, MIDDLE, 20, 1)
    canvas.text("Restarting...", MIDDLE, 56, 1)
