"""Walks (scripted key presses) to the screens that show only after a fault, or only briefly."""

from binascii import crc32
from contextlib import suppress

from cupkeeper import VERSION
from cupkeeper.saves import BLOCK_SIZE, COPIES, FORMAT, MAGIC, SAVE_BLOCKS, games
from cupkeeper.saves.packing import pack
from cupkeeper.saves.tables import Table
from cupkeeper_host.games.fruitcup import fruit_cup
from cupkeeper_host.saves.area import Area, image_of
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.sim.walk import Walk, filed

# This `main.py` draws the crash screen in place of Home, so that the crash screen's text can be
# checked like any other screen's.
_IN_HOMES_PLACE = """
from cupkeeper import start
from cupkeeper.shell.home import Home
Home.draw = lambda self, canvas: start.draw_crash(canvas, %s)
start.run()
"""
_WITH_DAMAGE = """
from cupkeeper import app, start
from cupkeeper.saves.store import LOST, REPAIRED
begin = app.App.start
def damaged(self):
    begin(self)
    self.box.store.damage += [(name, outcome) for name in ("game", "settings", "crashes", "totals")
        + ("people", "timer") for outcome in (REPAIRED, LOST)] + [("game", "crashed")]
app.App.start = damaged
start.run()
"""


def mishaps() -> list[Walk]:
    """Returns the walks that reach the screens of faults, and screens that show only briefly.

    Their text is checked, but the docs have no pictures of them, because some of the walks stop
    while the panel is only partly drawn.
    """
    return [
        Walk("[Crash]", files={"main.py": (_IN_HOMES_PLACE % False).encode()}),
        Walk("[Crash]", files={"main.py": (_IN_HOMES_PLACE % True).encode()}),
        Walk("[Damaged save...]", files={"main.py": _WITH_DAMAGE.encode()}),
        Walk("ok! [Home] 500 {>How to play} ok! [Set-up]"),
        Walk("ok {Update} right ok! [Update]", {"home": 3}),
        Walk("ok {Delete all records} right ok! [Delete all]", {"home": 2}),
        Walk("{Settings} ok [Not saving]", image=_from_a_newer_version()),
        Walk("{Settings} 2000 back ok ok [Not saving]", image=_full()),
        Walk("ok ok [Last games]", {"home": 2}, image=_odd_history()),
        Walk("ok ok left [Last games] ok [Older games]", {"home": 2}, image=_long_history()),
    ]


def _long_history() -> bytes:
    """Returns saves whose totals count 10,000 old games for which no details are kept."""
    saves = read_area(filed([fruit_cup(2, 9)], 10_000)).saves
    saves["totals"][0][3]["floor"] = 0
    return image_of(saves)


def _from_a_newer_version() -> bytes:
    area = Area(image_of({"game": None}))
    checked = b"%d 1\nnull" % (FORMAT + 1)
    for copy in COPIES:
        with area.open_store().fs.open(f"{copy}/game", "wb") as file:
            file.write(MAGIC + b"%08x " % crc32(checked) + checked)
    return area.image()


def _full() -> bytes:
    """Returns a save area with no free block, so that the next save of the settings fails.

    The settings are padded, because littlefs can store a short file without taking a free block.
    """
    area = Area(image_of({"settings": {"version": VERSION, "padding": "x" * 1000}}))
    fs = area.open_store().fs
    with suppress(OSError):
        for number in range(SAVE_BLOCKS):
            with fs.open(f"junk{number}", "wb") as file:
                file.write(bytes(BLOCK_SIZE - 96))
    return area.image()


def _odd_history() -> bytes:
    """Returns saves with a game of an unknown kind, and a game whose record is lost."""
    area = Area(filed([games.Unknown("chess", [[], []]), fruit_cup(2, 9)]))
    Table(area.open_store(), "page1").write([pack(1, "chess", [[], []])], None)
    return area.image()
