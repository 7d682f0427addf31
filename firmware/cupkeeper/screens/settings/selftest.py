"""The self-test: every key, every LED, the panel's border and the buzzer, then what to check."""

import board_config as board
from cupkeeper import NEVER
from cupkeeper.screens import NAVIGATION, SEAT_KEYS
from cupkeeper.screens.dialogs import Dialog, Pages
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import BACK, LEFT, MIDDLE, OK, RIGHT
from cupkeeper.ui.lights import GREEN, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.screens import Screen
    from cupkeeper.screens.dialogs import Page
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights

_PATIENCE_MS = 8000
_LED_MS = 150
_TUNE_EVERY_MS = 1500
_SIGNS = {"left": LEFT, "right": RIGHT, "ok": OK, "back": BACK}

# Title, question, and what to check after a No.
_QUESTIONS = (
    (
        "Each LED",
        "Does a white light visit\nevery LED in turn?",
        "Check GP%d to DIN, 5V and\nground, and the number of\n"
        "LEDs in Settings, Hardware." % board.LED_PIN,
    ),
    (
        "LED colours",
        "Do they start red,\ngreen, blue?",
        "Change Colour order\nin Settings, Hardware.",
    ),
    (
        "Border",
        "Are all four sides\nof the frame there?",
        "Change OLED chip\nin Settings, Hardware.",
    ),
    (
        "Buzzer",
        "Can you hear\na tune?",
        "Check the wires from\nGP%d and ground to\nthe buzzer." % board.BUZZER_PIN,
    ),
)


class SelfTest(Dialog):
    """First each key is asked for, and one that stays silent for eight seconds has failed."""

    keys = NAVIGATION + SEAT_KEYS
    may_interrupt = False

    def __init__(self, under: "Screen") -> None:
        super().__init__(under)
        self._sources = self.box.device.keys.sources
        self._step = 0
        self._due = self.box.now + _PATIENCE_MS
        self._failures: list[Page] = []

    def press(self, role: str) -> bool:
        if self._question() >= 0:
            return super().press(role)
        if self.box.device.source == self._step:
            self._advance()
        elif role == "back":
            self.back()
        return True

    def choices(self) -> int:
        return 2

    def ok(self) -> None:
        if self.cursor:
            title, _, advice = _QUESTIONS[self._question()]
            self._failures.append((title + " failed", advice))
        self._advance()

    def back(self) -> None:
        self._unmute(False)
        super().back()

    def tick(self, now: int) -> int:
        question = self._question()
        if question < 0 and now >= self._due:
            pin = self._sources[self._step][0]
            advice = "No press came from GP%d.\nCheck that it joins GP%d\nto ground." % (pin, pin)
            self._failures.append((self._key_name() + " failed", advice))
            self._advance()
            return now
        if question == 3 and now >= self._due:
            self.box.tune = tunes.HELLO
            self._due = now + _TUNE_EVERY_MS
        return self._due if question < 0 or question == 3 else NEVER

    def draw(self, canvas: "Canvas") -> None:
        question = self._question()
        if question < 0:
            pin, role = self._sources[self._step]
            canvas.title("Self-test %d/%d" % (self._step + 1, len(self._sources)))
            verb = "Turn " + role if self._step >= len(board.KEYS) else "Press " + role
            canvas.large(verb, MIDDLE, 14, 1)
            canvas.text(self._key_name() + " on GP%d" % pin, MIDDLE, 36, 1)
            canvas.text("Dead? Wait 8 seconds.", MIDDLE, 56, 1)
            return
        title, text, _ = _QUESTIONS[question]
        canvas.text(title, MIDDLE, 3, 1)
        canvas.lines(text, MIDDLE, 17, 1)
        canvas.button("Yes", 52, 41, self.cursor == 0, 2)
        canvas.button("No", 76, 41, self.cursor == 1)
        if question == 2:
            for edge in ((0, 0, 128, 1), (0, 63, 128, 1), (0, 0, 1, 64), (127, 0, 1, 64)):
                canvas.fill(*edge)
            canvas.text("%s%s move  %s choose" % (LEFT, RIGHT, OK), MIDDLE, 55, 1)
        else:
            canvas.hints("move", "choose", "stop")

    def glow(self, lights: "Lights", now: int) -> int:
        question = self._question()
        lights.solid(0)
        if question == 0:
            lights.frame[now // _LED_MS % lights.count] = WHITE
            return now - now % _LED_MS + _LED_MS
        if question == 1:
            lights.frame = [(RED, GREEN, 0x0000FF)[n % 3] for n in range(lights.count)]
        elif question < 0 and lights.under_keys:
            key = self._sources[self._step][0] - 1  # on a MacroPad, LED n is under GP n+1
            if 0 <= key < lights.count:
                lights.frame[key] = WHITE
        return NEVER

    def _question(self) -> int:
        return self._step - len(self._sources)

    def _key_name(self) -> str:
        role = self._sources[self._step][1]
        if self._step >= len(board.KEYS):
            return "Knob"
        return "Key " + _SIGNS.get(role, role)

    def _advance(self) -> None:
        self._step += 1
        self.cursor = 0
        self.box.stale = True
        self._due = self.box.now + (_PATIENCE_MS if self._question() < 0 else 0)
        self._unmute(self._question() == 3)
        if self._question() == len(_QUESTIONS):
            passed: list[Page] = [("Self-test", "Everything works.")]
            Pages(self.under, self._failures or passed).open()

    def _unmute(self, loud: bool) -> None:
        self.box.settings.on_trial = {"mute": False} if loud else {}
        self.box.device.apply_settings()
