"""A match of Fruit Cup: which screen it shows, its dealt cards, and its result."""

import assets
from cupkeeper import NEVER, loading
from cupkeeper.games.fruitcup.check import Check
from cupkeeper.games.fruitcup.race import Race
from cupkeeper.games.fruitcup.scored import Scored, draw_correction, draw_tokens, draw_totals
from cupkeeper.games.fruitcup.words import reopened_title
from cupkeeper.kit.match import Dealer, Match
from cupkeeper.kit.seats import line_lights, seat_mask
from cupkeeper.rules import fruitcup
from cupkeeper.saves import games
from cupkeeper.ui.menu import Item
from cupkeeper.ui.pages import Page, Pages
from cupkeeper.ui.text import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.box import Box
    from cupkeeper.games.fruitcup.recipe import Card
    from cupkeeper.kit.result import Verdict
    from cupkeeper.saves.settings import Settings
    from cupkeeper.ui.lights import Lights
    from cupkeeper.ui.screen import Screen


def enter(box: "Box") -> None:
    from cupkeeper.games.fruitcup.setup import FruitCupSetup

    box.show(FruitCupSetup(box, FruitCupMatch))


def resume(box: "Box", number: int, game: fruitcup.FruitCup) -> None:
    FruitCupMatch(box, number, game).pick_up()


def is_dealt(settings: "Settings") -> bool:
    """Returns whether the box deals the cards of a new game, and shows them on its screen.

    It never does at the level Mixed, which needs several cards on show at once.
    """
    return bool(settings["fruitcup_dealt"]) and fruitcup.LEVELS[settings["animal"]] != "mixed"


