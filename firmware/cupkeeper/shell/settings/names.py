"""The list of names in Settings, where a name can be added, changed or removed."""

from cupkeeper.saves import names
from cupkeeper.saves.roster import MOST_PEOPLE
from cupkeeper.ui.canvas import WIDTH, shortened
from cupkeeper.ui.dialogs import Confirm
from cupkeeper.ui.menu import Item, Menu, NameItem, way_back
from cupkeeper.ui.pages import tell
from cupkeeper.ui.text import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.box import Box


def list_names(box: "Box") -> None:
    roster = box.roster()

    def add(name: str) -> None:
        names.add(roster, box.records(), name)
        menu.open()

    def ask_for_a_name() -> None:
        if len(roster.people) < MOST_PEOPLE:
            _spell(box, 0, add)
        else:
            tell(menu, _("Names"), _("There is room for 16 names. Remove one first."))

    def row(person: int, name: str) -> Item:
        return NameItem(name, lambda: _offer_changes(box, menu, person))

    def rows() -> "list[Item]":
        add_one = Item(_("Add a name"), ask_for_a_name, "%d/%d" % (len(roster.people), MOST_PEOPLE))
        return [add_one] + [row(person, name) for person, name in roster.people]

    menu = Menu(box.screen, _("Names"), rows)
    menu.open()


def _spell(box: "Box", person: int, done: "Callable[[str], None]") -> None:
    # The speller is loaded only now, because removing a name needs its room in the heap.
    from cupkeeper.shell.settings.speller import Speller

    Speller(box, person, done).open()


def _offer_changes(box: "Box", listing: Menu, person: int) -> None:
    roster = box.roster()

    def rename(name: str) -> None:
        roster.rename(person, name)
        listing.open()

    def remove() -> None:
        names.remove(roster, box.records(), person)
        listing.open()

    def ask() -> None:
        # Note: Under the question whether to remove a person's name. Two small lines.
        detail = _("Their wins go too. Old games keep the name.")
        Confirm(box.screen, _("Remove?"), detail, lambda: box.soon(remove)).open()

    items = [
        # Note: Change a person's name.
        Item(_("Rename"), lambda: _spell(box, person, rename)),
        # Note: Take a person's name off the list.
        Item(_("Remove"), ask),
        way_back(box),
    ]
    Menu(listing, shortened(roster.name_of(person), WIDTH), lambda: items).open()
