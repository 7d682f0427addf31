"""The owner's medal ladder. A rung moves only between its neighbours, so it always climbs."""

from cupkeeper.rules import cupcake
from cupkeeper.screens.dialogs import Menu
from cupkeeper.screens.settings.options import Dial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.screens.dialogs import Item


def ladder_items(box: "Box") -> "list[Item]":
    return [_table(box, players) for players in sorted(cupcake.LADDER)]


def _rungs(box: "Box", players: int) -> "list[int]":
    return list(cupcake.ladder(players, box.settings["ladder_%d" % players]))


def _table(box: "Box", players: int) -> "Item":
    def reset() -> None:
        box.settings["ladder_%d" % players] = None

    def items() -> "list[Item]":
        return [_rung(box, players, medal) for medal in range(1, 5)] + [
            ("Standard ladder", "", reset)
        ]

    title = "%d players" % players
    summary = " ".join([str(cards) for cards in _rungs(box, players)[1:]])
    return title, summary, lambda: Menu(box.screen, title, items).open()


def _rung(box: "Box", players: int, medal: int) -> "Item":
    rungs = _rungs(box, players)
    name = cupcake.ACHIEVEMENTS[medal]

    def keep(cards: int) -> None:
        box.settings["ladder_%d" % players] = rungs[:medal] + [cards] + rungs[medal + 1 :]

    def edit() -> None:
        between = range(rungs[medal - 1] + 1, (rungs + [cupcake.CARDS_IN_BOX + 1])[medal + 1])
        dial = Dial(box.screen, name, between, rungs[medal], keep, lambda n: "%d cards" % n)
        dial.advice = "Between the other medals."
        dial.open()

    return name, "%d cards" % rungs[medal], edit
