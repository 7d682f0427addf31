"""The totals, as pages and rows."""

import art_common as art
from cupkeeper.rules import cupcake, fruitcup
from cupkeeper.ui.canvas import TICK, clock_text, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.screens.dialogs import Item, Page
    from cupkeeper.ui.canvas import Canvas


def checklists(totals: "dict[str, int]") -> "list[Page]":
    """One for each number of players. Dealt games have their own, once one has been played."""
    pages = []
    for dealt in (False, True):
        for players in sorted(cupcake.LADDER):
            shelf = cupcake.shelf(players, dealt)
            if not dealt or shelf + "played" in totals:
                title = "%d players%s" % (players, ", dealt" if dealt else "")
                pages.append(_checklist(title, totals.get(shelf + "earned", 0)))
    return pages


def _checklist(title: str, earned: int) -> "Page":
    following = cupcake.next_achievement(earned)

    def draw(canvas: "Canvas") -> None:
        for n, name in enumerate(cupcake.ACHIEVEMENTS):
            x, y = 59 * (n >> 2), 9 + 11 * (n & 3)
            canvas.sprite(art.MEDAL if earned >> n & 1 else art.NO_MEDAL, x, y)
            canvas.button(name, x + 11, y + 1, n == following)
        if following is None:
            canvas.text(TICK + " All won!", 73, 44)
        else:
            canvas.button("= try next", 70, 43, True)

    return title, draw


def best_times(totals: "dict[str, int]") -> "list[Item]":
    rows: list[Item] = []
    for name in sorted(totals):
        parts = name.split("/")
        if parts[0] == "cupcake" and parts[3] == "best":
            _, cards, players, _, medal, total, expert = parts
            label = "%sp %s" % (players, cupcake.ACHIEVEMENTS[int(medal)])
            if int(total) != cupcake.LADDER[int(players)][int(medal)]:
                label = "%sp %s cards" % (players, total)
            label += " Ex" * int(expert) + " dealt" * (cards == "dealt")
            rows.append((label, clock_text(totals[name] // 1000), None))
    return rows


def seats(totals: "dict[str, int]") -> "list[Item]":
    rows: list[Item] = []
    for dealt in (False, True):
        for seat in fruitcup.SEATS:
            shelf = fruitcup.shelf(seat, dealt)
            if shelf + "played" in totals:
                score = "%s, best %d" % (
                    counted(totals[shelf + "won"], "win"),
                    totals[shelf + "best"],
                )
                rows.append((("%d dealt" if dealt else "Seat %d") % seat, score, None))
    return rows
