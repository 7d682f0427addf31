"""Runs the unchanged firmware in a child process, under CPython or MicroPython's unix port.

Each power-on starts a new child, and a power cut kills it. The child keeps the virtual clock, and
reports what the firmware sends to the panel, LEDs, buzzer and flash. The parent process, which runs
this module, models those parts. standins/world.py lists the messages between the two.
"""

import atexit
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import littlefs

from cupkeeper_host.board import Board
from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.image.bytecode import compile_tree
from cupkeeper_host.image.staging import stage, write_tree
from cupkeeper_host.saves import cpython_littlefs
from cupkeeper_host.saves.area import BLANK_SAVES, apply_to_flash
from cupkeeper_host.sim.device import ALWAYS, PROGRAM_US, Device

_STANDINS = Path(__file__).parent / "standins"
_NOTHING_SHOWN: dict[str, Any] = {
    **dict.fromkeys(("screen", "focus", "place", "resting", "in_play")),
    **dict.fromkeys(("items", "said", "shrunk", "hints", "keys", "live"), ()),
}
_folders: dict[str, Path] = {}


def find_micropython() -> str:
    named = os.environ.get("CUPKEEPER_MICROPYTHON")
    found = shutil.which(named or "micropython")
    if not found:
        missing = f"CUPKEEPER_MICROPYTHON names {named}, which is no program" if named else ""
        raise CupkeeperError(
            missing or "MicroPython's unix port is not on PATH: name it in CUPKEEPER_MICROPYTHON"
        )
    return os.path.abspath(found)


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="cupkeeper-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _staged(board: Board, compiled: bool, extra: dict[str, bytes]) -> Path:
    """Returns a temporary folder that holds the firmware's files for this board.

    Equal arguments share one folder, because the tests start thousands of devices.
    """
    key = repr((board, compiled, extra))
    if key not in _folders:
        _folders[key] = Path(tempfile.mkdtemp(dir=_scratch()))
        files = stage(board, compiled=False) | extra
        if compiled:
            files = compile_tree(files) | {n: extra[n] for n in extra if not n.endswith(".py")}
        write_tree(files, _folders[key])
    return _folders[key]


