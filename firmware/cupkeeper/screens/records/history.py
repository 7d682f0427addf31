"""The last games, newest first. ok opens one: its splits or tokens, and the way to delete it."""

from cupkeeper.rules import cupcake
from cupkeeper.screens.dialogs import ROWS, Confirm, Menu
from cupkeeper.ui.canvas import CROWN, clock_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupkeeper.rules.fruitcup import FruitCup
    from cupkeeper.screens import Screen
    from cupkeeper.screens.dialogs import Item


class History(Menu):
    """It is its own list of items, so that only the games in view are read from flash."""

    def __init__(self, under: "Screen") -> None:
        super().__init__(under, "Last games", lambda: self)  # type: ignore[arg-type,return-value]

    def enter(self) -> None:
        self._numbers = self.box.records().numbers()
        self._rows: dict[int, Item] = {}
        super().enter()
        self._read_rows()

    def move(self, step: int) -> None:
        super().move(step)
        self._read_rows()

    def __len__(self) -> int:
        return max(1, len(self._numbers))

    def __getitem__(self, row: int) -> "Item":
        return self._rows.get(row, ("None yet", "", None))

    def _read_rows(self) -> None:
        if self.cursor not in self._rows:
            top = self.cursor - self.cursor % ROWS
            in_view = enumerate(self._numbers[top : top + ROWS], top)
            self._rows = {row: self._item(number) for row, number in in_view}

    def _item(self, number: int) -> "Item":
        game = self.box.records().game(number)
        if game is None:
            return "%d" % number, "damaged", None
        name, headline, details = _KINDS[game.KIND]
        return "%d %s" % (number, name), headline(game), lambda: self._show(number, details(game))

    def _show(self, number: int, rows: "list[Item]") -> None:
        def delete() -> None:
            self.box.records().delete(number)
            self.open()

        def ask() -> None:
            detail = "Its times and medals\ngo with it."
            Confirm(menu, "Delete it?", detail, lambda: self.box.soon(delete)).open()

        rows.insert(0, ("Delete this game", "", ask))
        menu = Menu(self, "Game %d" % number, lambda: rows)
        menu.cursor = 1
        menu.open()


def _cupcake_headline(game: cupcake.Cupcake) -> str:
    if game.phase == "lost":
        return "%d/%d" % (game.done, game.total)
    return clock_text((game.length - game.remaining()) // 1000) if game.remaining() else "won"


def _cupcake_details(game: cupcake.Cupcake) -> "list[Item]":
    rows: list[Item] = [
        ("%d players" % game.players, cupcake.ACHIEVEMENTS[game.medal], None),
        ("Won" if game.phase == "won" else "Lost", _cupcake_headline(game), None),
    ]
    for used, label in (
        (game.expert, "Expert"),
        (game.other_hand, "Other hand"),
        (game.silent, "Silence"),
        (game.seed is not None, "Dealt cards"),
        (game.length != cupcake.SEVEN_MINUTES, clock_text(game.length // 1000) + " clock"),
    ):
        if used:
            rows.append((label, "", None))
    for n, split in enumerate(game.splits):
        rows.append(("Card %d" % (n + 1), clock_text(split // 1000), None))
    return rows


def _fruitcup_headline(game: "FruitCup") -> str:
    winners = game.winners()
    return CROWN + " " + (str(winners[0]) if len(winners) == 1 else "tie")


def _fruitcup_details(game: "FruitCup") -> "list[Item]":
    cards = "box cards" if game.seed is None else "dealt cards"
    rows: list[Item] = [(game.level[0].upper() + game.level[1:], cards, None)]
    for seat in game.seats:
        label = "Seat %d" % seat + (" " + CROWN) * (seat in game.winners())
        tokens = "".join([str(token) for token in game.delivered[seat]])
        rows.append((label, "%s = %d" % (tokens, game.total(seat)), None))
    return rows


_KINDS: "dict[str, tuple[str, Any, Any]]" = {
    "cupcake": ("Cupcake", _cupcake_headline, _cupcake_details),
    "fruitcup": ("Fruit Cup", _fruitcup_headline, _fruitcup_details),
}
