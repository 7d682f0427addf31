"""The child process's virtual clock and input pins, and its messages to and from the parent.

The parent sends one order on each line:

    until US                     Run until that many microseconds after power-on, then answer.
    pin N LEVEL                  Set an input pin.
    bus ADDRESS                  Set the I2C address that answers. 0 is none, and -1 is a stuck bus.
    adc PIN READING              Set what an analogue pin reads.
    hold SDA SCL CLOCKS RESET    Hold SDA low until SCL has pulsed CLOCKS times, or RESET has once.
    state, look, heap, modules   Answer with JSON.

The child sends reports as `@KIND US DETAILS`. Any other line was printed by the firmware.
"""

import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

# The firmware counts as stuck if its main loop turns this many times without sleeping. Its longest
# job takes only a few thousand turns.
_MOST_TURNS_AWAKE = 50_000

setup: "dict[str, Any]" = {}
answers: "dict[str, Callable[[], object]]" = {}
interrupts: "dict[int, Callable[[], None]]" = {}
on_progress: "Callable[[], None] | None" = None  # This is called whenever the clock advances.
levels = (1 << 30) - 1  # Bit N of this number is the level of pin N. All 30 pins start high.
now = 0
i2c_address = 0
readings: "dict[int, int]" = {}
owed_clocks = 0
watchdog_due: "int | None" = None
# These stand in for the watchdog's scratch registers 2 to 4, which survive a restart.
scratch = [0, 0, 0]

_limit = 0
# While the panel holds the I2C data line low, these are the numbers of its SDA, SCL and reset pins.
_held_bus = ["", "", ""]
_masked = False
# These input pins have changed level, and their interrupt handlers have yet to run.
_latched: "set[int]" = set()
_turns_awake = 0
_unsent: "list[str]" = []
_heap_locked = False
_micropython: "Any" = (
    __import__("micropython") if sys.implementation.name == "micropython" else None
)


def begin(given: "dict[str, Any]") -> None:
    setup.update(given)
    scratch[:] = given.get("scratch", scratch)
    for pin in given["low"]:
        _edge(pin, False)


def lock_heap(locked: bool) -> bool:
    """Locks or unlocks MicroPython's heap, and returns whether it was locked before.

    A locked heap refuses all allocation, as it does during a hard interrupt on the board.
    """
    global _heap_locked
    before, _heap_locked = _heap_locked, locked
    if _micropython and locked != before:
        _micropython.heap_lock() if locked else _micropython.heap_unlock()
    return before


def report(kind: str, details: str) -> None:
    _unsent.append("@%s %d %s\n" % (kind, now, details))
    if len(_unsent) > 64:
        _send()


def _send() -> None:
    sys.stdout.write("".join(_unsent))
    sys.stdout.flush()
    _unsent.clear()


def hear() -> str:
    _send()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit  # The parent is gone.
    return line.strip()


def restart(cause: str) -> "NoReturn":
    report("restart", "%s %d %d %d" % (cause, scratch[0], scratch[1], scratch[2]))
    while True:
        hear()  # The parent will end this process.


def obey() -> None:
    """Carries out the parent process's orders, until an `until` order lets the firmware run."""
    global _limit, i2c_address, owed_clocks
    while True:
        words = hear().split()
        if words[0] == "until":
            _limit = max(now, int(words[1]))
            return
        if words[0] == "pin":
            _edge(int(words[1]), words[2] == "1")
        elif words[0] == "bus":
            i2c_address = int(words[1])
        elif words[0] == "adc":
            readings[int(words[1])] = int(words[2])
        elif words[0] == "hold":
            _held_bus[:] = words[1], words[2], words[4]
            owed_clocks = int(words[3])
            _edge(int(words[1]), False)
        else:
            report("answer", json.dumps(answers[words[0]]()))


def drive(pin: int, high: bool) -> None:
    """Sets an output pin, and reports its level to the parent process.

    If the panel is holding the I2C data line (SDA) low, enough pulses on the clock pin make it let
    go. So does one pulse on the panel's reset pin.
    """
    global owed_clocks
    report("pin", "%d %d" % (pin, high))
    if owed_clocks and not high and str(pin) in _held_bus[1:]:
        owed_clocks = owed_clocks - 1 if str(pin) == _held_bus[1] else 0
        _edge(int(_held_bus[0]), not owed_clocks)


def advance(us: int, ended: "Callable[[], object] | None" = None) -> None:
    """Advances the virtual clock by `us`, or less if an interrupt makes `ended()` true first."""
    global now
    # The heap is unlocked because reading the parent process's orders allocates memory, and the
    # caller may be an interrupt handler, which runs with the heap locked.
    locked = lock_heap(False)
    end = now + us
    if us and on_progress:
        on_progress()
    while True:
        _interrupt()
        if now > end or (ended and ended()):
            break
        if watchdog_due is not None and watchdog_due <= min(end, _limit):
            now = watchdog_due
            restart("watchdog")
        if end <= _limit:
            now = end
            break
        now = _limit
        report("answer", "")
        obey()
    lock_heap(locked)


def sleep(us: int, ended: "Callable[[], object] | None" = None) -> None:
    """Advances the virtual clock as `advance` does, and notes that the main loop has slept."""
    global _turns_awake
    _turns_awake = 0
    advance(us, ended)


def count_turn() -> None:
    """Counts a turn of the main loop, and ends the simulation if the loop never sleeps.

    The virtual clock stands still in such a loop, so the run would otherwise hang.
    """
    global _turns_awake
    _turns_awake += 1
    if _turns_awake > _MOST_TURNS_AWAKE:
        give_up("the firmware's loop turned %d times and never slept" % _MOST_TURNS_AWAKE)


def give_up(reason: str) -> "NoReturn":
    _send()
    print(reason)
    # SystemExit is used because the firmware would catch an ordinary Exception as its own crash.
    raise SystemExit


def mask_interrupts(masked: bool) -> bool:
    """Switches interrupts off or on, and returns whether they were off."""
    global _masked
    before, _masked = _masked, masked
    _interrupt()
    return before


def stall(us: int) -> None:
    """Lets time pass with interrupts off. If a pin changes meanwhile, its handler runs after."""
    before = mask_interrupts(True)
    advance(us)
    mask_interrupts(before)


def _interrupt() -> None:
    """Runs the pending interrupt handlers one at a time, lowest pin first.

    An edge that comes during a handler does not interrupt it, and is handled afterwards.
    """
    global _masked
    while _latched and not _masked:
        _masked = True
        for pin in sorted(_latched):
            _latched.remove(pin)
            interrupts[pin]()
        _masked = False


def _edge(pin: int, high: bool) -> None:
    global levels
    levels = levels & ~(1 << pin) | high << pin
    if pin in interrupts:
        _latched.add(pin)
