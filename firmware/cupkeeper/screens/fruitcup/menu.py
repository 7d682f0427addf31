"""The menu that back opens on an empty line: where a table mends its mistakes."""

from cupkeeper.screens.dialogs import Confirm, Menu, Pages
from cupkeeper.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.screens.dialogs import Item
    from cupkeeper.screens.fruitcup.match import MatchScreen


class GameMenu(Menu):
    def __init__(self, race: "MatchScreen") -> None:
        super().__init__(race, "", self._items)
        self._match = race.match
        self._game = race.game

    def describe(self, now: int) -> "dict[str, object]":
        state = self.under.describe(now)
        state["phase"] = "menu"
        return state

    def _items(self) -> "list[Item]":
        game = self._game
        self.title = "Round %d/%d" % (game.round, game.rounds)
        items: list[Item] = [
            ("Continue", "", self.back),
            ("Undo the last round", "", self._ask_to_undo),
            ("A player leaves", "", lambda: Leaving(self).open()),
            ("Finish now", "", self._ask_to_finish),
            ("Abandon", "", lambda: self._match.ask_to_abandon(self)),
        ]
        if game.seed is not None:
            items.append(("Key to the symbols", "", self._show_symbols))
        return items

    def _show_symbols(self) -> None:
        Pages(self, self.box.borrow("fruitcup.help").SYMBOLS).open()

    def _ask_to_undo(self) -> None:
        if self._has_a_round():
            detail = "Round %d's tokens go back,\nand it is played again." % len(self._game.history)
            Confirm(self, "Undo?", detail, self._undo).open()

    def _undo(self) -> None:
        self._game.undo_round()
        self._match.keep()

    def _ask_to_finish(self) -> None:
        if self._has_a_round():
            Confirm(self, "Finish now?", "The highest total\nso far wins.", self._finish).open()

    def _finish(self) -> None:
        self._game.finish_now()
        self._match.commit()

    def _has_a_round(self) -> bool:
        if not self._game.history:
            self.box.tune = tunes.REFUSE
            Pages(self, (("Round 1", "No round has been\nscored yet."),)).open()
        return bool(self._game.history)


class Leaving(Menu):
    """ok on a seat, or its player key: that player leaves, or comes back."""

    keys = Menu.keys + ("p1", "p2", "p3", "p4", "p5", "p6")

    def __init__(self, menu: GameMenu) -> None:
        super().__init__(menu, "Who leaves?", self._items)
        self._match = menu._match
        self._game = menu._game

    def seat(self, seat: int) -> None:
        game = self._game
        if game.may_leave(seat):
            detail = "Seat %d leaves and cannot\nwin. The others play on." % seat
            Confirm(self, "Leaving?", detail, lambda: self._leave(seat)).open()
        elif game.may_return(seat):
            game.come_back(seat)
            self._match.keep()
            self.enter()
        elif seat in game.seats:
            self.box.tune = tunes.REFUSE
            reason = "Undo the rounds played\nwithout them first."
            if seat in game.playing:
                reason = "A game needs two players.\nChoose Finish now instead."
            Pages(self, (("Seat %d" % seat, reason),)).open()

    def _items(self) -> "list[Item]":
        return [self._item(seat) for seat in self._game.seats]

    def _item(self, seat: int) -> "Item":
        standing = "playing" if seat in self._game.playing else "has left"
        return "Seat %d" % seat, standing, lambda: self.seat(seat)

    def _leave(self, seat: int) -> None:
        self._game.leave(seat)
        self._match.keep()
