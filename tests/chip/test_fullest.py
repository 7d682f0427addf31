"""Long evenings on a full box with no power-off, on the emulated `table` board."""

import os
import random

import pytest

from cupkeeper_host.bench.boxes import fullest, measured
from cupkeeper_host.bench.heap import LOST_TO_1_29
from cupkeeper_host.bench.memory import play_evenings
from cupkeeper_host.bench.rig import Rig
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.saves.history import read_history
from cupkeeper_host.sim.walk import Walk
from support.samples import area

pytestmark = pytest.mark.chip

EVENINGS = int(os.environ.get("CUPKEEPER_EVENINGS", "2"))


@pytest.mark.parametrize("ballast", [0, LOST_TO_1_29])
def test_several_evenings_of_every_game_and_page_leave_room_to_spare(runtime_for, ballast):
    rig = play_evenings(runtime_for(measured()).path, EVENINGS, ballast)
    history = read_history(read_area(rig.chip.saves).saves)
    kinds = [game.KIND for number, game in history.games.items() if number > 1000]
    assert max(history.games) == 1000 + 4 * EVENINGS
    assert sorted(kinds) == sorted(["cupcake", "turns", "tally"] * EVENINGS)
    assert rig.memory.least_free >= 64 * 1024 - ballast
    assert rig.memory.smallest_hole >= 16 * 1024
    assert rig.memory.deepest_stack <= 5500


def test_a_child_pressing_keys_at_random_never_fills_the_heap(runtime_for):
    saves = fullest(home=1, seats=63, animal=2, fruitcup_dealt=True, cupcake_dealt=True)
    rig = Rig(runtime_for(measured()).path, saves, ballast=LOST_TO_1_29)
    rig.start()
    chance = random.Random(EVENINGS)
    keys = ["ok"] * 4 + ["back", "right"] * 2 + ["left", "p1", "p2", "p3", "p4", "p5", "1100"]
    frames = set()
    for _ in range(250 * EVENINGS):
        rig.chip.play_keys(chance.choice(keys))
        rig.wait(0)
        frames.add(rig.chip.panel.frame())
    assert len(frames) > 50 and rig.memory.least_free >= 64 * 1024 - LOST_TO_1_29
    assert rig.memory.deepest_stack <= 5500


def test_a_box_with_every_possible_team_lists_them_and_can_remove_a_name(runtime_for):
    saves = Walk("", {"players": 2}, None, area("saves-v3-groups")).saves()
    before = read_history(read_area(saves).saves).teams
    rig = Rig(runtime_for(measured()).path, saves)
    rig.start()
    rig.play(
        "{Cupcake Academy} {Start} " + "1200 ok " * 14 + "2000 {Home} 2000 "
        "{Records} {Cupcake Academy} {Teams} 20000 left 2000 ok 1000 back back back back "
        "{Settings} {Names} left ok {Remove} {Yes} 20000 "
    )
    after = read_history(read_area(rig.chip.saves).saves).teams
    assert after.pop(("cupcake", "box/1+2"))[0] == before.pop(("cupcake", "box/1+2"))[0] + 1
    assert {key: row[:3] for key, row in after.items()} == {
        key: row[:3] for key, row in before.items() if not key[1].endswith("+16")
    }
    assert rig.memory.least_free >= 64 * 1024 and rig.memory.deepest_stack <= 5500
