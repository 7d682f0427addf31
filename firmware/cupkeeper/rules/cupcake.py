"""The rules of Cupcake Academy, in which a team does a pile of cards against the clock.

A ladder lists how many cards each of the five medals needs, and each number in it is a rung. All
times are in milliseconds.
"""

from cupkeeper.rules.clock import Clock
from cupkeeper.rules.dumps import split_notes, whole, wholes, with_notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SEVEN_MINUTES = 420_000
CARDS_IN_BOX = 20

# For each number of players, this is the standard ladder: how many cards each of the five medals
# needs. Only the first medal's number comes from the rulebook.
LADDER = {2: (14, 15, 16, 18, 20), 3: (12, 13, 15, 17, 20), 4: (10, 12, 14, 16, 20)}
ACHIEVEMENTS = ("Entrance", "Bronze", "Silver", "Gold", "Top Chef", "Other hand", "Silence")
OTHER_HAND = 5
SILENCE = 6
# The two junior levels need this many cards. They are not in the rulebook, and earn no medal.
JUNIOR = {2: (6, 10), 3: (5, 8), 4: (4, 7)}
MOST_SKIPS = 99

# Levels 0 to 4 are the medals, 5 and 6 are the junior levels, and 7 is Practice. These numbers are
# saved in the settings, so they must not change.
FIRST_JUNIOR = 5
PRACTICE = 7
# This lists every level, from the easiest to the hardest.
LEVELS = (PRACTICE, FIRST_JUNIOR, FIRST_JUNIOR + 1, 0, 1, 2, 3, 4)

_LONGEST_CLOCK_MS = 86_400_000


def ladder(players: int, owners: "Any" = None) -> "tuple[int, ...]":
    """Returns how many cards each medal needs: the owner's list if valid, or else the standard one.

    A valid list starts at the rulebook's number, rises with every medal, and needs no more cards
    than the game has.
    """
    ours = LADDER[players]
    if not isinstance(owners, list) or [type(rung) for rung in owners] != [int] * len(ours):
        return ours
    climbs = owners == sorted(set(owners)) and owners[0] == ours[0] and owners[-1] <= CARDS_IN_BOX
    return tuple(owners) if climbs else ours


def at_level(players: int, level: int, rungs: "Sequence[int]", length: int) -> "Cupcake":
    """Returns a new game at one of `LEVELS`. `rungs` lists how many cards each medal needs."""
    if level == PRACTICE:
        game = Cupcake(players)
        game.make_practice()
    elif level >= FIRST_JUNIOR:
        game = Cupcake(players, 0, JUNIOR[players][level - FIRST_JUNIOR], length)
        game.junior = level + 1 - FIRST_JUNIOR
    else:
        game = Cupcake(players, level, rungs[level], length)
    game.rungs = list(rungs)
    return game


def key_prefix(players: int, dealt: bool) -> str:
    """Returns the prefix of the keys in the totals for games with this many players.

    An example is "cupcake/box/3/". "box" means printed cards, and "dealt" means dealt ones.
    """
    return "cupcake/%s/%d/" % ("dealt" if dealt else "box", players)


