"""Adds up what the LEDs show: the screen's pattern, a sound's flash, a fault code, keep-awake."""

import board_config as board
from cupkeeper.drivers.leds import Leds
from cupkeeper.ui.lights import WHITE, Lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.saves.settings import Settings
    from cupkeeper.screens import Screen
    from cupkeeper.ui.tunes import Tune

_BRIGHTNESS = (4, 10, 20, 40, 64)
_FAULT_COLOUR = 0xFF00FF
_BLINK_MS = 250
_BLINK_CYCLE = 12  # half-blinks, so that the longest code leaves a clear gap
_KEEP_AWAKE_MS = 1000
_KEEP_AWAKE_EVERY_MS = 10_000


class Lamp:
    def __init__(self, settings: "Settings") -> None:
        self.leds = Leds(board.LED_PIN, board.STATUS_LED)
        self.flush = self.leds.flush
        self.due = 0
        self._settings = settings
        self._flash_every = 1
        self._flash_until = 0
        self._blink = False

    def apply_settings(self) -> None:
        settings = self._settings
        count = settings["led_count"]
        self.leds.configure(
            count, settings["led_order"], settings["led_first"], settings["led_reverse"]
        )
        self._lights = Lights(
            count, board.LEDS_ARE_KEYS, board.SEAT_COLOURS, settings["colour_blind"]
        )
        self._brightness = _BRIGHTNESS[settings["led_level"] - 1]
        self._keep_awake = settings["keep_awake"]
        self.due = 0

    def flash(self, tune: "Tune", now: int) -> None:
        if now + tune.flash_ms > self._flash_until:
            self._flash_every = tune.every
            self._flash_until = now + tune.flash_ms
            self.due = 0

    def compose(self, screen: "Screen", now: int, rest: int, fault: int) -> int:
        """Prepares the next frame. Returns a rough measure of the garbage that this made."""
        lights = self._lights
        due = lights.solid(0) if rest > 1 else screen.glow(lights, now)
        if now < self._flash_until:
            lights.sparkle(WHITE, self._flash_every)
            due = min(due, self._flash_until)
        blink = False
        if fault and rest < 2:
            beat = now // _BLINK_MS
            blink = beat % _BLINK_CYCLE < 2 * fault and not beat & 1
            lights.sparkle(_FAULT_COLOUR if blink else 0, lights.count)
            due = min(due, (beat + 1) * _BLINK_MS)
        if blink != self._blink:
            self._blink = blink
            self.leds.set_status(blink)
        loaded = False
        if self._keep_awake:
            into = now % _KEEP_AWAKE_EVERY_MS
            loaded = into < _KEEP_AWAKE_MS
            due = min(due, now - into + (_KEEP_AWAKE_MS if loaded else _KEEP_AWAKE_EVERY_MS))
        self.due = due
        self.leds.set_frame(lights.frame, self._brightness >> (2 if rest else 0), loaded)
        return lights.count
