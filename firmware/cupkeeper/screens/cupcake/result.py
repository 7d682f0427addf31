"""Won or lost. left, right: move. ok: Play again, or Fix the count. back: Home."""

import art_cupcake as art

from cupkeeper.rules import cupcake
from cupkeeper.screens import MAIN_KEYS
from cupkeeper.screens.cupcake.match import MatchScreen
from cupkeeper.screens.dialogs import two_buttons
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import countdown_text, counted
from cupkeeper.ui.lights import AMBER, dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights


class Result(MatchScreen):
    # back settles too: a hand still reaching for pause must not close a false win for good.
    settling = MAIN_KEYS + ("back",)

    def enter(self) -> None:
        super().enter()
        game = self.game
        (self._new, fastest), totals = self.match.preview()
        if game.phase == "lost":
            self.box.tune = tunes.ALARM
            self._lines = self._shortfall()
            return
        self.box.tune = tunes.MEDAL if self._new else tunes.WIN
        left = countdown_text(game.remaining()) + " left"
        lines = [
            (left + ". Best time!" if fastest else left) if game.remaining() else "Just in time"
        ]
        names = [name for n, name in enumerate(cupcake.ACHIEVEMENTS) if self._new >> n & 1]
        if names:
            more = " +%d" % (len(names) - 1) if len(names) > 1 else ""
            medal = cupcake.ACHIEVEMENTS[game.medal]
            lines.append("New: " + (medal if medal in names else names[0]) + more)
        earned = totals[cupcake.shelf(game.players, game.seed is not None) + "earned"]
        following = cupcake.next_achievement(earned)
        if game.length != cupcake.SEVEN_MINUTES:
            lines += ["Changed clock:", "no medals"]
        elif following is None:
            lines.append("All medals won!")
        else:
            lines.append("Next: " + cupcake.ACHIEVEMENTS[following])
        self._lines = lines

    def choices(self) -> int:
        return 2

    def ok(self) -> None:
        game = self.game
        if self.cursor == 0:
            self.match.finish(again=True)
            return
        was = game.phase
        if was == "won":
            game.take_back()
        else:
            game.add_card()
        self.match.keep()
        if game.phase == was:
            self.settle()  # or hammering would turn any loss into a win
            self._lines = self._shortfall()
        else:
            self.match.show()

    def back(self) -> None:
        self.match.finish(again=False)

    def draw(self, canvas: "Canvas") -> None:
        won = self.game.phase == "won"
        canvas.sprite(art.BIG_MEDAL if won else art.HOURGLASS, 0, 0 if won else 8)
        canvas.large(("New medal!" if self._new else "You won!") if won else "Time's up", 28, 0)
        for row, line in enumerate(self._lines):
            canvas.text(line, 28, 16 + 9 * row if len(self._lines) > 2 else 19 + 11 * row)
        two_buttons(canvas, "Play again", "Fix the count", self.cursor)
        canvas.hints("move", "choose", "home")

    def glow(self, lights: "Lights", now: int) -> int:
        if self.game.phase == "lost":
            return lights.party((lights.bad,), self._entered_at, now)
        colours = lights.seats if self._new else (lights.good, dimmed(AMBER, 48)) * 2
        return lights.party(colours, self._entered_at, now)

    def _shortfall(self) -> "list[str]":
        game = self.game
        short = counted(game.total - game.done, "card") + " short"
        return [short, "%d of %d done" % (game.done, game.total)]