def _best_count_key(prefix: str, length: int) -> str:
    return "%smost/%d" % (prefix, length // 1000)


def next_achievement(earned: int) -> "int | None":
    """Returns the first achievement whose bit is not set in `earned`, or None if all are set."""
    for achievement in range(len(ACHIEVEMENTS)):
        if not earned >> achievement & 1:
            return achievement
    return None


class BestTime:
    def __init__(self, medal: int, cards: int, expert: bool, ms: int) -> None:
        self.medal = medal
        self.cards = cards
        self.expert = expert
        self.ms = ms


class Standing:
    """Reads the results of all games with this many players out of the totals."""

    def __init__(self, totals: "dict[str, int]", players: int, dealt: bool) -> None:
        self.players = players
        self.dealt = dealt
        self._totals = totals

    @property
    def played(self) -> int:
        return self._totals.get(key_prefix(self.players, self.dealt) + "played", 0)

    @property
    def earned(self) -> int:
        return self._totals.get(key_prefix(self.players, self.dealt) + "earned", 0)

    def best_count(self, length: int) -> int:
        """Returns the most cards done before the alarm in any game whose clock was `length` ms."""
        most = self._totals.get(_best_count_key(key_prefix(self.players, self.dealt), length), 0)
        # Totals saved by older versions have no record of the most cards done. They do have best
        # times, and each of those says how many cards its game had.
        won = [best.cards for best in self.best_times() if length == SEVEN_MINUTES]
        return max([most] + won)

    def best_times(self) -> "list[BestTime]":
        times = []
        start = key_prefix(self.players, self.dealt) + "best/"
        for name in sorted([n for n in self._totals if n.startswith(start)]):
            parts = [int(part) for part in name[len(start) :].split("/") if part.isdigit()]
            if len(parts) == 3 and parts[0] < OTHER_HAND:
                times.append(BestTime(parts[0], parts[1], bool(parts[2]), self._totals[name]))
        return times


class Team:
    """Unpacks the row in which `Cupcake.credit_team` sums up one team's games."""

    def __init__(self, row: "list[int]") -> None:
        self.played, self.won, self.earned = row[:3]
        times = sorted([row[n : n + 3] for n in range(3, len(row) - 2, 3)])
        self.best_times = [
            BestTime(rung >> 1, cards, bool(rung & 1), ms)
            for rung, cards, ms in times
            if rung >> 1 < OTHER_HAND
        ]


class News:
    """Works out which achievements and records a finished game will add to the totals."""

    def __init__(self, game: "Cupcake", totals: "dict[str, int]") -> None:
        before = Standing(totals, game.players, game.seed is not None).best_count(game.length)
        self.best_count = max(before, game.in_time)
        self.further = game.in_time > before  # True if no earlier game did as many cards.
        self.better = self.further and before > 0
        after = totals.copy()
        self.achievements, self.fastest = game.credit(after)
        self.next = next_achievement(Standing(after, game.players, game.seed is not None).earned)


class Cupcake:
    """One game of Cupcake Academy, which starts paused.

    The game never reads the time itself. Methods that need the present time take it as `now`.
    """

    KIND = "cupcake"

    def __init__(
        self, players: int, medal: int = 0, total: int = 0, length: int = SEVEN_MINUTES
    ) -> None:
        self.players = players
        self.medal = medal
        self.total = total or LADDER[players][medal]
        self.length = length
        self.expert = self.other_hand = self.silent = False
        # Cards are dealt from this seed. It is None for printed cards.
        self.seed: int | None = None
        self.splits: list[int] = []  # This lists the time used at the moment each card was done.
        # This lists how many cards each medal needs in this game.
        self.rungs = list(LADDER[players])
        # This lists the cards that were counted afterwards from a menu, and not by a key press
        # during play. Each is given by its index in `splits`.
        self.added: list[int] = []
        # True if the players took back a card that had been counted, and then resumed play without
        # counting it again.
        self.mended = False
        self.paused_ms = 0
        self.junior = 0  # This is 1 or 2 at a junior level, where `medal` is 0.
        self.practice = False
        # True while play goes on with no clock: in Practice, or after the time has run out.
        self.clockless = False
        self.untimed = 0  # This many cards were done with no clock. They earn nothing.
        # For each skipped card, this lists how many cards had been done when it was skipped.
        self.skipped: list[int] = []
        self.notes: dict[str, Any] = {}
        self.clock = Clock(length)
        self._is_playing_on = False  # True while a game with no clock is not paused.
        self._stopped_at: int | None = None
        # These times were removed from `splits` when their cards were taken back. They are kept
        # until play resumes, so that a card that is added again gets its original time.
        self._taken_back: list[int] = []

    def afresh(self, seed: int) -> "Cupcake":
        """Returns a new game with the same rules. `seed` is used only if the cards are dealt."""
        game = Cupcake(self.players, self.medal, self.total, self.length)
        game.expert, game.other_hand, game.silent = self.expert, self.other_hand, self.silent
        game.rungs, game.junior = self.rungs, self.junior
        game.seed = None if self.seed is None else seed
        if self.practice:
            game.make_practice()
        return game

    @property
    def level(self) -> int:
        return (
            PRACTICE
            if self.practice
            else FIRST_JUNIOR + self.junior - 1
            if self.junior
            else self.medal
        )

    @property
    def used(self) -> int:
        """The time that had been used when the clock last stopped."""
        return self.length - self.clock.remaining()

    @property
    def done(self) -> int:
        return len(self.splits) + self.untimed

    @property
    def in_time(self) -> int:
        return len(self.splits)

    @property
    def mode(self) -> str:
        return "practice" if self.practice else "junior" if self.junior else "medal"

    @property
    def phase(self) -> str:
        """One of "running", "paused", "won" and "lost".

        Practice cannot be lost, and cards that are done after the alarm do not win a game.
        """
        if len(self.splits) == self.total:
            return "won"
        if self.clock.running or self._is_playing_on:
            return "running"
        if self.clockless:
            return "paused"
        if self.practice:
            return "won"
        return "paused" if self.clock.remaining() else "lost"

    @property
    def finished(self) -> bool:
        return self.phase in ("won", "lost")

    def remaining(self, now: int = 0) -> int:
        return self.clock.remaining(now)

    def lead(self, now: int) -> int:
        """Returns how many cards the team is ahead of an even pace. It is negative if behind."""
        return self.done - (self.length - self.remaining(now)) * self.total // self.length

    def resume(self, now: int) -> None:
        if self.phase == "paused":
            self.pause(now)
            self.clock.resume(now)
            self._is_playing_on = self.clockless
            self.mended = self.mended or bool(self._taken_back)
            self._taken_back = []

    def pause(self, now: int) -> None:
        """Stops the clock. If the game is already paused, this only updates `paused_ms`."""
        if self._stopped_at is not None and self.phase == "paused":
            self.paused_ms += now - self._stopped_at
        self._stopped_at = now
        self.clock.pause(now)
        self._is_playing_on = False

    def run_until(self, now: int) -> None:
        if not (self.remaining(now) or self.clockless):
            self.pause(now)

    def make_practice(self) -> None:
        """Turns a new game into Practice, which has no clock."""
        self.practice = self.clockless = True
        self.clock = Clock(0)

    def keep_going(self) -> None:
        """Reopens a finished game, paused, so that the rest of its cards can be done untimed."""
        if self.finished and self.in_time < self.total:
            self.clockless = True
            self._stopped_at = None
            if self.done == self.total:
                self.untimed -= 1

    def stop(self) -> None:
        """Ends Practice or untimed play after the alarm, however many cards are left."""
        if self.clockless:
            self.clockless = self._is_playing_on = False

    def _count_untimed(self) -> None:
        self.untimed += 1
        if self.done == self.total:
            self.stop()

    def card_after(self, done: int) -> int:
        """Returns which card of the dealt sequence to show once the team has done `done` cards.

        The result counts from 0. It is `done` plus the number of cards skipped up to that point.
        """
        number = done
        for skipped_at in self.skipped:
            number += skipped_at <= done
        return number

    def may_skip(self) -> bool:
        return self.seed is not None and not self.finished and len(self.skipped) < MOST_SKIPS

    def skip_card(self) -> None:
        if self.may_skip():
            self.skipped.append(self.done)

    def finish_card(self, now: int) -> None:
        self.run_until(now)
        if self.phase == "running" and self.clockless:
            self._count_untimed()
        elif self.phase == "running":
            self.splits.append(self.length - self.remaining(now))
            if self.phase == "won":
                self.pause(now)

    def add_card(self) -> None:
        """Counts a card that the team did without pressing a key. The clock must be stopped.

        If a card was just taken back, that card is restored with its original time.
        """
        if self.phase not in ("paused", "lost"):
            return
        if self.clockless:
            self._count_untimed()
        elif not self.untimed:
            self._add_in_time()

    def take_back(self) -> None:
        if self.clockless or self.untimed:
            if self.phase == "paused":
                self.untimed = max(0, self.untimed - 1)
        elif self.splits and not self.clock.running:
            self._take_back_in_time()

    def fix_count(self, count: int) -> None:
        """Sets how many cards were done in time, or in Practice how many were done at all.

        The clock must be stopped. Cards that were done after the alarm still count, as long as the
        sum does not exceed `total`.
        """
        if self.practice:
            self.untimed = count
        else:
            while self.in_time < count:
                self._add_in_time()
            while self.in_time > count:
                self._take_back_in_time()
            self.untimed = min(self.untimed, self.total - count)
        if self.done == self.total:
            self.stop()

    def _add_in_time(self) -> None:
        if not self._taken_back:
            self.added.append(self.in_time)
        self.splits.append(self._taken_back.pop() if self._taken_back else self.used)

    def _take_back_in_time(self) -> None:
        split = self.splits.pop()
        if self.in_time in self.added:
            self.added.pop()
        else:
            self._taken_back.append(split)

    def easier_level(self) -> "int | None":
        """Returns an easier level to offer if the team lost with at most half of its cards done.

        Of the easier levels, it picks the hardest that needs at most one card more than the team
        did, or else the easiest with a clock. After a loss at that easiest level it picks Practice.
        After any other result, it returns None.
        """
        if self.phase != "lost" or 2 * self.in_time > self.total:
            return None
        easier = LEVELS[1 : LEVELS.index(self.level)]
        cards = list(JUNIOR[self.players]) + self.rungs
        near = [level for level, total in zip(easier, cards) if total <= self.in_time + 1]
        return near[-1] if near else easier[0] if easier else PRACTICE

    @property
    def was_mended(self) -> bool:
        return self.mended or bool(self._taken_back or self.added)

    def achievements(self) -> int:
        """Returns a bit mask of the achievements that this game earns.

        Each medal needs a number of cards to be done in time. A game earns every medal whose number
        it reached, but none higher than the medal that the team chose to play for.
        """
        if not self.finished or self.length != SEVEN_MINUTES or self.mode != "medal":
            return 0
        # Format 1 did not save the owner's own numbers of cards, so such a game has the standard
        # `rungs`. If the game needed another number of cards than `rungs` gives for its medal, the
        # owner had changed them. Then only the first medal's number, which is fixed, is certain.
        below = self.medal if self.total in self.rungs[self.medal : self.medal + 1] else 1
        lower = len([cards for cards in self.rungs[:below] if cards <= self.in_time])
        reached = self.medal + 1 if self.phase == "won" else lower
        declared = self.other_hand << OTHER_HAND | self.silent << SILENCE
        return reached and (1 << reached) - 1 | declared

    def credit(self, totals: "dict[str, int]") -> "tuple[int, bool]":
        """Adds this game to `totals`.

        Returns a bit mask of the achievements that are new, and whether the game set a best time.
        """
        if self.practice:
            return 0, False
        prefix = key_prefix(self.players, self.seed is not None)
        if self.in_time > totals.get(_best_count_key(prefix, self.length), 0):
            totals[_best_count_key(prefix, self.length)] = self.in_time
        totals[prefix + "played"] = totals.get(prefix + "played", 0) + 1
        totals[prefix + "won"] = totals.get(prefix + "won", 0) + (self.phase == "won")
        had = totals.get(prefix + "earned", 0)
        earned = self.achievements()
        totals[prefix + "earned"] = had | earned
        best = "%sbest/%d/%d/%d" % (prefix, self.medal, self.total, int(self.expert))
        timed = bool(earned) and self.phase == "won" and not (self.added or self.skipped)
        fastest = timed and self.used < totals.get(best, self.length)
        if fastest:
            totals[best] = self.used
        return earned & ~had, fastest

    def outcomes(self) -> "list[tuple[int, bool, int]]":
        """Returns (seat, won, total) for each seat. Every seat gets the team's result."""
        seats = () if self.practice else range(1, self.players + 1)
        return [(seat, self.phase == "won", self.in_time) for seat in seats]

    def team_shelf(self) -> str:
        """Returns "box" for a game with printed cards, or "dealt" if the firmware deals them.

        A team's key in the totals starts with this word, so the two kinds are counted separately.
        """
        return "box" if self.seed is None else "dealt"

    def credit_team(self, row: "list[int]") -> "list[int]":
        """Returns a team's row of totals with this game added.

        The row has the games played, the games won and the bit mask of achievements. Then it has
        three numbers for each best time: 2 * medal + expert, the cards, and the milliseconds.
        """
        played, won, earned, *times = row or [0, 0, 0]
        rung = 2 * self.medal + self.expert
        if self.credit({})[1]:
            at = ([n for n in range(0, len(times), 3) if times[n] == rung] or [len(times)])[0]
            # Keep only the best time for each medal, so that a team's row cannot grow without
            # limit. If the owner has changed how many cards the medal needs, a game with more cards
            # beats a faster game with fewer.
            if at == len(times) or (-self.total, self.used) < (-times[at + 1], times[at + 2]):
                times[at : at + 3] = [rung, self.total, self.used]
        return [played + 1, won + (self.phase == "won"), earned | self.achievements()] + times

    def dump(self, now: int = 0) -> "list[Any]":
        options = self.expert | self.other_hand << 1 | self.silent << 2
        used = self.length - self.remaining(now)
        setup = [self.players, self.medal, self.total, self.length, options, self.seed]
        notes = {
            "rungs": tuple(self.rungs) != LADDER[self.players] and self.rungs,
            "added": self.added[:],
            "taken": self._taken_back[:],
            "mended": int(self.mended),
            "paused": self.paused_ms,
            "junior": self.junior,
            "practice": int(self.practice),
            "clockless": int(self.clockless),
            "untimed": self.untimed,
            "skipped": self.skipped[:],
        }
        return with_notes([setup, used, self.splits[:]], self.notes | notes)


def load(dump: "Any") -> Cupcake:
    ((players, medal, total, length, options, seed), used, splits), notes = split_notes(dump, 3)
    game = Cupcake(whole(players, 2, 4), whole(medal, 0, 4), whole(total, 0, 999))
    game.length = whole(length, 1, _LONGEST_CLOCK_MS)
    game.expert, game.other_hand, game.silent = [bool(whole(options) >> n & 1) for n in range(3)]
    game.seed = None if seed is None else whole(seed)
    game.splits = wholes(splits, length)
    game.clock = Clock(length - whole(used, 0, length))
    game.added = wholes(notes.pop("added", []), game.done - 1)
    game._taken_back = wholes(notes.pop("taken", []), length)
    game.mended = bool(notes.pop("mended", 0))
    game.paused_ms = whole(notes.pop("paused", 0), 0, 1 << 53)
    game.rungs = wholes(notes.pop("rungs", game.rungs))
    game.junior = whole(notes.pop("junior", 0), 0, 2)
    game.practice = bool(notes.pop("practice", 0))
    game.clockless = bool(notes.pop("clockless", 0))
    game.untimed = whole(notes.pop("untimed", 0))
    game.skipped = wholes(notes.pop("skipped", []), game.total)
    game.notes = notes
    has_no_clock = game.practice or game.clockless or game.untimed
    if game.done + game.clockless > game.total or (has_no_clock and game.remaining()):
        raise ValueError("not a game")
    return game
