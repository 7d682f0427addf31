"""The one loop. Each step does what is most urgent: keys, sound, picture, light, then saves."""

import gc

import board_config as board
from cupkeeper import NEVER, VERSION
from cupkeeper.box import Box
from cupkeeper.drivers import chip
from cupkeeper.drivers.buzzer import CLICK_MS, Buzzer
from cupkeeper.drivers.flash import SaveArea
from cupkeeper.drivers.keys import Keys
from cupkeeper.saves.settings import Settings
from cupkeeper.saves.store import Store
from cupkeeper.screens import MAIN_KEYS
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.drivers.oled import Oled
    from cupkeeper.lamp import Lamp

AWAKE, DIM, BLANK = 0, 1, 2
_IDLE_MS = (120_000, 600_000, NEVER)  # idle time that ends each of those
_CONTRAST = (1, 40, 128, 190, 255)
_SAVE_AFTER_MS = 100  # room for the click, the picture and a short tune
_SAVE_BY_MS = 1000  # however the keys chatter
_PANEL_CHECK_MS = 1000
_PANEL_RETRY_MS = 250
# A collection stops everything but the key handlers for some 20 ms, so the loop picks its moment.
# Garbage is reckoned in units of about 32 bytes, since asking `gc` costs milliseconds.
_LITTER_WHEN_QUIET = 1000
_LITTER_AT_MOST = 2400
_LITTER_OF_A_FRAME = 100
_LITTER_OF_DEALING = 25


