"""How to play Fruit Cup, and the key to a dealt card's symbols."""

from cupkeeper.screens.fruitcup.recipe import SHAPES
from cupkeeper.ui.canvas import BACK, CROSS, TICK

_SEMICIRCLE, _CUBE, _SLICE = SHAPES

SYMBOLS = (
    (
        "Dealt: shapes",
        f"{_SEMICIRCLE} semicircle\n{_CUBE} cube   {_SLICE} slice\n"
        + "The sugar is a cube\nwith no colour.",
    ),
    (
        "Dealt: pieces",
        f"{TICK} Red {_CUBE}: keep it\n{CROSS} Red {_SLICE}: take it out\n"
        + f"2 Red: two red pieces\n3 {_CUBE}: three cubes",
    ),
    (
        "Dealt: comparing",
        "Red=Green: as many of each\nRed<Green: fewer red\nRed>Green: more red\n"
        + f"{_CUBE}={_SLICE}: as many of each",
    ),
)

PAGES = (
    (
        "The race",
        "Put all 10 pieces in your\ncup. Spoon pieces out\n"
        "until only the salad on\nthe card is left.",
    ),
    (
        "The line",
        "Done? Press your own key,\nor choose your seat\non the screen.\n"
        "%s lifts the latest cup." % BACK,
    ),
    (
        "The check",
        "Turn the card over. Mark\neach wrong salad: it goes\n"
        "to the back. The last cup\nis never checked.",
    ),
    (
        "The tokens",
        "1st takes their 1st token,\n2nd their 2nd, and so on.\n"
        "The rest slide along. When\na 0 goes, most points wins.",
    ),
) + SYMBOLS
