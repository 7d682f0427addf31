"""Crashes, hangs, safe mode and a faulty panel."""

from itertools import pairwise

import pytest

from cupkeeper_host.errors import CupkeeperError
from cupkeeper_host.image.staging import sources
from cupkeeper_host.sim.panel import Panel
from support.table import body, cards, with_added

RUNNING = "cupkeeper/games/cupcake/running.py"
PAUSE = "cupkeeper/kit/pause.py"
TIMER = "cupkeeper/games/timer/play.py"
TALLY = "cupkeeper/games/tally/board.py"


CRASHES_ON_A_PLAYER_KEY = "\nRunning.seat = lambda self, seat: 1 // 0\n"
HANGS_ON_A_PLAYER_KEY = "\nRunning.seat = lambda self, seat: __import__('time').sleep_ms(99999)\n"
FAILS_IN_THE_LOG = """
from cupkeeper.saves.store import Store
write = Store._write
def write_only_one_copy(store, copy, name, data):
    if (copy, name) == ("b", "crashes") and b"could not be logged" not in data:
        raise MemoryError
    write(store, copy, name, data)
Store._write = write_only_one_copy
"""


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_a_crash_is_silenced_logged_shown_and_the_game_comes_back(table, request, on):
    if on == "micropython":
        request.getfixturevalue("micropython")
    files = with_added(RUNNING, CRASHES_ON_A_PLAYER_KEY)
    device = table(files=files, may_crash=True, on=on)
    device.play("ok ok" + cards(2) + " 1000")
    clock = device.panel.frame()
    device.play("p1")
    assert device.tone == (0, 0) and device.panel.frame() != clock and device.restarts == 0
    state = device.play("4000")
    assert (state["phase"], state["done"], device.restarts) == ("paused", 2, 1)
    *_, place, error = body(device.files()["a/crashes"])["log"][-1][1].splitlines()
    assert error.startswith("ZeroDivisionError")
    if on == "micropython":
        line = files[RUNNING].count(b"\n")
        assert place == f'  File "{RUNNING}", line {line}, in <lambda>'


def test_the_log_is_bounded_and_a_game_that_moves_on_is_not_blamed(table):
    device = table(files=with_added(RUNNING, CRASHES_ON_A_PLAYER_KEY), may_crash=True)
    device.play("ok")
    for done in range(1, 7):
        assert device.play("ok 1000 ok 1000 p1 4500")["done"] == done
    assert len(body(device.files()["a/crashes"])["log"]) == 3
    assert len(device.files()["a/crashes"]) < 2200


def test_a_crash_whose_log_is_cut_short_does_not_count_as_two(table):
    files = with_added(RUNNING, CRASHES_ON_A_PLAYER_KEY) | before_main(FAILS_IN_THE_LOG)
    device = table(files=files, may_crash=True)
    assert device.play("ok ok" + cards(2) + " 1000 p1 4500").get("done") == 2
    assert "could not be logged" in crash_log(device)[-1]


def test_a_save_that_crashes_the_firmware_twice_is_set_aside(table):
    played = table()
    played.play("ok ok" + cards(2))
    files = with_added(PAUSE, "Pause.draw = None")
    device = table(saves=played.saves, files=files, may_crash=True)
    assert device.play("15000") == {"game": None}
    assert device.restarts == 2
    assert device.files()["a/game-aside.1"] == played.files()["a/game"]


@pytest.mark.parametrize(
    ("fault", "keys"),
    [
        ("TimerMatch.status = None", "back 10000"),
        ("Sand.seat = None", "9000 p1 4500 {Resume} 12000 p1 4500"),
    ],
    ids=["by itself", "on a key"],
)
def test_a_timer_that_crashes_twice_is_set_aside_and_the_game_that_waits_is_not(table, fault, keys):
    device = table(files=with_added(TIMER, fault), may_crash=True)
    before = device.play("{Tally} ok p1 p2 p2")
    assert device.play("back {Timer} ok " + keys) == before and device.restarts == 2
    assert [name for name in device.files() if "aside" in name] == [
        "a/timer-aside.1",
        "b/timer-aside.1",
    ]


def test_a_tally_by_rounds_is_blamed_only_if_it_has_not_moved_on(table):
    device = table(files=with_added(TALLY, "RoundEntry.seat = None"), may_crash=True)
    assert device.play("{Tally} {Scoring} {Start} ok p1 4500 ok ok ok ok p1 4500")["rounds"] == 1
    assert device.play("ok p1 4500") == {"game": None}


def test_the_watchdog_ends_a_hang_and_two_set_the_game_aside(table):
    device = table(files=with_added(RUNNING, HANGS_ON_A_PLAYER_KEY))
    state = device.play("ok ok" + cards(1) + " 1000 p1 6000")
    assert (state["phase"], state["done"], device.restarts) == ("paused", 1, 1)
    assert device.play("ok 1000 p1 6000")["game"] is None
    assert "set aside" in device.text()


def test_holding_back_gives_safe_mode_which_touches_nothing_until_asked(table):
    device = table(settings={"upside_down": True})
    before = device.play("ok ok" + cards(2) + " back")
    saves = device.saves
    device.down("back")
    assert device.start().play("20000") == {"game": None}
    assert "Safe mode" in device.text() and device.saves == saves
    assert device.choose("Start normally") == before  # with back still down, as if stuck


