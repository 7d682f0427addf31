"""The stopped clock. left, right: move. ok: choose. back and the player keys do nothing."""

import art_cupcake as art

from cupkeeper.screens.cupcake.match import MatchScreen
from cupkeeper.ui import tunes
from cupkeeper.ui.canvas import countdown_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.ui.canvas import Canvas
    from cupkeeper.ui.lights import Lights

_CHOICES = ("Resume", "Take a card back", "Add a card", "Abandon")


class Paused(MatchScreen):
    keys = ("left", "right", "ok")

    def choices(self) -> int:
        return len(_CHOICES)

    def ok(self) -> None:
        game, match = self.game, self.match
        if self.cursor == 0:
            game.resume(self.box.now)
            self.box.tune = tunes.START
            match.show()
        elif self.cursor == 1:
            self.box.tune = None if game.done else tunes.REFUSE
            game.take_back()
            match.keep()
        elif self.cursor == 2:
            game.add_card()
            match.keep()
            if game.finished:
                match.show()
        else:
            match.ask_to_abandon(self)

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        canvas.sprite(art.PAUSE, 16, 2)
        canvas.large(countdown_text(game.remaining()), 22, 22, 1)
        canvas.text("%d of %d" % (game.done, game.total), 22, 42, 1)
        for n, label in enumerate(_CHOICES):
            canvas.button(label, 46, 1 + 13 * n, n == self.cursor)
        canvas.hints("move", "choose")

    def glow(self, lights: "Lights", now: int) -> int:
        return lights.frozen(self.game.remaining(), self.game.length, now)
