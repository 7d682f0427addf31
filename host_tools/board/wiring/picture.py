"""The wiring picture: the board as it lies on the table, then each part.

Every wire is shown at both of its ends, in one colour, and labelled with where the other end goes.
So no lines cross, whichever pins a board file chooses.
"""

from cupkeeper_host.board.model import Board
from cupkeeper_host.board.pins import OTHER, ZERO, Pinout, pinout
from cupkeeper_host.board.wiring.drawn_parts import draw_parts, wire_colour
from cupkeeper_host.board.wiring.svg import GREY, INK, PAPER, WHITE, Drawing
from cupkeeper_host.board.wiring.wires import Part, Place, parts, places

WIDTH = 960
_TOP = 120
_PITCH = 28
_BOARD_WIDTH = 8 * _PITCH
_LEFT = (WIDTH - _BOARD_WIDTH) // 2
_RIGHT = _LEFT + _BOARD_WIDTH
_LEAD = 60


def draw_wiring(board: Board) -> str:
    header, wired = pinout(board), parts(board)
    drawing = Drawing()
    drawing.text(24, 32, f"Cupkeeper on the {board.title}", 24)
    if header is OTHER:
        advice = "Your board's holes are in another order: go by the names printed on it."
    else:
        advice = "Lay the board as shown, USB socket and buttons facing up. Leave grey holes empty."
    drawing.text(24, 62, advice, fill=GREY)
    bottom = _draw_board(drawing, header, wired)
    return drawing.finish(board.title, WIDTH, draw_parts(drawing, board, wired, bottom, WIDTH))


def _draw_board(drawing: Drawing, header: Pinout, wired: list[Part]) -> int:
    """Returns the first free row below it."""
    height = (len(header.left) + (2 if header.bottom else 1)) * _PITCH
    middle, below = WIDTH // 2, _TOP + height + _PITCH
    drawing.box(_LEFT, _TOP, _BOARD_WIDTH, height, "#17457e" if header is ZERO else "#17663f", 10)
    drawing.box(middle - 36, _TOP - 22, 72, 56, "#c4cad2")
    drawing.text(middle, _TOP + 6, "USB", anchor="middle")
    if header is not OTHER:
        _draw_buttons(drawing, header)
    # Wires from the bottom edge turn right, and the rightmost must turn first to stay uncrossed.
    for place in sorted(places(header), key=lambda p: (p.side == "back", -p.index)):
        ends = [(part, wire) for part in wired for wire in part.wires if wire.place == place]
        colour = wire_colour(*ends[0]) if ends else "#9aa3ad"
        label = ", ".join(f"{part.name}: {wire.terminal}" for part, wire in ends)
        if len(ends) > 2:
            label = f"{place.name} of {len(ends)} parts, all joined"
        if place.side in ("left", "right"):
            _draw_side_hole(drawing, place, colour, label)
        elif place.side == "bottom":
            x, y = _LEFT + (place.index + 2) * _PITCH, _TOP + height - 14
            drawing.text(x, y - 20, str(place.hole), 12, WHITE, "middle")
            if ends:
                drawing.line(colour, (x, y), (x, below), (_RIGHT + _LEAD, below))
            _draw_hole(drawing, x, y, colour)
        if ends and place.side in ("bottom", "back"):
            drawing.text(_RIGHT + _LEAD + 8, below, f"{place.label} to {label}")
            below += _PITCH
    return below


def _draw_buttons(drawing: Drawing, header: Pinout) -> None:
    buttons = {"BOOT": -22, "RESET": 22} if header is ZERO else {"BOOTSEL": -4}
    y = _TOP + (6 if header is ZERO else 3) * _PITCH
    for name, offset in buttons.items():
        drawing.box(WIDTH // 2 + offset - 11, y - 14, 22, 28, "#e8ebef")
        drawing.text(WIDTH // 2 + offset, y + 26, name, 11, WHITE, "middle")


def _draw_side_hole(drawing: Drawing, place: Place, colour: str, label: str) -> None:
    out, edge = (-1, _LEFT) if place.side == "left" else (1, _RIGHT)
    inward, outward = ("start", "end") if place.side == "left" else ("end", "start")
    x, y = edge - 14 * out, _TOP + (place.index + 1) * _PITCH
    if label:
        drawing.line(colour, (x, y), (edge + _LEAD * out, y))
        drawing.text(edge + (_LEAD + 8) * out, y, label, 14, INK, outward)
    if place.number:
        drawing.box(edge + 18 * out - 12, y - 9, 24, 18, PAPER)
        drawing.text(edge + 18 * out, y, str(place.number), 12, INK if label else GREY, "middle")
    _draw_hole(drawing, x, y, colour)
    drawing.text(x - 14 * out, y, place.name, 12, WHITE, inward)


def _draw_hole(drawing: Drawing, x: int, y: int, colour: str) -> None:
    drawing.disc(x, y, 9, WHITE)
    drawing.disc(x, y, 7, colour)
