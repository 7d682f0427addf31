"""The countdown. ok or any player key: card done. back: pause."""

from art_clock import COLON, DIGITS
from art_cupcake import CUPS

from cupkeeper import NEVER
from cupkeeper.screens import MAIN_KEYS
from cupkeeper.screens.cupcake.match import MatchScreen
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import MIDDLE, WIDTH, clock_text
from cupkeeper.ui.lights import CUP_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights


# Where each player's three plates go on a dealt card.
_AREAS = {
    2: ((32, 16), (32, 35)),
    3: ((0, 16), (65, 16), (32, 35)),
    4: ((0, 16), (65, 16), (0, 35), (65, 35)),
}

# Checkpoints are nine seconds apart, so that even a slow write gives back less than ten. They fall
# well between two ticks, and the last comes just before the final ten seconds, which have none.
_FINAL_MS = 10_000
_LAST_CHECKPOINT_MS = 10_300
_CHECKPOINT_EVERY_MS = 9000


class Running(MatchScreen):
    keys = MAIN_KEYS + ("back",)
    settling = MAIN_KEYS
    clock_runs = True
    may_interrupt = False

    def enter(self) -> None:
        super().enter()
        remaining = self.game.remaining(self.box.now)
        self._seconds = (remaining + 999) // 1000
        self._checkpoint = _checkpoint_below(remaining)
        self.urgent_page = 5 if self.game.seed is None else 0

    def ok(self) -> None:
        self.game.finish_card(self.box.now)
        self.match.keep()
        if self.game.finished:
            self.match.show()
        else:
            self.box.tune = tunes.CARD
            self.settle()

    def seat(self, seat: int) -> None:
        self.ok()

    def back(self) -> None:
        self.game.pause(self.box.now)
        self.match.commit()

    def tick(self, now: int) -> int:
        remaining = self.game.remaining(now)
        if not remaining:
            if self.game.finished:
                self.match.commit()
            else:  # the alarm is heard a step ahead of the result, which takes 4 ms to work out
                self.game.run_until(now)
                self.box.tune = tunes.ALARM
            return now
        seconds = (remaining + 999) // 1000
        if seconds != self._seconds:
            if seconds <= 60 < self._seconds:
                self.box.tune = tunes.ONE_MINUTE
            elif seconds <= 10:
                self.box.tune = tunes.TICK
            self._seconds = seconds
            self.box.stale = True
        if remaining <= self._checkpoint:
            # The last one stands for the whole of the final stretch, so it is dated at its start.
            last = self._checkpoint == _LAST_CHECKPOINT_MS
            self.match.keep(max(0, remaining - _FINAL_MS) if last else 0)
            self._checkpoint = _checkpoint_below(remaining)
        return now + min((remaining - 1) % 1000 + 1, remaining - self._checkpoint)

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        lead = game.lead(self.box.now)
        pace = "%d %s" % (abs(lead), "ahead" if lead > 0 else "behind") if lead else "on pace"
        if game.seed is None:
            self._draw_clock(canvas)
            canvas.large(str(game.done), 19, 40, 2)
            canvas.text("of %d" % game.total, 23, 45)
            canvas.text(pace, WIDTH, 45, 2)
        else:
            canvas.large(clock_text(self._seconds), 0, 0)
            canvas.text("%d/%d" % (game.done, game.total), WIDTH, 0, 2)
            canvas.text(pace, WIDTH, 8, 2)
            if game.expert:
                canvas.text("In order", 50, 0)
            canvas.middle_band(self.match.card() or "dealing", self._draw_card)
        canvas.hints(ok="card done", back="pause")

    def glow(self, lights: "Lights", now: int) -> int:
        settings = self.box.settings
        card = self.match.card() if lights.under_keys else None
        if card and settings["plate_lights"]:
            colours = [CUP_COLOURS[settings["cup_%d" % size]][1] if size else 0 for size in card]
            lights.frame = colours + [0] * (lights.count - len(card))
            return NEVER
        return lights.sand(self.game.remaining(now), self.game.length, now)

    def _draw_clock(self, canvas: "Canvas") -> None:
        minutes, seconds = divmod(self._seconds, 60)
        x = 24
        if minutes > 9:
            canvas.sprite(DIGITS[minutes // 10], 8, 0)
            x = 32
        canvas.sprite(DIGITS[minutes % 10], x, 0)
        canvas.sprite(COLON, x + 24, 0)
        canvas.sprite(DIGITS[seconds // 10], x + 32, 0)
        canvas.sprite(DIGITS[seconds % 10], x + 56, 0)

    def _draw_card(self, canvas: "Canvas") -> None:
        card = self.match.card()
        if card is None:
            canvas.text("Dealing...", MIDDLE, 32, 1)
            return
        for player, (x, y) in enumerate(_AREAS[self.game.players]):
            canvas.text("ABCD"[player], x, y + 9)
            for plate in range(3):
                canvas.sprite(CUPS[card[3 * player + plate]], x + 6 + 19 * plate, y)


def _checkpoint_below(remaining: int) -> int:
    """The time left at which the next checkpoint falls, or -1."""
    if remaining <= _LAST_CHECKPOINT_MS:
        return -1
    return remaining - 1 - (remaining - 1 - _LAST_CHECKPOINT_MS) % _CHECKPOINT_EVERY_MS
