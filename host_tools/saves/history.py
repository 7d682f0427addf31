"""The games in a set of saves, decoded by the firmware's own records and rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cupkeeper.saves import games, totals
from cupkeeper.saves.packing import unpack
from cupkeeper.saves.records import Records
from cupkeeper.saves.roster import Roster
from cupkeeper.saves.teams import TeamList
from cupkeeper_host.image.entries import game_titles
from cupkeeper_host.saves.area import stored

if TYPE_CHECKING:
    from collections.abc import Iterable

    from cupkeeper.saves.store import Store
    from cupkeeper_host.saves.area import Saves


class History:
    def __init__(self, store: Store) -> None:
        records = Records(store)
        number, game = store.load("game", games.parse) or (0, None)
        if game and game.finished:
            # A finished game stays in the save named "game" until the players leave its result
            # screen. It is added to the records here, so that the history includes it.
            records.file(number, game)
            game = None
        self.unfinished: Any = game
        # The games are read before the call to `teams` below, because that call may drop the
        # details of the oldest games to free space in the save area.
        numbers = sorted(map(records.number_at, range(records.count())))
        # This maps each game's number to the game, or to None if its record was lost.
        self.games: dict[int, Any] = {number: records.game(number) for number in numbers}
        teams = TeamList(records.teams())  # This also finishes any recount of the other totals.

        self.roster = Roster(store)
        self.totals: dict[str, int] = {}
        for of_one_kind in _sums(records.rows(totals.TOTALS)).values():
            self.totals.update(of_one_kind)
        of_people = _sums(records.rows(totals.PERSON))
        # This has each person's games, wins and best total, keyed by the kind of game and the
        # person's number.
        self.people = {key: row for key, row in of_people.items() if key[0] != totals.TONIGHT}
        # This has each team's totals, keyed by the kind of game and a name for the team. For
        # example, "box/3+5" names the people numbered 3 and 5, playing with the cards from the
        # game's box.
        self.teams = {key[1:]: row for key, row in teams.read(range(teams.count))}
        # This maps each person's number to their games and wins since the standings on the "Who is
        # ahead" screen were last reset.
        self.tonight = records.tonight()

    def names_in(self, game: Any) -> dict[int, str]:
        """Returns the names of a game's players by seat, leaving out seats with no name."""
        return self.roster.names_in(game) if game else {}

    @property
    def damaged(self) -> int:
        return sum(game is None for game in self.games.values())

    def summary(self) -> str:
        played = len(self.games) - self.damaged
        count = f"{played:,}" if played else "no"
        text = f"{count} finished game{'s' * (played != 1)}"
        if self.damaged:
            text += f" ({self.damaged} more {'is' if self.damaged == 1 else 'are'} damaged)"
        if self.unfinished:
            kind = self.unfinished.KIND
            text += f" and a game of {game_titles().get(kind, kind)} in progress"
        return text


def read_history(saves: Saves) -> History:
    return History(stored(saves))


def _sums(rows: Iterable[bytes]) -> dict[tuple[str, Any], Any]:
    return {(kind, who): value for _, kind, who, value in map(unpack, rows)}
