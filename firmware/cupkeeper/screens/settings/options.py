"""Menu items that change a setting: a switch flips at once, and anything else opens a dial."""

from cupkeeper import NEVER
from cupkeeper.saves.settings import OPTIONS
from cupkeeper.screens.dialogs import Dialog
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import LEFT, MIDDLE, RIGHT, WIDTH
from cupkeeper.ui.lights import CUP_COLOURS, GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from cupkeeper.box import Box
    from cupkeeper.screens import Screen
    from cupkeeper.screens.dialogs import Item
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights

_ADVICE = {
    "minutes": "Only 7:00 earns medals.",
    "led_count": "Every LED should be lit.",
    "led_first": "Bring the red LED to the top.",
    "led_reverse": "Clockwise: red, green, blue.",
    "led_order": "Aim for red, green, blue.",
    "controller": "Both side bars should show.",
}


class Dial(Dialog):
    """left, right: try the next value. ok: keep it. back: leave it as it was."""

    def __init__(
        self,
        under: "Screen",
        label: str,
        values: "Sequence[Any]",
        value: "Any",
        keep: "Callable[[Any], None]",
        spell: "Callable[[Any], str]" = str,
    ) -> None:
        super().__init__(under)
        self.values = list(values)
        self.cursor = self.values.index(value) if value in self.values else 0
        self.advice = ""
        self._label = label
        self._keep = keep
        self._spell = spell

    def choices(self) -> int:
        return len(self.values)

    def ok(self) -> None:
        self._keep(self.values[self.cursor])
        self.back()

    def draw(self, canvas: "Canvas") -> None:
        canvas.title(self._label)
        canvas.text(LEFT, 8, 20)
        canvas.large(self._spell(self.values[self.cursor]), MIDDLE, 16, 1)
        canvas.text(RIGHT, WIDTH - 8, 20, 2)
        if self.advice:
            canvas.text(self.advice, MIDDLE, 40, 1)
        canvas.hints("change", "keep", "back")


class SettingDial(Dial):
    """The device takes on each value as it is tried, and nothing is saved until ok."""

    def __init__(self, box: "Box", label: str, name: str, spell: "Callable[[Any], str]") -> None:
        settings = box.settings
        values = range(settings["led_count"]) if name == "led_first" else OPTIONS[name][1]
        super().__init__(box.screen, label, values, settings[name], self._choose, spell)
        self.advice = _ADVICE.get(name, "")
        self._name = name

    def move(self, step: int) -> None:
        super().move(step)
        self._try({self._name: self.values[self.cursor]})
        if self._name == "volume":
            self.box.tune = tunes.CARD

    def back(self) -> None:
        self._try({})
        super().back()

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self._name == "controller":
            canvas.fill(0, 8, 1, 30)
            canvas.fill(WIDTH - 1, 8, 1, 30)

    def glow(self, lights: "Lights", now: int) -> int:
        if self._name.startswith("cup_"):
            return lights.solid(CUP_COLOURS[self.values[self.cursor]][1])
        if not self._name.startswith("led_"):
            return super().glow(lights, now)
        lights.frame = [RED, GREEN, 0x0000FF] + [0x404040] * (lights.count - 3)
        return NEVER

    def _choose(self, value: "Any") -> None:
        self._try({})
        self.box.settings[self._name] = value

    def _try(self, values: "dict[str, Any]") -> None:
        self.box.settings.on_trial = values
        self.box.device.apply_settings()


def dial(box: "Box", label: str, name: str, spell: "Callable[[Any], str]" = str) -> "Item":
    return label, spell(box.settings[name]), lambda: SettingDial(box, label, name, spell).open()


def switch(box: "Box", label: str, name: str) -> "Item":
    def flip() -> None:
        box.settings.step(name)
        box.device.apply_settings()

    return label, "on" if box.settings[name] else "off", flip