def test_safe_mode_can_reset_the_settings_and_set_the_game_aside(table):
    device = table(settings={"minutes": 3})
    device.play("ok ok")
    device.down("back")
    device.start()
    for choice in ("Reset settings", "Set the game aside"):
        device.choose(choice)
        device.play("right ok")
    assert device.choose("Start normally") == {"game": None}
    assert device.play("ok")["remaining_ms"] == 420_000
    assert "a/game-aside.1" in device.files()


def test_safe_mode_sets_the_timer_aside_too(table):
    device = table()
    device.play("{Timer} ok +back")
    assert device.start().play("{Set the game aside} {Yes} {Start normally}") == {"game": None}
    assert "a/timer-aside.1" in device.files()


def before_main(source):
    return {"main.py": source.encode() + b"\n" + sources()["main.py"]}


def crash_log(device):
    return [report for _, report in body(device.files()["a/crashes"])["log"]]


@pytest.mark.parametrize("fault", ["1 // 0", "__import__('time').sleep_ms(99999)"])
def test_a_box_that_keeps_failing_by_itself_ends_in_safe_mode(table, fault):
    files = before_main(f"from cupkeeper.box import Box\nBox.resume = lambda box: {fault}")
    device = table(files=files, may_crash=True)
    device.wait(60_000)
    assert device.restarts == 3 and "Safe mode" in device.text()


def test_a_crash_that_cannot_be_logged_is_logged_by_the_next_start(table):
    source = """
from cupkeeper import app, start
def fail(*_):
    raise MemoryError
app.App._press = start._log = fail
"""
    device = table(files=before_main(source), may_crash=True)
    device.play("right 5000")
    assert device.restarts == 1 and ["memory" in report for report in crash_log(device)] == [True]


@pytest.mark.parametrize("broken", ["start", "drivers/keys", "ui/canvas", "app"])
def test_a_module_that_cannot_load_restarts_the_box_and_never_leaves_it_stopped(table, broken):
    device = table(files={f"cupkeeper/{broken}.py": b"raise MemoryError"}, may_crash=True)
    device.wait(10_000)
    assert device.restarts == 3 and "MemoryError" in device.failure()


def test_a_fault_in_boot_does_not_keep_the_box_from_starting(table):
    files = with_added("cupkeeper/drivers/flash.py", "guard_root = None")
    assert table(files=files, may_crash=True).screen() == "Home"


def test_a_hang_is_a_failure_of_the_run_though_nothing_is_printed(table):
    source = (
        "import time\nfrom cupkeeper.app import App\nApp._press = lambda *_: time.sleep_ms(9999)"
    )
    device = table(files=before_main(source))
    assert device.failure() is None
    device.play("right 6000")
    assert "hung" in device.failure()


@pytest.mark.parametrize("due", [0, 1])
def test_a_loop_that_never_sleeps_fails_the_simulation(table, due):
    source = f"""
from cupkeeper.app import App
App.step = lambda app: app.box.device.feed_watchdog() or {due}
"""
    with pytest.raises(CupkeeperError, match="never slept"):
        table(files=before_main(source), may_crash=True).wait(60_000)


@pytest.mark.slow
def test_a_loop_that_calls_no_driver_fails_the_simulation_and_is_named(table):
    with pytest.raises(CupkeeperError, match=r"never sleeps, at main\.py, line 1"):
        table(files=before_main("while True: pass"), may_crash=True)


@pytest.mark.slow
def test_such_a_loop_fails_under_micropython_too(table, micropython):
    with pytest.raises(CupkeeperError, match="stuck in a loop that never sleeps"):
        table(on="micropython", files=before_main("while True: pass"), may_crash=True)


def blinks(device):
    lit = [device.wait(50) or device.outputs[25] for _ in range(120)]
    return sum(now > before for before, now in pairwise(lit[59:]))


def test_with_no_oled_the_game_goes_on_a_code_blinks_and_the_picture_comes_late(table):
    device, twin = table(start=False), table()
    device.plug_panel(False)
    device.start()
    assert blinks(device) == 2
    for each in (device, twin):
        each.tones.clear()
        assert each.play("ok ok" + cards(3) + " 500")["done"] == 3
    assert [hertz for _, hertz in device.tones] == [hertz for _, hertz in twin.tones]
    assert device.leds()[1:] == twin.leds()[1:]
    device.plug_panel(True)
    for each in (device, twin):
        each.wait(500)
    assert device.panel.frame() == twin.panel.frame()
    assert blinks(device) == 0


def test_a_stuck_bus_has_a_code_of_its_own(table):
    device = table()
    home = device.panel.frame()
    device.jam_bus(True)
    assert blinks(device) == 3
    device.jam_bus(False)
    device.wait(500)
    assert device.panel.frame() == home


def test_a_panel_that_loses_power_between_two_updates_gets_its_picture_back(table):
    device = table()
    home = device.panel.frame()
    device.plug_panel(False)
    device.plug_panel(True)
    device.wait(1200)
    assert device.panel.frame() == home


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_either_controller_at_either_address_shows_the_same(table, controller, address):
    device = table("pico" if address == 0x3C else "zero", start=False)
    device.panel = Panel(controller, address)
    assert device.start().panel.frame() == table("macropad").panel.frame()


def test_choosing_the_wrong_controller_does_not_leave_the_panel_dark(table):
    assert any(table(settings={"controller": "sh1106"}).panel.frame())