class Simulator(Device):
    """A device whose firmware runs in a child process.

    `files` adds or replaces firmware files. The tick counters start at `uptime_us`.
    """

    def __init__(
        self,
        board: Board,
        on: str = "cpython",
        saves: bytes | None = None,
        seed: int = 0,
        uptime_us: int = 0,
        files: dict[str, bytes] | None = None,
    ) -> None:
        super().__init__(board, seed)
        self.flash = bytearray(saves or BLANK_SAVES)
        # This logs each change to the flash, as (offset, data written). The data is None for an
        # erase.
        self.flash_log: list[tuple[int, bytes | None]] = []
        self.outputs: dict[int, int] = {}
        # These are the times at which the firmware called `gc.collect`. The list stays empty when
        # the firmware runs under MicroPython.
        self.collections: list[int] = []
        self.bus_stuck = False
        self._command = (
            [sys.executable, "-P", "-S"]
            if on == "cpython"
            else [find_micropython(), "-X", "heapsize=2M"]
        )
        # Under MicroPython, the firmware is first compiled to the same bytecode as in the UF2.
        self._root = _staged(board, on != "cpython", files or {})
        self._uptime_us = uptime_us
        self._now_us = self._booted_us = 0
        self._child: subprocess.Popen[bytes] | None = None
        self._unsent: list[str] = []

    @property
    def now_us(self) -> int:
        return self._now_us

    @property
    def saves(self) -> bytes:
        return bytes(self.flash)

    def run_until(self, moment_us: int) -> None:
        while self._child and self._ask(f"until {moment_us - self._booted_us}") is None:
            pass  # The firmware restarted, so the new child is asked again.
        self._now_us = max(self._now_us, moment_us)

    def state(self) -> dict[str, Any]:
        return self._query("state") or {"game": None}

    def look(self) -> dict[str, Any]:
        """Returns the screen's class name and all that it draws. See `probe.look`."""
        return self._query("look") or _NOTHING_SHOWN

    def heap_in_use(self) -> int:
        """Returns the bytes in use after a garbage collection. It works only under MicroPython."""
        return int(self._query("heap"))

    def modules(self) -> list[str]:
        """Returns the names of all loaded modules, including the interpreter's own."""
        return list(self._query("modules"))

    def plug_panel(self, plugged: bool) -> None:
        super().plug_panel(plugged)
        self._unsent.append(self._bus_order())

    def jam_bus(self, stuck: bool) -> None:
        self.bus_stuck = stuck
        self._unsent.append(self._bus_order())

    def set_battery(self, volts: float | None) -> None:
        super().set_battery(volts)
        self._unsent += self._battery_orders()

    def hold_bus(self, clocks: int) -> None:
        super().hold_bus(clocks)
        self._unsent += self._hold_orders()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            child.communicate()

    def _boot(self, cause: str = "power", scratch: tuple[int, ...] = (0, 0, 0)) -> None:
        self._booted_us = self._now_us
        image = _scratch() / f"saves-{id(self)}"
        image.write_bytes(self.flash)
        setup = {
            "saves": str(image),
            "root": str(self._root),
            "libraries": [
                str(Path(littlefs.__file__).parent.parent),
                str(Path(cpython_littlefs.__file__).parent),
            ],
            "standins": str(_STANDINS),
            "seed": self.seed,
            "power_ups": self._power_ups,
            "uptime_us": self._uptime_us,
            "erase_us": self.erase_us,
            "program_us": PROGRAM_US,
            "low": sorted(self._low),
            "cause": cause,
            "scratch": scratch,
        }
        environment = os.environ | {"MICROPYPATH": "", "PYTHONUTF8": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._child = subprocess.Popen(
            [*self._command, "power_on.py"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=_STANDINS,
            env=environment,
            # A session of its own keeps a Ctrl-C at the terminal from reaching the child process.
            start_new_session=True,
            # A process group of its own does the same on Windows.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._send([json.dumps(setup, ensure_ascii=False)])
        self._unsent = [self._bus_order(), *self._battery_orders(), *self._hold_orders()]
        self._listen()
        image.unlink()

    def _drive(self, pin: int, high: bool) -> None:
        self._unsent.append(f"pin {pin} {int(high)}")

    def _bus_order(self) -> str:
        return f"bus {-1 if self.bus_stuck else self.panel.address * self.panel.plugged}"

    def _battery_orders(self) -> list[str]:
        battery = self.board.battery
        return (
            [f"adc {battery.sense} {self._battery_reading()}"] if battery and battery.sense else []
        )

    def _hold_orders(self) -> list[str]:
        oled, clocks = self.board.oled, self.panel.owed_clocks
        return [f"hold {oled.sda} {oled.scl} {clocks} {oled.reset}"] if clocks else []

    def _query(self, what: str) -> Any:
        self.run_until(self._now_us)  # This lets the firmware see any pins that have just changed.
        return json.loads(self._ask(what) or "null") if self._child else None

    def _send(self, lines: list[str]) -> None:
        assert self._child and self._child.stdin
        self._child.stdin.write(("\n".join(lines) + "\n").encode())
        self._child.stdin.flush()

    def _ask(self, order: str) -> str | None:
        orders, self._unsent = [*self._unsent, order], []
        self._send(orders)
        return self._listen()

    def _listen(self) -> str | None:
        """Reads the child process's reports, and applies them to the simulated hardware.

        Returns the child's answer once it comes, or None if the firmware restarts first.
        """
        assert self._child and self._child.stdout
        while line := self._child.stdout.readline().decode(errors="replace"):
            if line[0] != "@":
                self.console += [line.rstrip()] if line.strip() else []
                continue
            kind, at, rest = line[1:].rstrip("\r\n").split(" ", 2)
            self._now_us = self._booted_us + int(at)
            if kind == "answer":
                return rest
            if kind == "restart":
                cause, *scratch = rest.split()
                self._restart(cause, tuple(map(int, scratch)))
                return None
            self._apply(kind, rest.split(" "))
        status = self._child.wait()
        self.close()
        last = self.console[-1:] or ["it said nothing"]
        if status < 0 and -status == signal.SIGVTALRM:  # See standins/spin_guard.py.
            last = ["the firmware is stuck in a loop that never sleeps"]
        raise CupkeeperError(f"the simulated board stopped: {last[0]}")

    def _restart(self, cause: str, scratch: tuple[int, ...]) -> None:
        self.close()
        self._drive_buzzer(self._now_us, 0, None)
        if cause == "loader":
            self.in_loader = True
        else:
            self.restarts += 1
            self.hangs += cause == "watchdog"
            self._boot(cause, scratch)

    def _output(self, pin: int, level: int) -> None:
        self.outputs[pin] = level
        oled, buzzer = self.board.oled, self.board.buzzer
        if pin == oled.reset:
            self.panel.reset_pin(self._now_us, bool(level))
        elif pin == oled.scl and not level:
            self.panel.clock_fell()
        elif buzzer and pin == buzzer.pin:
            self._drive_buzzer(self._now_us, 0, ALWAYS * level)

    def _apply(self, kind: str, words: list[str]) -> None:
        if kind == "i2c":
            self.panel.i2c_write(bytes.fromhex(words[0]))
            self._notify(self._now_us, "oled")
        elif kind == "read":
            self._send([self.panel.i2c_read(int(words[0])).hex()])
        elif kind == "spi":
            oled = self.board.oled
            if self.panel.plugged and not self.outputs[oled.cs or 0]:
                self.panel.spi_write(bool(self.outputs[oled.dc or 0]), bytes.fromhex(words[0]))
                self._notify(self._now_us, "oled")
        elif kind == "pin":
            self._output(int(words[0]), int(words[1]))
        elif kind == "leds":
            self.led_bytes = bytes.fromhex(words[0])
            self._notify(self._now_us, "leds")
        elif kind == "collect":
            self.collections.append(self._now_us)
        elif kind == "tone":
            self._drive_buzzer(self._now_us, int(words[0]), int(words[1]))
        else:
            data = bytes.fromhex(words[1]) if kind == "program" else None
            self.erases += data is None
            self.flash_log.append((int(words[0]), data))
            apply_to_flash(self.flash, int(words[0]), data)
            self._notify(self._now_us, "flash")
