"""Cupcake Academy's set-up. p2, p3 and p4 set the number of players."""

import art_common
import art_cupcake as art

from cupkeeper.rules import cupcake
from cupkeeper.screens import NAVIGATION
from cupkeeper.screens.cupcake.match import describe
from cupkeeper.screens.setup import Setup
from cupkeeper.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.box import Box
    from cupkeeper.screens.setup import Tile
    from cupkeeper.ui.canvas import Sprite
    from cupkeeper.ui.lights import Lights

_DECK_GLOW = {2: 0x001860, 3: 0x601028, 4: 0x085008}
# What the tiles from Expert to Silence mean, off and on, by their place in the row.
_MEANINGS = {
    3: ("Your three plates may\nbe in any order.", "Cups must match the card\nfrom left to right."),
    4: ("All use their\nbetter hand.", "All use the hand they\ndo not write with."),
    5: ("The team may talk\nall it likes.", "Nobody may speak\nuntil the game ends."),
}


class CupcakeSetup(Setup):
    keys = NAVIGATION + ("p2", "p3", "p4")

    def __init__(self, box: "Box", play: "Callable[[Box, int, cupcake.Cupcake], None]") -> None:
        super().__init__(box)
        self._play = play

    def tiles(self) -> "list[Tile]":
        settings = self.box.settings
        game = self._game = self._planned_game()
        players = "%d players" % game.players
        medal = cupcake.ACHIEVEMENTS[game.medal]
        return [
            (art_common.PLAY, False, "Start", "start", self._start),
            (art.PLAYERS, False, players, "change", lambda: settings.step("players")),
            (art_common.MEDAL, game.medal > 0, medal, "change", lambda: settings.step("medal")),
            self._switch("expert", art.CHEF, "Expert: on", "Expert: off"),
            self._switch("other_hand", art.HAND, "Other hand", "Usual hand"),
            self._switch("silent", art.HUSH, "Silence", "Talking"),
            self.cards_tile("cupcake_dealt"),
            self.help_tile("cupcake.help"),
        ]

    def advice(self) -> str:
        game = self._game
        if self.cursor in _MEANINGS:
            return _MEANINGS[self.cursor][self._tiles[self.cursor][1]]
        if self.cursor == 2:
            if game.length != cupcake.SEVEN_MINUTES:
                return "%d cards. A changed clock\nearns no medals." % game.total
            return "The medal to play for:\n%d cards in 7 minutes." % game.total
        return self._summary()

    def seat(self, seat: int) -> None:
        self.box.settings["players"] = seat
        self.refresh()

    def glow(self, lights: "Lights", now: int) -> int:
        return lights.shares([_DECK_GLOW[self._game.players]] * self._game.players)

    def describe(self, now: int) -> "dict[str, object]":
        return describe(self._game, "setup", now)

    def _summary(self) -> str:
        game = self._game
        if self.box.settings["cupcake_dealt"]:
            cards = "%d cards, shown here." % game.total
        else:
            cards = "Deal %d %s cards." % (game.total, cupcake.CARD_COLOURS[game.players])
        hand = "Other hand" if game.other_hand else "One hand"
        return "%s\n%d players. %s only" % (cards, game.players, hand)

    def _switch(self, name: str, picture: "Sprite", on: str, off: str) -> "Tile":
        settings = self.box.settings
        heading = on if settings[name] else off
        return picture, settings[name], heading, "change", lambda: settings.step(name)

    def _planned_game(self) -> cupcake.Cupcake:
        settings = self.box.settings
        players, medal = settings["players"], settings["medal"]
        total = cupcake.ladder(players, settings["ladder_%d" % players])[medal]
        game = cupcake.Cupcake(players, medal, total, settings["minutes"] * 60_000)
        game.expert = settings["expert"]
        game.other_hand = settings["other_hand"]
        game.silent = settings["silent"]
        return game

    def _start(self) -> None:
        box, game = self.box, self._game
        if box.settings["cupcake_dealt"]:
            game.seed = box.device.new_seed()
        game.resume(box.now)
        number = box.records().last + 1
        box.keep_game(number, game)
        box.tune = tunes.START
        self._play(box, number, game)
