"""Fruit Cup's set-up. A player key joins or leaves."""

import art_common
from art_fruitcup import BARE_CHIPS, CHIPS, LEVEL

from cupkeeper.rules import fruitcup
from cupkeeper.screens.fruitcup.match import line_lights
from cupkeeper.screens.setup import Setup
from cupkeeper.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.box import Box
    from cupkeeper.screens.setup import Tile
    from cupkeeper.ui.lights import Lights

# By level: its name, the cards from the box, and what a dealt card shows.
_LEVELS = (
    (
        "Frog",
        "Frog: use all the cards,\nSolution side up.",
        "Frog: the salad to make\nis shown here.",
    ),
    (
        "Sloth",
        "Sloth: Simple cards,\nRequest side up.",
        "Sloth: counts of the pieces\nare shown here.",
    ),
    (
        "Tiger",
        "Tiger: Difficult cards,\nRequest side up.",
        "Tiger: clues to work out\nare shown here.",
    ),
    (
        "Mixed",
        "Mixed: lay out 2 or 3 cards,\nand each player picks one.",
        "Mixed uses the box: lay out\n2 or 3 cards and pick one.",
    ),
)


class FruitCupSetup(Setup):
    def __init__(self, box: "Box", play: "Callable[[Box, int, fruitcup.FruitCup], None]") -> None:
        super().__init__(box)
        self._play = play

    def tiles(self) -> "list[Tile]":
        settings = self.box.settings
        seats = self._seats = [s for s in fruitcup.SEATS if settings["seats"] >> s - 1 & 1]
        ready = len(seats) > 1
        heading = "Start" if ready else "Who plays?"
        level = _LEVELS[settings["animal"]][0]
        return (
            [(art_common.PLAY, False, heading, "start" if ready else "", self._start)]
            + [self._seat_tile(seat) for seat in fruitcup.SEATS]
            + [
                (LEVEL, False, level, "change", lambda: settings.step("animal")),
                self.cards_tile("fruitcup_dealt"),
                self.help_tile("fruitcup.help"),
            ]
        )

    def advice(self) -> str:
        settings = self.box.settings
        if len(self._seats) < 2 and self.cursor <= len(fruitcup.SEATS):
            return "Two or more must join.\nEach picks a seat above."
        return _LEVELS[settings["animal"]][1 + settings["fruitcup_dealt"]]

    def seat(self, seat: int) -> None:
        self.box.settings["seats"] ^= 1 << seat - 1
        self.refresh()

    def glow(self, lights: "Lights", now: int) -> int:
        return line_lights(lights, self._seats, [] if lights.under_keys else self._seats)

    def describe(self, now: int) -> "dict[str, object]":
        seats = self._seats
        return {
            "game": "fruitcup",
            "phase": "setup",
            "round": 0,
            "rounds": fruitcup.rounds_for(len(seats)) if len(seats) > 1 else 0,
            "order": [],
            "winners": [],
            "delivered": {str(seat): [] for seat in seats},
            "rows": {str(seat): fruitcup.TOKENS for seat in seats},
            "playing": seats,
            "wrong": [],
            "level": fruitcup.LEVELS[self.box.settings["animal"]],
        }

    def _seat_tile(self, seat: int) -> "Tile":
        if seat in self._seats:
            return CHIPS[seat - 1], False, "Seat %d: in" % seat, "leave", lambda: self.seat(seat)
        return BARE_CHIPS[seat - 1], False, "Seat %d: out" % seat, "join", lambda: self.seat(seat)

    def _start(self) -> None:
        box = self.box
        if len(self._seats) < 2:
            box.tune = tunes.REFUSE
            return
        level = fruitcup.LEVELS[box.settings["animal"]]
        dealt = box.settings["fruitcup_dealt"] and level != "mixed"
        game = fruitcup.FruitCup(self._seats, level, box.device.new_seed() if dealt else None)
        number = box.records().last + 1
        box.keep_game(number, game)
        box.tune = tunes.START
        self._play(box, number, game)