class App:
    def __init__(self, panel: "Oled", feed_watchdog: "Callable[[], None]") -> None:
        self.panel = panel
        self.feed_watchdog = feed_watchdog
        self.clock = chip.Clock()
        self.buzzer = Buzzer(board.BUZZER_PIN, board.BUZZER_ENABLE)
        self.keys = Keys(board.KEYS, board.KNOB, self.buzzer.click)
        self.canvas = Canvas(panel.buffer)
        self.lamp: Lamp | None = None
        self.source = 0  # of the press being handled
        self.new_seed = chip.new_seed
        self.enter_loader = chip.enter_loader
        self.restart = chip.restart
        self._safe_mode = self.keys.held("back")
        store = Store(SaveArea(self._erasing))
        wiring = {
            "led_count": board.LED_COUNT,
            "led_order": board.LED_ORDER,
            "led_first": board.LED_FIRST,
            "led_reverse": board.LED_REVERSE,
            "controller": board.OLED_CONTROLLER,
        }
        settings = Settings(store, wiring)
        if not self._safe_mode:
            settings.load()
        self.box = Box(self, store, settings)
        self.rest = AWAKE
        self._active_at = 0
        self._unsent = self._saving = False
        self._tick_at = self._check_at = 0
        self._unsaved_since = NEVER
        self._litter = 0
        self._interrupted = self._is_interrupted  # bound once, not at every call

    def start(self, hung: bool) -> None:
        box = self.box
        if hung:
            from cupkeeper.saves import crashes

            if crashes.note(box.store, "The watchdog ended a hang."):
                box.store.damage.append(("game", "crashed"))
        if self._safe_mode:
            chip.stop_watchdog()
            box.open("safe_mode").enter(box)
        else:
            box.resume()
        self.apply_settings()
        self._draw()
        self.panel.flush(lambda: False)

        from cupkeeper.lamp import Lamp  # the picture does not wait for the LED library

        self.lamp = Lamp(box.settings)
        self.apply_settings()
        if box.settings["version"] != VERSION and not self._safe_mode:
            box.settings["version"] = VERSION
            self._save(True)
            box.tune = tunes.HELLO  # so that the owner knows that flashing worked
        box.stale = True

    def step(self) -> None:
        box, keys, lamp = self.box, self.keys, self.lamp
        assert lamp
        self.feed_watchdog()
        now = self.clock.now()
        while keys.pending() and not box.errand:
            self.source, stamp = keys.take()
            self._run_until(self.clock.at(stamp))
            self._press(keys.sources[self.source][1])
        self._run_until(now)
        now = box.now
        screen = box.screen
        if box.store.damage and screen.may_interrupt:
            from cupkeeper.screens.damage import tell_of_damage

            tell_of_damage(box)
            return
        if screen.racing and box.store.waiting():
            self._save(True)  # before the race is shown, since nothing may be saved during it

        keys.armed = () if self.rest > screen.racing else screen.live_keys()
        if box.tune:
            self.buzzer.play(box.tune.notes, box.tune.protected)
            lamp.flash(box.tune, now)
            box.tune = None
        self.buzzer.update(now)

        if box.stale:
            self._draw()
            lamp.due = 0
        if self._unsent:
            if not self.panel.flush(self._interrupted, screen.urgent_page):
                return
            self._unsent = False
        if box.errand:
            if not now < self.buzzer.due <= now + CLICK_MS:  # a click may finish first
                self._run_errand()
            else:
                keys.nap()
            return
        if now >= lamp.due:
            self._litter += lamp.compose(screen, now, self.rest, self.panel.fault)
        if lamp.flush(self._interrupted) and not self._do_chore(now):
            due = min(self.buzzer.due, lamp.due, self._tick_at, self._check_at)
            if self._unsaved_since != NEVER:
                due = min(due, max(now + 5, self._unsaved_since + _SAVE_AFTER_MS))
            keys.wait(max(0, due - self.clock.now()))

    def leave_safe_mode(self) -> None:
        """Without a restart, which a stuck `back` key would only bring here again."""
        chip.start_watchdog()
        self.box.settings.load()
        self.box.home()
        self.box.resume()
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.box.settings
        lit = self.rest != BLANK
        contrast = 0 if self.rest else _CONTRAST[settings["oled_level"] - 1]
        self.panel.configure(settings["controller"], contrast, settings["upside_down"], lit)
        self.buzzer.set_volume(settings["volume"] if lit and not settings["mute"] else 0)
        if self.lamp:
            self.lamp.apply_settings()
        self.box.stale = True

    def close(self) -> None:
        """Leaves the board quiet, and the saves up to date unless it was they that were cut off."""
        self.keys.close()
        self.buzzer.stop()
        self.buzzer.set_volume(0)
        if self.lamp:
            self.lamp.leds.off()
        if not self._saving:
            self.box.store.write_all()

    def _run_until(self, moment: int) -> None:
        box = self.box
        if moment > box.now:
            box.now = moment
        if box.stale or box.now >= self._tick_at:
            if box.screen.clock_runs:
                self._active_at = box.now
            screen = None
            while screen is not box.screen:
                screen = box.screen
                self._tick_at = min(screen.tick(box.now), screen.settled_at())
            if box.now - self._active_at >= _IDLE_MS[self.rest]:
                self.rest += 1
                self.apply_settings()
            if self.rest != BLANK:
                self._tick_at = min(self._tick_at, self._active_at + _IDLE_MS[self.rest])

    def _press(self, role: str) -> None:
        box = self.box
        self._active_at = box.now
        self._tick_at = 0
        # A race that is only dim can still be read, and its first finisher must not be lost.
        only_wakes = self.rest > (box.screen.racing and role in MAIN_KEYS)
        if self.rest:
            self.rest = AWAKE
            self.apply_settings()
        if not only_wakes and box.screen.press(role):
            box.stale = True
            box.tune = box.tune or tunes.CLICK

    def _draw(self) -> None:
        self.box.stale = False
        self.canvas.warning = "NOT SAVING" if self.box.store.fault else ""
        self.canvas.clear()
        self.box.screen.draw(self.canvas)
        self._unsent = True
        self._litter += _LITTER_OF_A_FRAME

    def _is_interrupted(self) -> bool:
        return self.keys.pending() or self.clock.now() >= self.buzzer.due

    def _run_errand(self) -> None:
        errand, self.box.errand = self.box.errand, None
        assert errand
        self.keys.armed = ()  # nothing would end the click
        self.buzzer.stop()
        self.canvas = Canvas(self.panel.buffer)  # drops what it remembers of earlier screens
        errand()
        self.box.stale = True
        self._collect()

    def _do_chore(self, now: int) -> bool:
        """One piece of the work that can wait. False if there is none."""
        box = self.box
        if self.keys.pending():
            return True
        if not box.store.waiting():
            self._unsaved_since = NEVER
        else:
            self._unsaved_since = min(self._unsaved_since, now)
            waited = now - self._unsaved_since
            if waited >= _SAVE_BY_MS or (waited >= _SAVE_AFTER_MS and not self.keys.bouncing()):
                self._save(False)
                return True
        if now >= self._check_at:
            self._check_panel(now)
            return True
        if self._litter > _LITTER_WHEN_QUIET and self._may_collect():
            self._collect()
            return True
        if box.screen.work():
            self._litter += _LITTER_OF_DEALING
            return True
        return False

    def _save(self, everything: bool) -> None:
        store = self.box.store
        self._saving = True
        if everything:
            store.write_all()
        else:
            store.write_next()
        self._saving = False
        self._litter += 3 * _LITTER_OF_A_FRAME
        if store.fault:
            self.box.stale = True

    def _erasing(self, begins: bool) -> None:
        self.keys.stall(begins)
        if begins:
            self.feed_watchdog()
            self.buzzer.hush()

    def _check_panel(self, now: int) -> None:
        fault = self.panel.fault
        if self.rest != BLANK:
            self.panel.check()
        self._check_at = now + (_PANEL_RETRY_MS if self.panel.fault else _PANEL_CHECK_MS)
        self._unsent = True
        if self.lamp and (fault or self.panel.fault):
            self.lamp.due = 0

    def _may_collect(self) -> bool:
        """While the main keys are settling, nobody is waiting for an answer."""
        settling = self.box.screen.settled_at() != NEVER
        return self.buzzer.due == NEVER and (settling or self._litter > _LITTER_AT_MOST)

    def _collect(self) -> None:
        gc.collect()
        self._litter = 0
