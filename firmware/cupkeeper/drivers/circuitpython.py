"""The little of `board`, `digitalio` and `neopixel_write` that Adafruit's NeoPixel library uses."""

import sys

from machine import Pin, bitstream

# High and low times of a 0 and a 1, in ns. MicroPython's own are outside the WS2812B V5's limits.
_TIMING = (300, 900, 700, 580)


class Direction:
    OUTPUT = Pin.OUT


class DigitalInOut:
    def __init__(self, number: int) -> None:
        self.pin = Pin(number, Direction.OUTPUT, value=0)


def neopixel_write(output: DigitalInOut, data: bytearray) -> None:
    bitstream(output.pin, 0, _TIMING, data)


def install() -> None:
    """Stands this one module in for all three."""
    for name in ("board", "digitalio", "neopixel_write"):
        sys.modules[name] = sys.modules[__name__]
