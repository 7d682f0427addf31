"""Records: medals, best times, the Fruit Cup seats and the last games."""

from cupkeeper.screens.dialogs import Confirm, Menu, Pages
from cupkeeper.screens.home import Home
from cupkeeper.screens.records import history, tables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.screens.dialogs import Item


def enter(box: "Box") -> None:
    records = box.records()

    def table(title: str, rows: "list[Item]") -> None:
        Menu(menu, title, lambda: rows or [("None yet", "", None)]).open()

    def delete_all() -> None:
        detail = "Every game, best time\nand medal will be gone."
        Confirm(menu, "Delete all?", detail, records.delete_all).open()

    items: list[Item] = [
        ("Cupcake medals", "", lambda: Pages(menu, tables.checklists(records.totals)).open()),
        ("Cupcake best times", "", lambda: table("Best times", tables.best_times(records.totals))),
        ("Fruit Cup seats", "", lambda: table("Fruit Cup", tables.seats(records.totals))),
        ("Last games", "", lambda: history.History(menu).open()),
        ("Delete all records", "", delete_all),
    ]
    menu: Menu = Menu(Home(box), "Records", lambda: items)
    menu.open()