class FruitCupMatch(Match):
    game: fruitcup.FruitCup
    counts_in = True

    def __init__(self, box: "Box", number: int, game: fruitcup.FruitCup) -> None:
        super().__init__(box, number, game)
        # After a round is corrected, this holds each seat's total from before the correction.
        self.before: dict[int, int] = {}
        # True if a round was undone from the pause menu. Leaving the pause then starts that round
        # again.
        self.is_race_undone = False
        self._chance = box.device.new_seed() if game.seed is None else 0
        self._dealer: Dealer | None = None
        self._dealing = -1  # This is the number of the card that `_dealer` and `_card` are for.
        self._card: Card | None = None

    def screen(self) -> "Screen":
        screens = {"race": Race, "check": Check, "scored": Scored}
        return screens[self.game.phase](self)

    def describe(self, now: int) -> "dict[str, object]":
        game = self.game
        state: dict[str, object] = {
            "game": "fruitcup",
            "phase": game.phase,
            "round": game.round,
            "rounds": game.rounds,
            "order": game.order,
            "winners": game.winners(),
            "delivered": {str(seat): game.delivered[seat] for seat in game.seats},
            "rows": {str(seat): game.rows[seat] for seat in game.seats},
            "playing": game.playing,
            "wrong": game.wrong,
            "level": game.level,
        }
        if (card := self.card()) and game.phase in ("race", "check"):
            state["solution"] = card.solution
        return state

    def describe_pause(self, now: int) -> "dict[str, object]":
        return self.describe(now) | {"phase": "menu"}

    def fresh_game(self) -> fruitcup.FruitCup:
        game = self.game
        seed = None if game.seed is None else self.box.device.new_seed()
        return fruitcup.FruitCup(game.playing, game.level, seed)

    def pick_up(self) -> None:
        """Shows the saved game. Players who come back from another entry find it paused."""
        self.pause() if self.box.came_from_game else super().pick_up()

    def keep(self, ahead_ms: int = 0) -> None:
        # `before` holds the players' totals from before a round was corrected. They are shown only
        # until the next change to the game, which is saved here.
        self.before = {}
        super().keep(ahead_ms)

    def resume(self) -> None:
        is_race_undone, self.is_race_undone = self.is_race_undone, False
        self.start() if is_race_undone else super().resume()

    def opener(self) -> int:
        """Returns the seat that turns over the next printed recipe card.

        That is the winner of the previous round, or a random seat in round 1.
        """
        game = self.game
        if not game.history:
            return game.playing[self._chance % len(game.playing)]
        return next(seat for seat in game.order_of(-1) + game.playing if seat in game.playing)

    def card(self) -> "Card | None":
        """Returns the card to show on the screen for this round, once it has been dealt."""
        return self._card if self._dealing == self.game.card else None

    def work(self) -> bool:
        """Takes one short step of the search that makes up a card for the screen.

        It returns False if there is nothing to do. While a round's scores are showing, it works on
        the next round's card.
        """
        game = self.game
        if game.seed is None or game.finished or self.card():
            return False
        if self._dealing != game.card:
            self.box.release()
            from cupkeeper.games.fruitcup import recipe

            # `hold` keeps the modules imported so far in memory, including `recipe`, which draws
            # the card. The modules that deal it are imported afterwards, so that they can be
            # unloaded.
            loading.hold()
            from cupkeeper.rules import recipes, salad

            self._new_card = recipe.Card
            salad.use_salad_sets(assets.SALAD_SETS)
            self._dealer = Dealer(recipes.deal(game.seed, game.card, game.level))
            self._dealing, self._card = game.card, None
        assert self._dealer
        if not self._dealer.work(0):
            self._card = self._new_card(self._dealer.card(0), game.level)
            self.box.stale = True
            # This frees the dealer and its code, which take kilobytes. `del` would not, because
            # MicroPython leaves a deleted attribute's value where the collector still finds it.
            self._dealer = None
        return True

    def score(self) -> None:
        game = self.game
        was = fruitcup.load(game.dump()) if game.reopened else None
        game.score()
        self.keep()
        if was:
            was.keep_as_it_was()
            if was.history != game.history:
                self.before = {seat: was.total(seat) for seat in was.seats}
        if game.finished:
            # The result screen needs the totals of earlier games. Reading them now, from a
            # shallower call, uses less of the small C stack.
            self.totals()
        self.show()
        if self.before and game.finished:
            Pages(self.box.screen, [Page("", lambda on, frame: draw_correction(on, self))]).open()

    def undo_or_pause(self, undo: "Callable[[], None]") -> None:
        """Calls `undo` for a press of Back in a round.

        If Back then stays down for a second, the player wanted the pause instead. So what was
        undone is put back, and the game pauses.
        """
        saved, line = self.game.dump(), self.game.line[:]

        def pause() -> None:
            placed_since = self.game.line
            self.game = fruitcup.load(saved)
            # The saved game does not say who has finished in a race that is still under way, so
            # those players are entered again.
            for seat in line + placed_since:
                self.game.place(seat)
            self.pause()

        undo()
        self.box.when_held("back", pause)

    def status(self) -> str:
        game = self.game
        if game.reopened:
            return reopened_title(game.round)
        return _("Round {round} of {rounds}").format(round=game.round, rounds=game.rounds)

    def pause_items(self) -> "list[Item]":
        from cupkeeper.games.fruitcup.mending import pause_items

        return pause_items(self)

    def glow(self, lights: "Lights", now: int) -> int:
        playing = self.game.playing
        return line_lights(lights, playing, [seat for seat in self.game.order if seat in playing])

    def verdict(self) -> "Verdict":
        from cupkeeper.kit.result import winners_verdict, with_points

        game, winners = self.game, self.game.winners()
        lines = [with_points(game.total(winners[0]))]
        improved = game.credit(self.totals().copy())
        if game.cut_short:
            lines.append(_("Finished early"))
        elif winners[0] in improved and not games.note(game, "guest"):
            # Note: A line of a result: no game in this seat has ever scored more.
            lines.append(_("Best score yet!"))
        return winners_verdict(self, winners, lines)

    def result_items(self) -> "list[Item]":
        from cupkeeper.games.fruitcup.mending import result_items

        return result_items(self)

    def scores_item(self) -> Item:
        pages = [Page("", lambda canvas, frame: draw_totals(canvas, self))]
        if self.game.history:
            pages.append(Page("", lambda canvas, frame: draw_tokens(canvas, self)))
        # Note: A choice that shows everybody's points.
        return Item(_("Scores"), lambda: Pages(self.box.screen, pages).open())

    def result_glow(self, lights: "Lights", verdict: "Verdict", since: int, now: int) -> int:
        due = super().result_glow(lights, verdict, since, now)
        if due == NEVER and lights.under_keys:
            return line_lights(lights, self.game.playing, verdict.winners)
        return due

    def set_up_next(self) -> None:
        self.box.settings["seats"] = seat_mask(self.game.playing)
