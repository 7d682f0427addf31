"""Draws on a PDF page in millimetres, with y running up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cupkeeper_host.cards.colours import INK

# These ship with the library and are embedded, so a deck prints alike everywhere.
PLAIN = "Vera"
BOLD = "VeraBd"
_CAPITAL_HEIGHT = 0.73


def load_fonts() -> None:
    for name in (PLAIN, BOLD):
        pdfmetrics.registerFont(TTFont(name, str(files("reportlab") / "fonts" / f"{name}.ttf")))


class Pen:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        canvas.scale(mm, mm)
        canvas.setLineJoin(1)
        canvas.setLineCap(1)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Within this, (0, 0) is at (x, y)."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.scale(scale, scale)
        self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    def box(
        self,
        corners: tuple[float, float, float, float],
        radius: float,
        fill: int | None,
        edge: int | None = None,
        width: float = 0.3,
    ) -> None:
        left, bottom, right, top = corners
        inks = self._ink(fill, edge, width)
        self._canvas.roundRect(left, bottom, right - left, top - bottom, radius, **inks)

    def oval(
        self,
        x: float,
        y: float,
        radii: tuple[float, float],
        fill: int | None,
        edge: int | None = None,
        width: float = 0.3,
    ) -> None:
        across, up = radii
        self._canvas.ellipse(x - across, y - up, x + across, y + up, **self._ink(fill, edge, width))

    def shape(
        self,
        points: Sequence[tuple[float, ...]],
        fill: int | None,
        edge: int | None = None,
        width: float = 0.3,
    ) -> None:
        """A path, closed if it is filled. Six numbers in place of a point are a Bézier curve."""
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            (path.lineTo if len(point) == 2 else path.curveTo)(*point)
        if fill is not None:
            path.close()
        self._canvas.drawPath(path, **self._ink(fill, edge, width))

    def line(self, points: Sequence[tuple[float, ...]], colour: int, width: float = 0.3) -> None:
        self.shape(points, None, colour, width)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: int = INK,
        font: str = PLAIN,
        anchor: float = 0.5,
    ) -> None:
        """Capitals are centred on y. An `anchor` of 0 starts the words at x, and 1 ends them."""
        self._canvas.setFillColor(HexColor(colour))
        self._canvas.setFont(font, size)
        left = x - anchor * pdfmetrics.stringWidth(words, font, size)
        self._canvas.drawString(left, y - size * _CAPITAL_HEIGHT / 2, words)

    def _ink(self, fill: int | None, edge: int | None, width: float) -> dict[str, int]:
        if fill is not None:
            self._canvas.setFillColor(HexColor(fill))
        if edge is not None:
            self._canvas.setStrokeColor(HexColor(edge))
            self._canvas.setLineWidth(width)
        return {"fill": int(fill is not None), "stroke": int(edge is not None)}
