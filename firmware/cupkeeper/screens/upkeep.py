"""The two drastic steps that Settings and safe mode both offer."""

from cupkeeper.screens.dialogs import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box


def ask_to_update(box: "Box") -> None:
    def update() -> None:
        box.store.write_all()
        box.device.enter_loader()

    detail = "Plug into a computer first.\nYour saves are kept."
    question = Confirm(box.screen, "Update?", detail, lambda: box.soon(update))
    question.busy = "Copy the new UF2 file\nto the RPI-RP2 drive."
    question.open()


def ask_to_erase(box: "Box", detail: str = "Games, medals and settings\nwill all be gone.") -> None:
    def erase() -> None:
        box.store.erase()
        box.device.restart()

    Confirm(box.screen, "Erase all?", detail, lambda: box.soon(erase)).open()
