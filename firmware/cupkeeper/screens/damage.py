"""Says what became of a damaged save, so that no score changes in silence."""

from cupkeeper.saves.store import LOST, REPAIRED
from cupkeeper.screens.dialogs import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupkeeper.box import Box

_SUBJECTS = {"game": "Your game", "settings": "The settings", "crashes": "The crash log"}
_OUTCOMES = {
    REPAIRED: "had a damaged copy.\nThe last good one is used.\nPlease check it.",
    LOST: "could not be read.\nThe damaged save was\nset aside.",
}
_CRASHED = "broke Cupkeeper twice,\nso it was set aside."


class Notice(Pages):
    may_interrupt = False

    def describe(self, now: int) -> "dict[str, object]":
        state = self.under.describe(now)
        state["notice"] = "damaged save"
        return state


def tell_of_damage(box: "Box") -> None:
    texts = []
    for name, outcome in box.store.damage:
        text = _SUBJECTS.get(name, "The records") + "\n" + _OUTCOMES.get(outcome, _CRASHED)
        if text not in texts:
            texts.append(text)
    box.store.damage = []
    Notice(box.screen, [("Damaged save", text) for text in texts]).open()
