"""Finds a board file and turns it into a checked Board."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Any

from cupkeeper_host.board.model import (
    COLOURS,
    NAVIGATION_ROLES,
    PLAYER_ROLES,
    ROLES,
    SEAT_COLOURS,
    Board,
    Buzzer,
    Leds,
    Oled,
)
from cupkeeper_host.board.pins import bus_of, check_pins
from cupkeeper_host.board.runtimes import BUILDS
from cupkeeper_host.board.table import Table, suggestion
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.resources import BOARDS_FOLDER
from cupkeeper_host.textfile import read_text

BOARD_FILE = "board.toml"

_TOP_KEYS = ("name", "title", "runtime", "look", "status_led")
_TABLES = ("keys", "knob", "oled", "leds", "buzzer", "seats")
_BUS_KEYS = {"i2c": ("sda", "scl", "address"), "spi": ("sck", "mosi", "dc", "cs", "reset")}
_LED_ORDERS = ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW")
_LIT_KEYS = 12
# The backs of many modules print the address doubled, as it goes on the wire.
_ADDRESSES = {0x3C: 0x3C, 0x3D: 0x3D, 0x78: 0x3C, 0x7A: 0x3D}


def board_names() -> list[str]:
    return sorted(path.parent.name for path in BOARDS_FOLDER.glob(f"*/{BOARD_FILE}"))


def load_board(name_or_path: str) -> Board:
    """A board by its name, by the path of its file, or by the folder that holds the file."""
    path = _locate(name_or_path)
    text = read_text(path, "board file")
    try:
        board = _board(Table("", _parse(text), _TOP_KEYS + _TABLES), path)
        check_pins(board)
    except CupkeeperError as error:
        raise CupkeeperError(f"{path}: {error}") from None
    return board


def _locate(name_or_path: str) -> Path:
    if name_or_path.lower() in board_names():
        return BOARDS_FOLDER / name_or_path.lower() / BOARD_FILE
    if re.fullmatch(r"[\w-]{0,80}", name_or_path) and not (
        name_or_path and Path(name_or_path).exists()
    ):
        raise CupkeeperError(
            f'there is no board called "{name_or_path}", and no such file: '
            + suggestion(name_or_path, board_names())
        )
    path = Path(name_or_path)
    return path / BOARD_FILE if (path / BOARD_FILE).is_file() else path


def _parse(text: str) -> dict[str, Any]:
    # Text copied from a web page brings spaces that look ordinary and that TOML refuses.
    text = text.replace("\xa0", " ")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise CupkeeperError("its brackets are nested too deeply") from None
    except ValueError as error:
        place = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        if not place:
            raise CupkeeperError(f"this is not valid TOML: {error}") from None
        line = text.split("\n")[int(place[2]) - 1].strip()
        raise CupkeeperError(f"line {place[2]}, `{line[:60]}`: {_advice(place[1], line)}") from None


def _advice(complaint: str, line: str) -> str:
    if "overwrite" in complaint or "twice" in complaint:
        return "this is given twice"
    if re.search("[\u2018\u2019\u201c\u201d]", line.partition("#")[0]):
        return 'use straight quotes ("), not curly ones'
    if re.search(r"=\s*(true|false|0x)", line, re.IGNORECASE) and line != line.lower():
        return "write true, false and 0x in lower case"
    if re.search(r"=[\s\[]*[A-Za-z#]", line):
        return "put the value in double quotes"
    return f"expected `key = value` or a [table] ({complaint[0].lower()}{complaint[1:]})"


def _board(top: Table, path: Path) -> Board:
    name = top.text("name", path.resolve().parent.name if path.name == BOARD_FILE else path.stem)
    runtime = _runtime(top)
    usual_look = "zero" if runtime == "WAVESHARE_RP2040_ZERO" else "pico"
    keys = top.table("keys", ROLES)
    knob = top.table("knob", ("a", "b")) if "knob" in top else None
    buzzer = top.table("buzzer", ("pin", "enable"))
    return Board(
        name=name,
        title=top.text("title", name),
        runtime=runtime,
        look=top.choice("look", ("pico", "macropad", "zero"), usual_look),
        keys={role: keys.pins(role) for role in ROLES if role in keys or role in NAVIGATION_ROLES},
        knob=(knob.pin("a"), knob.pin("b")) if knob else None,
        oled=_oled(top),
        leds=_leds(top),
        buzzer=Buzzer(buzzer.pin("pin"), buzzer.optional_pin("enable")),
        status_led=top.optional_pin("status_led"),
        seat_colours=_seat_colours(top),
    )


def _runtime(top: Table) -> str:
    """Any of MicroPython's RP2040 builds will do, so only a near miss counts as a slip."""
    build = top.text("runtime").upper()
    if not re.fullmatch(r"[A-Z0-9_-]{1,60}", build):
        raise top.wrong("runtime", 'the name of a MicroPython build, such as "RPI_PICO"')
    if "PICO2" in build or "RP2350" in build:
        raise top.fault("runtime", f"is {build}, an RP2350 build, and Cupkeeper needs an RP2040")
    if build not in BUILDS and (near := difflib.get_close_matches(build, BUILDS, 1, 0.85)):
        raise top.fault("runtime", f'cannot be "{build}": did you mean {near[0]}?')
    return build


