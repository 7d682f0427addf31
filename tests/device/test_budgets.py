"""The budgets that can be counted without a stopwatch. `make bench` measures the rest."""

import pytest

from cupkeeper_host.bench import report
from support.table import cards


def test_a_second_of_countdown_sends_at_most_200_bytes_on_average(table):
    device = table()
    device.play("ok ok 500")
    before = device.panel.bus_bytes
    device.wait(419_000)
    assert 100 < (device.panel.bus_bytes - before) / 419 <= 200


def test_a_still_screen_sends_only_its_check_on_the_panel(table):
    device = table()
    device.wait(1000)
    before = device.panel.bus_bytes
    device.events.clear()
    device.wait(60_000)
    assert device.panel.bus_bytes - before <= 4 * 60
    assert {what for _, what in device.events} == {"oled"}


def test_no_game_is_imported_before_home(table):
    loaded = table().modules()
    assert "cupkeeper.shell.home" in loaded
    assert not [name for name in loaded if name.startswith(("cupkeeper.games", "cupkeeper.kit"))]


@pytest.mark.parametrize("evenings", [8, pytest.param(55, marks=pytest.mark.slow)])
def test_the_heap_does_not_grow_from_game_to_game(table, micropython, evenings):
    settings = {"players": 4, "seats": 63, "animal": 2, "tally_target": 1, "minutes": 8}
    settings |= {"cupcake_dealt": True, "fruitcup_dealt": True}
    device = table(settings=settings, on="micropython")
    used = []
    for _ in range(evenings):
        device.play("{Cupcake Academy} ok" + cards(10) + " 1000 back {Fruit Cup}")
        device.play("ok p1 p2 p3 p4 p5 1000 ok 1000 " * 5 + "back {Tally} ok back {Timer} ok")
        device.play("back {Back to Tally} p1 1500 back 500")
        used.append(device.heap_in_use())
    assert len(device.history().games) == 3 * evenings
    # A stale pointer can keep a screen for a while, but only a leak raises the floor.
    assert min(used[-3:]) <= min(used[1:4]) + 2560


def test_the_report_sets_each_figure_against_its_budget():
    samples = {"click": [0.5] * 99 + [9], "click_baseline": [50], "heap": [120, 63], "boot": [340]}
    assert [figure.name for figure in report.missed(samples)] == ["heap"]
    assert "the baseline's is 100.0 times" in report.table(samples)
    samples["click"][0] = 9
    assert [figure.name for figure in report.missed(samples)] == ["heap", "click"]


def test_the_code_that_deals_a_recipe_is_freed_once_the_card_is_dealt(table, micropython):
    def in_pause(dealt):
        settings = {"seats": 3, "animal": 2, "fruitcup_dealt": dealt}
        device = table(settings=settings, on="micropython")
        assert device.play("{Fruit Cup} {Start} 5000 back 1000")["phase"] == "menu"
        return device.heap_in_use()

    # The card and the code that draws it take 10 KB here. The dealer would add 8.
    assert in_pause(True) - in_pause(False) < 14_000
