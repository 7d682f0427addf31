"""Ends the child process if the firmware computes for long while the virtual clock stands still.

`world.count_turn` catches only an endless loop that feeds the watchdog, and this catches the
others. `restart` sets Unix's timer of CPU time, and must be called whenever the clock advances.
Windows has no such timer, so there the loop is not caught.
"""

import struct
import sys

import world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# This is the limit, in seconds of CPU time. A real board's watchdog would act much sooner.
_LONGEST_SPIN_S = 10
_ITIMER_VIRTUAL = 1

if sys.implementation.name == "micropython":
    # MicroPython cannot handle the timer's signal. So the signal kills the process, and the parent
    # process reports why.
    _setitimer = __import__("ffi").open(None).func("i", "setitimer", "iPP")

    def restart() -> None:
        _setitimer(_ITIMER_VIRTUAL, struct.pack("4l", 0, 0, _LONGEST_SPIN_S, 0), None)

else:
    import signal

    def _give_up(_signal: int, frame: "Any") -> None:
        place = (frame.f_code.co_filename, frame.f_lineno)
        world.give_up("the firmware is stuck in a loop that never sleeps, at %s, line %d" % place)

    def restart() -> None:
        if sys.platform != "win32":
            signal.setitimer(_ITIMER_VIRTUAL, _LONGEST_SPIN_S)

    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, _give_up)
