"""How to play Cupcake Academy."""

from cupkeeper.ui.canvas import BACK, OK

PAGES = (
    (
        "Your kitchen",
        "Take 3 plates and 5 cups.\nStack all 5 on your middle\n"
        "plate. The Shared plate\nis for everyone.",
    ),
    (
        "Moving cups",
        "One hand, one cup at a time,\non your plates or the\n"
        "Shared plate. A cup may\ncover only a smaller one.",
    ),
    (
        "The cards",
        "As a team, make your plates\nshow the cups on the card.\nLeave the Shared plate\nempty.",
    ),
    (
        "The clock",
        "Press %s for each card done.\nFinish them all in time!\n"
        "%s pauses, and lets you\nfix the count." % (OK, BACK),
    ),
    (
        "Dealt cards",
        "A, B, C and D are players.\nEach line is a plate. The\n"
        "number is the size of its\ntop cup: 5 is the largest.",
    ),
)
