"""Settings: the tree of menus."""

import board_config as board
from cupkeeper import VERSION
from cupkeeper.saves import store
from cupkeeper.screens.dialogs import Menu, Pages
from cupkeeper.screens.home import Home
from cupkeeper.screens.settings.ladder import ladder_items
from cupkeeper.screens.settings.options import dial, switch
from cupkeeper.screens.settings.selftest import SelfTest
from cupkeeper.screens.upkeep import ask_to_erase, ask_to_update
from cupkeeper.ui.lights import CUP_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupkeeper.box import Box
    from cupkeeper.screens.dialogs import Item

_FAULTS = {
    store.FULL: "The save area is full.",
    store.UNREADABLE: "The saves cannot be read.",
    store.NEWER: "A newer version saved here.",
}
_CONTROLLERS = {"auto": "Auto", "ssd1306": "SSD1306", "sh1106": "SH1106"}


def enter(box: "Box") -> None:
    Menu(Home(box), "Settings", lambda: _top(box)).open()


def _submenu(box: "Box", title: str, items: "Callable[[Box], list[Item]]") -> "Item":
    return title, "", lambda: Menu(box.screen, title, lambda: items(box)).open()


def _top(box: "Box") -> "list[Item]":
    items = [
        _submenu(box, "Sound", _sound),
        _submenu(box, "Lights and screen", _lights),
        _submenu(box, "Cupcake Academy", _cupcake),
        _submenu(box, "Hardware", _hardware),
        ("Self-test", "", lambda: SelfTest(box.screen).open()),
        ("About", VERSION, lambda: _about(box)),
        ("Update", "", lambda: ask_to_update(box)),
        ("Erase all saves", "", lambda: ask_to_erase(box)),
    ]
    fault = box.store.fault
    if fault:
        detail = _FAULTS[fault] + "\nErase it all to save again."
        items.insert(0, ("Not saving: erase?", "", lambda: ask_to_erase(box, detail)))
    return items


def _sound(box: "Box") -> "list[Item]":
    return [switch(box, "Mute", "mute"), dial(box, "Loudness", "volume")]


def _lights(box: "Box") -> "list[Item]":
    return [
        dial(box, "LED brightness", "led_level"),
        dial(box, "Screen brightness", "oled_level"),
        switch(box, "Colour-blind safe", "colour_blind"),
        switch(box, "Upside down", "upside_down"),
    ]


def _cupcake(box: "Box") -> "list[Item]":
    items = [
        dial(box, "Clock", "minutes", lambda minutes: "%d:00" % minutes),
        _submenu(box, "Medal ladder", ladder_items),
    ]
    if board.LEDS_ARE_KEYS:
        items.append(switch(box, "Plates on the keys", "plate_lights"))
        items.append(_submenu(box, "Cup colours", _cup_colours))
    return items


def _cup_colours(box: "Box") -> "list[Item]":
    return [
        dial(box, "Size %d" % size, "cup_%d" % size, lambda colour: CUP_COLOURS[colour][0])
        for size in range(1, 6)
    ]


def _hardware(box: "Box") -> "list[Item]":
    return [
        dial(box, "LEDs in the ring", "led_count"),
        dial(box, "First LED", "led_first", lambda first: str(first + 1)),
        dial(box, "Direction", "led_reverse", lambda reverse: "Reversed" if reverse else "Normal"),
        dial(box, "Colour order", "led_order"),
        dial(box, "OLED chip", "controller", lambda name: _CONTROLLERS[name]),
        switch(box, "Keep bank awake", "keep_awake"),
    ]


def _about(box: "Box") -> None:
    panel = _CONTROLLERS[box.device.panel.found]
    text = "Version %s\nPanel: %s\nUnofficial. MIT licence." % (VERSION, panel)
    Pages(box.screen, (("Cupkeeper", text),)).open()
