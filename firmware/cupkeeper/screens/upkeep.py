"""The two drastic steps that Settings and safe mode both offer."""

from cupkeeper.screens.dialogs import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box


def ask_to_update(box: "Box") -> None:
    def update() -> None:
        box.store.write_all()
        box.device.enter_loader()

    def update_soon() -> None:
        question.busy = "Copy the new UF2 file\nto the RPI-RP2 drive."
        box.errand = update

    question = Confirm(
        box.screen, "Update?", "Plug into a computer first.\nYour saves are kept.", update_soon
    )
    question.open()


def ask_to_erase(box: "Box", detail: str = "Games, medals and settings\nwill all be gone.") -> None:
    def erase() -> None:
        box.store.erase(box.device.feed_watchdog)
        box.device.restart()

    def erase_soon() -> None:
        box.errand = erase

    Confirm(box.screen, "Erase all?", detail, erase_soon).open()
