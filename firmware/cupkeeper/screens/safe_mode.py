"""Hold back at power-on: no watchdog, standard settings, and the saved game is not opened."""

from cupkeeper.screens.dialogs import Confirm, Menu
from cupkeeper.screens.home import Home
from cupkeeper.screens.upkeep import ask_to_erase, ask_to_update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box
    from cupkeeper.screens.dialogs import Item


class SafeMode(Menu):
    keys = ("left", "right", "ok")  # back is being held, and may be stuck


def enter(box: "Box") -> None:
    def ask_to_reset() -> None:
        Confirm(
            menu, "Reset?", "Every setting goes back\nto its standard.", box.settings.reset
        ).open()

    def ask_to_set_aside() -> None:
        detail = "Start without the game\nthat was in play."
        Confirm(menu, "Set aside?", detail, lambda: box.store.set_aside("game")).open()

    items: list[Item] = [
        ("Start normally", "", lambda: box.soon(box.device.leave_safe_mode)),
        ("Reset settings", "", ask_to_reset),
        ("Set the game aside", "", ask_to_set_aside),
        ("Update", "", lambda: ask_to_update(box)),
        ("Erase all saves", "", lambda: ask_to_erase(box)),
    ]
    menu = SafeMode(Home(box), "Safe mode", lambda: items)
    menu.open()