def _oled(top: Table) -> Oled:
    oled = top.table("oled", ("bus", "bus_id", "controller", *_BUS_KEYS["i2c"], *_BUS_KEYS["spi"]))
    bus = oled.choice("bus", tuple(_BUS_KEYS), "spi" if "sck" in oled else "i2c")
    for key in _BUS_KEYS["spi" if bus == "i2c" else "i2c"]:
        if key in oled:
            raise oled.fault(key, f"has no meaning on {bus.upper()}: remove it, or change oled.bus")
    controller = oled.choice("controller", ("auto", "ssd1306", "sh1106"), "auto")
    if bus == "i2c":
        sda, scl = oled.pin("sda"), oled.pin("scl")
        bus_id = _bus_id(oled, bus_of("sda", sda), bus_of("scl", scl))
        return Oled(bus, bus_id, controller, _address(oled), sda=sda, scl=scl)
    if controller == "auto":
        raise oled.fault("controller", 'must be "ssd1306" or "sh1106": SPI cannot ask the panel')
    sck, mosi = oled.pin("sck"), oled.pin("mosi")
    return Oled(
        bus,
        _bus_id(oled, bus_of("sck", sck), bus_of("mosi", mosi)),
        controller,
        sck=sck,
        mosi=mosi,
        dc=oled.pin("dc"),
        cs=oled.pin("cs"),
        reset=oled.optional_pin("reset"),
    )


def _bus_id(oled: Table, *implied: int | None) -> int:
    """The first pin that fits a bus decides, so that the other pin gets the blame."""
    return oled.number("bus_id", 0, 1, next((bus for bus in implied if bus is not None), 0))


def _address(oled: Table) -> int | None:
    value = oled.value("address", "auto")
    if isinstance(value, str):
        if value.lower() == "auto":
            return None
        if re.fullmatch(r"(0x)?[0-9a-f]{2}", value.lower()):
            value = int(value, 16)
    if type(value) is not int or value not in _ADDRESSES:
        raise oled.wrong("address", '0x3C, 0x3D or "auto"')
    return _ADDRESSES[value]


def _leds(top: Table) -> Leds:
    leds = top.table("leds", ("pin", "count", "order", "first", "reverse", "layout"))
    count = leds.number("count", 8, 60)
    layout = leds.choice("layout", ("ring", "keys"), "ring")
    if layout == "keys" and count != _LIT_KEYS:
        raise leds.wrong("count", f'{_LIT_KEYS} when leds.layout is "keys"')
    return Leds(
        pin=leds.pin("pin"),
        count=count,
        order=leds.choice("order", _LED_ORDERS, "GRB"),
        first=leds.number("first", 0, count - 1, 0),
        reverse=leds.flag("reverse"),
        layout=layout,
    )


def _seat_colours(top: Table) -> tuple[int, ...]:
    if "seats" not in top:
        return SEAT_COLOURS
    seats = top.table("seats", PLAYER_ROLES)
    return tuple(
        _colour(seats, seat) if seat in seats else usual
        for seat, usual in zip(PLAYER_ROLES, SEAT_COLOURS, strict=True)
    )


def _colour(seats: Table, seat: str) -> int:
    value = seats.value(seat)
    if isinstance(value, str):
        if value.isalpha() and not re.fullmatch(r"[0-9a-f]{6}", value.lower()):
            return COLOURS[seats.choice(seat, tuple(COLOURS))]
        if digits := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})", value.strip().lower()):
            value = int(digits[1], 16)
    if type(value) is not int or not 0 < value <= 0xFFFFFF:
        raise seats.wrong(seat, 'a colour that an LED can show, such as "orange" or "#FF4000"')
    return value
