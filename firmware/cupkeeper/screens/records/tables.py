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
    return [
        _checklist(title, totals.get(shelf + "earned", 0))
        for title, _, shelf in _tables()
        if "dealt" not in shelf or shelf + "played" in totals
    ]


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
    for title, players, shelf in _tables():
        names = sorted([name for name in totals if name.startswith(shelf + "best/")])
        if names:
            rows.append((title + ":", "", None))
        for name in names:
            medal, total, expert = [int(part) for part in name.split("/")[-3:]]
            standard = total == cupcake.LADDER[players][medal]
            label = cupcake.ACHIEVEMENTS[medal] if standard else "%d cards" % total
            rows.append((label + ", Expert" * expert, clock_text(totals[name] // 1000), None))
    return rows


def seats(totals: "dict[str, int]") -> "list[Item]":
    rows: list[Item] = []
    for dealt in (False, True):
        played = [s for s in fruitcup.SEATS if fruitcup.shelf(s, dealt) + "played" in totals]
        if played and dealt:
            rows.append(("With dealt cards:", "", None))
        for seat in played:
            shelf = fruitcup.shelf(seat, dealt)
            wins = counted(totals[shelf + "won"], "win")
            rows.append(("Seat %d" % seat, "%s, best %d" % (wins, totals[shelf + "best"]), None))
    return rows


def _tables() -> "list[tuple[str, int, str]]":
    """Title, players and shelf of each table that Cupcake Academy keeps records for."""
    return [
        ("%d players%s" % (players, ", dealt" * dealt), players, cupcake.shelf(players, dealt))
        for dealt in (False, True)
        for players in sorted(cupcake.LADDER)
    ]
