"""Cupcake Academy in Records: medals, best times, teams, and the details of one game."""

from art_common import MEDAL, NO_MEDAL

from cupkeeper.games.cupcake.words import (
    MEDAL_NAMES,
    cards_text,
    count_text,
    level_name,
    players_text,
    special_rules,
)
from cupkeeper.rules import cupcake
from cupkeeper.saves import totals
from cupkeeper.saves.teams import TeamList
from cupkeeper.ui.canvas import SMALL, duration_text, shortened
from cupkeeper.ui.menu import Item, LazyItems, Menu, NameItem, show_table
from cupkeeper.ui.text import _, labelled, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box


def items(box: "Box") -> "list[Item]":
    sums = box.totals("cupcake")
    rows = [_table(box, cupcake.Standing(sums, n, False)) for n in sorted(cupcake.LADDER)]
    if box.has_names():
        rows.append(_teams_item(box))
    dealt = [cupcake.Standing(sums, n, True) for n in sorted(cupcake.LADDER)]
    played = [_table(box, standing) for standing in dealt if standing.played]
    return rows + [Item(labelled(_("Cards on screen")))] + played if played else rows


def details(box: "Box", game: cupcake.Cupcake) -> "list[Item]":
    names = box.names_in(game)
    count = count_text(game.done if game.practice else game.in_time, game.total)
    if game.practice:
        rows = [Item(count)]
    elif game.phase == "lost":
        rows = [Item(_("Lost")), Item(count)]
    else:
        rows = [Item(_("Won"), value="" if game.added else _used(game.used))]
    rows += [NameItem(names[seat]) for seat in sorted(names)]
    rows.append(Item(players_text(game.players), value=level_name(game.level)))
    rows += [Item(rule) for rule in special_rules(game)]
    if game.seed is not None:
        rows.append(Item(_("Cards on screen")))
    if game.untimed and not game.practice:
        # Note: A game's record: before the number of cards done once time was up.
        rows.append(Item(_("After the alarm"), value=cards_text(game.untimed)))
    earned = game.achievements() % (1 << cupcake.OTHER_HAND)
    if game.phase == "lost" and earned:
        # Note: A game's record: before the name of a medal that the team won.
        rows.append(Item(_("Medal"), value=_(MEDAL_NAMES[len("{:b}".format(earned)) - 1])))  # noqa: UP032
    if game.skipped:
        rows.append(Item(_("Cards skipped"), value=str(len(game.skipped))))
    if game.added:
        rows.append(Item(_("Cards added"), value=str(len(game.added))))
    if (game.added or game.skipped) and game.phase == "won":
        rows.append(Item(_("No best time")))
    if game.was_mended and not game.added:
        # Note: A game's record: something in it was undone or corrected.
        rows.append(Item(_("Was corrected")))
    if game.paused_ms or game.added:
        # Note: A game's record: before how long its clock was stopped.
        rows.append(Item(_("Time paused"), value=duration_text(game.paused_ms)))
    for number, split in enumerate(game.splits, 1):
        # Note: Beside "Card 3": it was counted from a menu, or it was done that long into the game.
        when = _("added") if number - 1 in game.added else _("at {time}")
        label = _("Card {number}").format(number=number)
        rows.append(Item(label, value=when.format(time=duration_text(split))))
    return rows


def _used(ms: int) -> str:
    # Note: How long a game took to win, as in "in 6:24".
    return _("in {time}").format(time=duration_text(ms))


def _medals_text(earned: int) -> str:
    count = bin(earned).count("1")
    return ngettext("{count} medal", "{count} medals", count).format(count=count)


def _table(box: "Box", standing: cupcake.Standing) -> Item:
    title = players_text(standing.players)

    # The closure `show` refers to these two values instead of `standing`, so that the kilobytes of
    # totals in `standing` can be freed.
    earned, best_times = standing.earned, standing.best_times()

    def show() -> None:
        show_table(box.screen, title, _medal_rows(earned, best_times))

    return Item(title, show, _medals_text(earned))


def _medal_rows(earned: int, best_times: "list[cupcake.BestTime]") -> "list[Item]":
    rows = []
    for n, name in enumerate(MEDAL_NAMES):
        # Note: Beside a medal's name: it has been won, it is the one to try next, or neither.
        state = _("try next") if n == cupcake.next_achievement(earned) else _("not yet")
        rows.append(Item(_(name), value=_("won") if earned >> n & 1 else state))
        rows[-1].picture = MEDAL if earned >> n & 1 else NO_MEDAL
    for expert, heading in enumerate((_("Best times"), _("Best times") + ", " + _("Expert"))):
        times = [best for best in best_times if best.expert == expert]
        rows += [Item(labelled(heading))] * bool(times)
        for best in times:
            # Note: Beside a medal's name: that many cards were done in that time.
            time = _("{count} in {time}").format(count=best.cards, time=duration_text(best.ms))
            rows.append(Item(_(MEDAL_NAMES[best.medal]), value=time))
    return rows


def _teams_item(box: "Box") -> Item:
    # Note: In Records: the groups of named people who have played together.
    title = _("Teams")

    def show() -> None:
        teams = TeamList(box.records().teams(), "cupcake", box.device.feed_watchdog)

        def read(wanted: range) -> "list[Item]":
            return [_team(box, key, row) for key, row in teams.read(wanted)]

        rows = LazyItems(teams.count, read)
        Menu(box.screen, title, lambda: rows).open()

    return Item(title, lambda: box.soon(show))


def _team(box: "Box", key: "totals.Key", row: "list[int]") -> Item:
    names = [box.roster().name_of(person) for person in totals.people_in(key)]
    team, is_dealt = cupcake.Team(row), key[2].startswith("dealt/")
    label = " + ".join(names)
    room = 66 if is_dealt else 116
    # The names can be shortened here, since the team's own page shows them in full.
    if SMALL.measure(label) > room:
        label = "+".join([shortened(name, room // len(names) - 5) for name in names])

    def show() -> None:
        # Note: Beside "Won": how many of its games a team or a seat has won.
        wins = _("{won} of {played}").format(won=team.won, played=team.played)
        rows: list[Item] = [NameItem(name) for name in names]
        rows.append(Item(_("Won"), value=wins))
        title = _("Cards on screen") if is_dealt else _("Your cards")
        show_table(box.screen, title, rows + _medal_rows(team.earned, team.best_times))

    # Note: Beside a team's names: it played with the cards on the box's screen. Up to 9 letters.
    return NameItem(label, show, _("on screen") if is_dealt else "")
