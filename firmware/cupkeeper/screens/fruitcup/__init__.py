"""Fruit Cup's screens. They load together, so that no import falls in mid-play."""

from cupkeeper.screens.fruitcup.check import Check
from cupkeeper.screens.fruitcup.match import Match
from cupkeeper.screens.fruitcup.over import Over
from cupkeeper.screens.fruitcup.race import Race
from cupkeeper.screens.fruitcup.scored import Scored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.rules.fruitcup import FruitCup

_SCREENS = {"race": Race, "check": Check, "scored": Scored, "over": Over}


def enter(box: "Box") -> None:
    box.records()
    # A dealt game is the heap's fullest moment, so the set-up is freed once it has begun.
    box.show(box.borrow("fruitcup.setup").FruitCupSetup(box, resume))


def resume(box: "Box", number: int, game: "FruitCup") -> None:
    Match(box, number, game, _SCREENS, enter).show()
