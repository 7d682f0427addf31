"""Wires the board's parts together, and stands by for whatever ends the loop."""

import board_config as board
from cupkeeper.drivers import chip, oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.app import App

app: "App | None" = None  # for the simulator, and for a look around from the REPL


def run() -> None:
    global app
    hung = chip.watchdog_bit()
    panel = None
    try:
        watchdog = chip.start_watchdog()
        # The panel takes 100 ms to light, so it starts before the other imports.
        panel = oled.Oled(_oled_bus(), board.OLED_CONTROLLER)

        from cupkeeper.app import App

        app = App(panel, watchdog.feed)
        app.start(hung)
        while True:
            app.step()
    except Exception as error:
        from cupkeeper import recovery

        recovery.after_crash(error, app, panel)
    finally:
        # Ctrl-C ends here. The watchdog goes first, in case a second Ctrl-C follows.
        chip.stop_watchdog()
        if app:
            app.close()


def _oled_bus() -> "oled.I2CBus | oled.SPIBus":
    if board.OLED_I2C:
        return oled.I2CBus(*board.OLED_I2C)
    assert board.OLED_SPI
    return oled.SPIBus(*board.OLED_SPI)
