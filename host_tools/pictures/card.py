"""The one-page card of the controls, to keep in the game box."""

import io

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from cupkeeper_host.sim.camera import panel_picture

_LEFT, _TOP, _COLUMN, _GUTTER = 42, 800, 246, 19
_SHOT = (112, 56)
_ROW = 92
_BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=8.6, leading=11)

# A game's name and colour, then for each phase: the contact sheet's caption, a heading, the keys.
_GAMES = (
    (
        "Cupcake Academy",
        "#b0245c",
        (
            ("Cupcake set-up", "Set up", "Move along the tiles and press OK to change one. "
             "Keys 2, 3 and 4 set the players. <b>Start</b> starts the clock."),
            ("Running, new", "Play", "<b>OK or any player key:</b> card done. "
             "Two slaps at once count one card. <b>Back:</b> pause."),
            ("Paused, new", "Miscounted?", "Pause, then choose <b>Take a card back</b> "
             "or <b>Add a card</b>."),
            ("Won, new medals", "Won", "OK, OK plays again. Not really done? "
             "<b>Fix the count</b> gives your time back."),
            ("Lost by one", "Time's up", "Forgot to press for a card? "
             "<b>Fix the count</b> adds it."),
        ),
    ),
    (
        "Fruit Cup",
        "#2b7a2b",
        (
            ("Two seats", "Set up", "Press your key to join, or move to your seat and "
             "press OK. Then <b>Start</b>."),
            ("Race, four cups", "Race", "<b>Press your key</b> when your salad is ready. "
             "The last cup is placed for you. <b>Back</b> lifts a cup."),
            ("Check, marked", "Check", "Press the key of each <b>wrong</b> salad, "
             "then <b>Score</b>."),
            ("Scored, six", "Score", "<b>OK:</b> next round. <b>Left, Right:</b> each row "
             "of tokens. <b>Back:</b> check again."),
            ("Menu", "Mend it", "<b>Back</b> on an empty line: undo a round, let a "
             "player leave, or finish now."),
        ),
    ),
)  # fmt: skip
_FOOTNOTES = (
    "<b>Keys ignored?</b> After a card or a result, leave OK and the player keys alone for one "
    "second. <b>No player keys?</b> Move to the seat and press OK. <b>Plug pulled?</b> Plug it "
    "back in, and your game is there. <b>Screen dark?</b> Any key wakes it. "
    "<b>Will not start?</b> Hold Back while plugging in.<br/><br/>"
    "Cupkeeper is unofficial, and is not made or endorsed by the publishers of either game."
)


def controls_card(shots: list[tuple[str, bytes]]) -> bytes:
    """A PDF for A4. All of it lies within a Letter page too."""
    frames = dict(reversed(shots))  # the first picture with each caption
    data = io.BytesIO()
    page = Canvas(data, A4, invariant=True)
    page.setTitle("Cupkeeper controls")
    page.setFont("Helvetica-Bold", 24)
    page.drawString(_LEFT, _TOP - 34, "Cupkeeper")
    _paragraph(
        page,
        "<b>Left</b> and <b>Right</b> move. <b>OK</b> (the round sign) chooses. <b>Back</b> (the "
        "bent arrow) goes back. The bottom line of the screen always says what they do.",
        _LEFT + _COLUMN + _GUTTER,
        _TOP - 12,
        _COLUMN,
    )
    for column, (name, colour, phases) in enumerate(_GAMES):
        x = _LEFT + column * (_COLUMN + _GUTTER)
        page.setFillColor(colour)
        page.roundRect(x, _TOP - 86, _COLUMN, 26, 6, stroke=0, fill=1)
        page.setFillColor("white")
        page.setFont("Helvetica-Bold", 14)
        page.drawString(x + 10, _TOP - 78, name)
        for row, (caption, heading, keys) in enumerate(phases):
            y = _TOP - 102 - _ROW * row
            page.setFillColor("black")
            page.roundRect(x, y - _SHOT[1] - 8, _SHOT[0] + 8, _SHOT[1] + 8, 3, stroke=0, fill=1)
            picture = ImageReader(panel_picture(frames[caption], 6).convert("L"))
            page.drawImage(picture, x + 4, y - _SHOT[1] - 4, *_SHOT)
            text = f'<font size="11" color="{colour}"><b>{heading}</b></font><br/>{keys}'
            _paragraph(page, text, x + _SHOT[0] + 16, y + 2, _COLUMN - _SHOT[0] - 16)
    _paragraph(page, _FOOTNOTES, _LEFT, _TOP - 98 - 5 * _ROW, 2 * _COLUMN + _GUTTER)
    page.save()
    return data.getvalue()


def _paragraph(page: Canvas, text: str, x: float, top: float, width: float) -> None:
    paragraph = Paragraph(text, _BODY)
    paragraph.drawOn(page, x, top - paragraph.wrap(width, A4[1])[1])
