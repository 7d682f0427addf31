"""Records: who is ahead, the last games, the people, and each game's own tables."""

from cupkeeper import loading
from cupkeeper.shell.home import Home
from cupkeeper.ui.dialogs import Confirm
from cupkeeper.ui.menu import Item, Menu, guarded, show_table, way_back
from cupkeeper.ui.text import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box, Entry


def enter(box: "Box") -> None:
    records = box.records()
    box.roster()
    loading.hold()

    def delete_all() -> None:
        records.delete_all()
        box.store.write_all()

    def ask() -> None:
        detail = _("Every game, best time and medal will be gone.")
        done = _("All records are deleted.")
        Confirm(box.screen, _("Delete all?"), detail, delete_all, done).open()

    def show_last_games() -> None:
        from cupkeeper.shell.records.history import History

        History(box.screen).open()

    items = [Item(_("Last games"), lambda: box.soon(show_last_games))]
    if box.has_names():
        ahead, persons = _people_items(box)
        items = [_of_totals(box, ahead)] + items + [_of_totals(box, persons)]
    items += [_of_totals(box, _game_item(box, e)) for e in box.entries if "records" in e.pages]
    items += [Item(_("Delete all records"), guarded(box, ask)), way_back(box)]
    Menu(Home(box), _("Records"), lambda: items).open()


def _people_items(box: "Box") -> "tuple[Item, Item]":
    """Returns the two menu items about people. Their code is loaded only when one is opened."""
    # Note: In Records: who has won most games since the count was last started afresh.
    ahead = _("Who is ahead")
    # Note: In Records: each named person's games and wins.
    everybody = _("People")

    def show_standings() -> None:
        from cupkeeper.shell.records import people

        show_table(box.screen, ahead, people.standings(box))

    def show_everybody() -> None:
        from cupkeeper.shell.records import people

        show_table(box.screen, everybody, people.everybody(box))

    return Item(ahead, show_standings), Item(everybody, show_everybody)


def _game_item(box: "Box", entry: "Entry") -> Item:
    """Returns the menu item that opens a game's own records, and only then loads their code."""

    def show() -> None:
        loading.load("rules." + entry.kind)
        rows = loading.load("games.%s.records" % entry.kind).items(box)
        show_table(box.screen, _(entry.title), rows)

    return Item(_(entry.title), show)


def _of_totals(box: "Box", item: Item) -> Item:
    """Changes a menu item so that its action first brings the totals up to date, and returns it.

    The totals of the records can be out of date after a game has been deleted.
    """
    show = item.action
    assert show

    def add_up_and_show() -> None:
        loading.release()
        while box.records().is_adding_up() and box.records().work():
            box.device.feed_watchdog()
        loading.release()
        show()

    item.action = lambda: box.soon(add_up_and_show)
    return item
