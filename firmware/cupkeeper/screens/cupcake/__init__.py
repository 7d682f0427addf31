"""Cupcake Academy's screens. They load together, so that no import falls in mid-play."""

from cupkeeper.screens.cupcake.match import Match
from cupkeeper.screens.cupcake.paused import Paused
from cupkeeper.screens.cupcake.result import Result
from cupkeeper.screens.cupcake.running import Running
from cupkeeper.screens.cupcake.setup import CupcakeSetup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.rules.cupcake import Cupcake

_SCREENS = {"running": Running, "paused": Paused, "won": Result, "lost": Result}


def enter(box: "Box") -> None:
    box.records()
    box.show(CupcakeSetup(box, resume))


def resume(box: "Box", number: int, game: "Cupcake") -> None:
    Match(box, number, game, _SCREENS, enter).show()
