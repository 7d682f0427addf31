"""The records over a long life: nothing is dropped, and a cut or a damaged block loses nothing."""

import random
import subprocess
from collections import Counter

import pytest

from cupkeeper.rules.cupcake import Team
from cupkeeper.saves import BLOCK_SIZE, WIPE_MARK, background, games, names, totals
from cupkeeper.saves import records as records_module
from cupkeeper.saves.records import Records
from cupkeeper.saves.roster import Roster
from cupkeeper_host.bench.boxes import family_games, full_box
from cupkeeper_host.games.cupcake import cupcake
from cupkeeper_host.games.fruitcup import fruit_cup
from cupkeeper_host.games.tally import tally
from cupkeeper_host.saves.area import Area, free_bytes
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.saves.history import read_history
from cupkeeper_host.sim.walk import WIDEST_NAMES, filed, named
from support.people import FAMILY
from support.records import cuts, dumps, history_of, naive, numbered, opened, summed, sums
from support.table import cards, files_in, with_files

OVERFULL = 1700


@pytest.fixture
def cramped(monkeypatch):
    """Pages of a few games, and room for only four of them, so that a short life is a long one."""
    monkeypatch.setattr(records_module, "_PAGE_BYTES", 400)
    monkeypatch.setattr(background, "_SPARE_BLOCKS", 64)


@pytest.mark.slow
def test_a_thousand_games_and_three_hundred_teams_are_all_kept():
    history = history_of(full_box())
    assert dumps(history.games) == dumps(numbered(1000))
    assert sums(history) == naive(numbered(1000)) and len(history.teams) > 300


@pytest.mark.slow
def test_beyond_its_room_the_oldest_games_lose_their_details_and_nothing_else():
    played, history = numbered(OVERFULL), history_of(full_box(OVERFULL))
    first = opened(full_box(OVERFULL))[2].first
    assert 1 < first <= OVERFULL - 1000
    assert dumps(history.games) == {n: game.dump() for n, game in played.items() if n >= first}
    assert sums(history) == naive(played)


def test_records_says_from_which_game_on_it_has_details(table, cramped):
    device = table(saves=filed(family_games(60), names=WIDEST_NAMES))
    device.play("{Records} {Last games}")
    device.play("left ok")
    assert f" {min(device.history().games)}." in device.text()


@pytest.mark.slow
def test_a_box_that_is_never_idle_makes_room_as_it_files():
    _, store, records = opened(full_box(OVERFULL))
    for game in family_games(300, seed=2):
        records.file(records.last + 1, game)
    assert (store.fault, records.last) == (None, OVERFULL + 300)


@pytest.mark.parametrize("count", [20, pytest.param(150, marks=pytest.mark.slow)])
def test_any_one_block_can_be_damaged_and_every_game_and_total_is_still_there(count):
    image = filed(family_games(count), names=WIDEST_NAMES)
    truth = read_area(image).saves
    for start in range(0, len(image), BLOCK_SIZE):
        damaged = image[:start] + bytes(BLOCK_SIZE) + image[start + BLOCK_SIZE :]
        assert read_area(damaged).saves == truth, start // BLOCK_SIZE


@pytest.mark.slow
def test_a_boot_and_a_filing_touch_no_more_pages_after_1700_games_than_after_100():
    def work(image):
        area = Area(image)
        read, readblocks = set(), area.readblocks

        def noting(block, into, at):
            if len(into) > len(WIPE_MARK):  # The mark is looked for in every block, however old.
                read.add(block)
            readblocks(block, into, at)

        area.readblocks = noting
        store = area.open_store()
        store.load("settings", dict)
        at_boot = len(read)
        paths, fs_open = set(), store.fs.open
        store.fs.open = lambda path, mode: paths.add(path) or fs_open(path, mode)
        records = Records(store)
        records.file(records.last + 1, fruit_cup(2, 9))
        return at_boot, len({path[2:] for path in paths if "page" in path})

    assert work(full_box(100)) == work(full_box(OVERFULL))


@pytest.mark.slow
def test_filing_and_deleting_touch_no_table_that_grows_with_the_history():
    _, store, records = opened(full_box(OVERFULL))
    paths, fs_open = set(), store.fs.open
    store.fs.open = lambda path, mode: paths.add(path) or fs_open(path, mode)
    records.file(records.last + 1, named(cupcake(2, 0, 14, 300_000), 1, 2))
    records.delete(records.last - 500)
    assert {path[2:] for path in paths if "page" not in path} == {"totals", "people", "game"}
    assert not list(records.rows(totals.TEAM))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_any_mix_of_changes_leaves_the_sums_of_the_games_that_remain(cramped, seed):
    chance, spare = random.Random(seed), family_games(150, seed)
    area, store, records = opened(filed([], names=WIDEST_NAMES))
    kept, evening = {}, 0
    while spare:
        roll = chance.random()
        listed = records.count() and records.number_at(chance.randrange(records.count()))
        if roll < 0.1 and listed:
            records.delete(listed)
            del kept[listed]
        elif roll < 0.2 and listed:
            records.reopen(listed, records.game(listed))
            if chance.random() < 0.7:
                kept[listed] = spare.pop()
                records.file(listed, kept[listed])
        elif roll < 0.22:
            records.start_evening()
            evening = records.last
        elif roll < 0.225:
            records.delete_all()
            kept.clear()
        elif roll < 0.3:
            area, store, records = opened(bytes(area.flash))
        else:
            kept[records.last + 1] = spare[-1]
            records.file(records.last + 1, spare.pop())
        for _ in range(chance.randrange(30)):
            records.work()
    store.keep("game", None)
    store.write_all()
    history = history_of(area.flash)
    of_kinds, people, teams, tonight = naive(kept, evening)
    assert (history.totals, history.people, history.tonight) == (of_kinds, people, tonight)
    assert history.teams == teams and dumps(history.games).items() <= dumps(kept).items()


def _file(records, played):
    played.update(numbered(records.last + 1))
    records.file(records.last + 1, played[records.last + 1])


def _delete(records, played):
    records.delete(records.last - 2)
    del played[records.last - 2]


def _correct(records, played):
    number = records.last - 2
    records.reopen(number, played[number])
    played[number] = family_games(1, seed=9)[0]
    records.file(number, played[number])


def _delete_all(records, played):
    records.delete_all()
    played.clear()


@pytest.mark.parametrize(
    "change",
    [*(pytest.param(f, marks=pytest.mark.slow) for f in (_file, _correct)), _delete, _delete_all],
)
def test_a_cut_at_every_write_of_a_change_and_of_its_background_work_loses_nothing(cramped, change):
    # The next game begins a page, and so the oldest page is archived.
    count = opened(filed(family_games(50), names=WIDEST_NAMES))[2].head["pages"][-1] - 1
    before, image = numbered(count), filed(family_games(count), names=WIDEST_NAMES)
    area, _, records = opened(image)
    after = dict(before)
    change(records, after)
    records.finish_work()
    seen = []
    for cut in cuts(image, area.steps):
        contents = read_area(cut)
        history = read_history(contents.saves | {"game": None})
        assert contents.whole
        seen.append("before" if sums(history) == naive(before) else "after")
        truth = before if seen[-1] == "before" else after
        assert sums(history) == naive(truth)
        assert dumps(history.games).items() <= dumps(truth).items()
        assert len(history.games) >= min(len(truth), 10)
    assert seen == sorted(seen, reverse=True) and set(seen) == {"before", "after"}


@pytest.mark.parametrize("name", ["totals", "teams", "archived"])
def test_a_table_of_sums_lost_from_both_copies_costs_no_total(cramped, name):
    image = filed(family_games(80), names=WIDEST_NAMES)
    assert {"a/totals", "a/teams", "a/archived"} <= set(files_in(image))
    lost = with_files(image, {"a/" + name: b"", "b/" + name: b""})
    assert sums(history_of(lost)) == naive(numbered(80))


@pytest.mark.slow
def test_with_no_room_for_a_third_copy_of_the_totals_a_game_is_still_filed():
    area, store, records = opened(full_box())
    for number in range(free_bytes(full_box()) // BLOCK_SIZE - 2):
        with store.fs.open(f"junk{number}", "wb") as file:
            file.write(bytes(4000))
    records.file(1001, fruit_cup(2, 9))
    assert store.fault is None and len(history_of(area.flash).games) == 1001


def test_adding_up_the_teams_loads_no_rules_of_a_game_without_teams(monkeypatch):
    _, _, records = opened(filed(family_games(5), names=WIDEST_NAMES))
    kinds, rules_of = set(), games.rules_of
    monkeypatch.setattr(games, "rules_of", lambda kind: kinds.add(kind) or rules_of(kind))
    assert len(list(records.teams().rows())) == 1 + 2 and kinds == {"cupcake"}


def test_a_deletion_while_the_teams_are_behind_skips_no_other_teams_game():
    played = numbered(5)
    area, _, records = opened(filed(list(played.values()), names=WIDEST_NAMES))
    records.delete(1)
    records.finish_work()
    del played[1]
    assert sums(history_of(area.flash)) == naive(played)


def test_a_deleted_game_that_comes_back_with_lost_totals_counts_for_its_team_again():
    area, _, records = opened(filed(family_games(5), names=WIDEST_NAMES))
    records.delete(1)
    records.finish_work()
    lost = with_files(bytes(area.flash), {"a/totals": b"", "b/totals": b""})
    assert sums(history_of(lost)) == naive(numbered(5))


def test_the_teams_do_not_wait_for_archiving_which_then_leaves_out_a_deleted_game(monkeypatch):
    monkeypatch.setattr(records_module, "_PAGE_BYTES", 400)
    played = numbered(40)
    area, store, records = opened(filed(list(played.values()), names=WIDEST_NAMES))
    records.delete(1)
    del played[1]
    monkeypatch.setattr(background, "_SPARE_BLOCKS", 64)
    while not records.has_archive():
        records.work()
    Records(store).teams()
    assert not store.has("archived")
    records = Records(store)
    records.finish_work()
    records.delete(40)
    del played[40]
    assert store.has("archived") and sums(history_of(area.flash)) == naive(played)


COUNT_FREE_BLOCKS = """
import sys, vfs
class Flash:
    data = open(sys.argv[1], "rb").read()
    def readblocks(self, block, into, at=0):
        into[:] = self.data[block * 4096 + at :][: len(into)]
    def writeblocks(self, *_): pass
    def ioctl(self, operation, _):
        return {4: 64, 5: 4096}.get(operation, 0)
print(vfs.VfsLfs2(Flash(), readsize=256, progsize=256).statvfs("/")[3])
"""


def test_the_host_counts_free_blocks_as_micropython_does(micropython, tmp_path):
    image = filed(family_games(20), names=WIDEST_NAMES)
    (tmp_path / "saves").write_bytes(image)
    (tmp_path / "count.py").write_text(COUNT_FREE_BLOCKS)
    counted = subprocess.check_output([micropython, "count.py", "saves"], cwd=tmp_path)
    assert opened(image)[1].free_blocks() == int(counted)


def test_the_team_that_played_last_comes_first():
    pairs = [(1, 3), (2, 3), (1, 2), (2, 3)]
    played = [named(cupcake(2, 0, 14, 300_000), *pair) for pair in pairs]
    teams = history_of(filed(played, names=FAMILY)).teams
    assert [who for _kind, who in teams] == ["box/2+3", "box/1+2", "box/1+3"]


def test_a_person_removed_during_a_recount_does_not_get_their_totals_back():
    played = [named(cupcake(2, 0, 14, 300_000), 1, 2)] * 2
    area, store, records = opened(filed(played, names=FAMILY))
    records.delete(1)
    names.remove(Roster(store), records, 2)
    store.write_all()
    history = history_of(area.flash)
    assert (list(history.people), history.teams) == ([("cupcake", 1)], {})


def test_a_team_is_its_people_in_any_seats_and_keeps_its_fastest_time():
    played = [
        named(cupcake(2, 0, 14, 300_000), 1, 2),
        named(cupcake(2, 0, 14, 200_001), 2, 1),
        named(cupcake(2, 0, 14, 400_000), 1, 2),
        named(cupcake(2, 2, 15, 420_000), 1, 2),
        named(cupcake(3, 0, 12, 100_000), 1, 2, 0),
    ]
    ((key, row),) = history_of(filed(played, names=FAMILY)).teams.items()
    team = Team(row)
    assert (key, team.played, team.won, team.earned) == (("cupcake", "box/1+2"), 4, 3, 0b11)
    assert [(best.medal, best.cards, best.ms) for best in team.best_times] == [(0, 14, 200_000)]


def test_a_high_total_is_no_personal_best_when_the_lowest_wins_or_the_game_counts_down():
    played = [
        named(tally([7, 3], True), 1, 2),
        named(tally([90, 80], True, lowest_wins=True), 1, 2),
        named(tally([1, 2], True, start=501), 1, 2),
    ]
    people = history_of(filed(played, names=FAMILY)).people
    assert people == {("tally", 1): [3, 2, 7], ("tally", 2): [3, 1, 3]}


def test_a_hundred_visitors_leave_their_names_on_their_games_and_no_totals():
    area, store, records = opened(filed([], names=FAMILY))
    roster = Roster(store)
    for visit in range(100):
        names.add(roster, records, f"Guest {visit}")
        records.file(records.last + 1, named(cupcake(2, 0, 14, 300_000), 1, 4 + visit))
        names.remove(roster, records, 4 + visit)
    store.write_all()
    history = history_of(area.flash)
    said = Counter(
        name for game in history.games.values() for name in history.names_in(game).values()
    )
    assert said == {"Ana": 100} | {f"Guest {visit}": 1 for visit in range(100)}
    assert (list(history.people), history.teams) == ([("cupcake", 1)], {})


def test_a_reopened_game_outlives_a_cut_and_its_record_stands_while_it_is_mended(table):
    won = cupcake(2, 0, 14, 300_000)
    device = table(saves=filed([won]))
    device.play("{Records} {Last games} ok {Reopen this game} {Yes} 500")
    assert device.start().state()["phase"] == "won"
    assert device.play("{Fix the count} left ok")["phase"] == "paused"
    device.play("{Home} {Fruit Cup} p1 p2 ok {Yes} 1000")
    history = device.start().history()
    assert history.unfinished.KIND == "fruitcup"
    assert (dumps(history.games), history.totals) == ({1: won.dump()}, summed([won]))


def test_a_stored_game_lists_its_people_with_their_scores_in_words(table):
    device = table(saves=filed([named(tally([1, 12, 5], True), 1, 2, 0)], names=FAMILY))
    device.play("{Records} {Last games}")
    assert "1 Tally | ♛ Bo" in device.text()
    device.play("ok")
    assert "♛ Bo | 12 points | Seat 3 | 5 points | Ana | 1 point" in device.text()


def test_a_reopened_game_outlives_delete_all_and_is_then_filed_as_a_new_one():
    area, _, records = opened(filed([fruit_cup(2, 9)] * 2))
    records.reopen(1, fruit_cup(2, 9))
    records.delete_all()
    assert not records.has(1)
    records.file(1, fruit_cup(2, 9))
    assert records.has(1) and list(history_of(area.flash).games) == [3]


def test_a_game_on_a_changed_clock_earns_no_medal(table):
    device = table(settings={"minutes": 8, "players": 4})
    assert device.play("ok ok" + cards(10))["phase"] == "won"
    assert "Medals need 7:00" in device.text()
    assert device.history().totals["cupcake/box/4/earned"] == 0


def test_a_medal_is_celebrated_once(table):
    device = table(settings={"players": 4, "medal": 1, "silent": True})
    device.play("ok ok" + cards(12))
    assert "3 new medals" in device.text() and "Next: Silver" in device.whole_text()
    assert device.play("1000 ok")["medal"] == 2
    assert device.play("{Level} {Bronze} {Start}" + cards(12))["phase"] == "won"
    assert "medal" not in device.whole_text() and "Next" not in device.whole_text()


def test_deleting_one_game_asks_and_takes_its_medal_and_best_time(table):
    device = table(saves=filed([cupcake(2, 0, 14, 400_000), cupcake(2, 3, 18, 300_000)]))
    device.play("{Records} {Last games} ok {Delete this game}")
    assert device.focus() == "No"
    device.play("ok 500")
    assert len(device.history().games) == 2
    device.play("ok right ok 2000")
    assert device.history().totals == summed([cupcake(2, 0, 14, 400_000)])
    assert "1 Cupcake" in device.text() and "2 Cupcake" not in device.text()


def test_deleting_all_records_asks_and_keeps_the_settings(table):
    device = table(saves=filed([fruit_cup(2, 9)]))
    device.play("ok p4 back {Records} {Delete all records}")
    assert device.focus() == "No"
    device.play("ok 500")
    assert len(device.history().games) == 1
    device.play("ok right ok 500")
    assert (device.history().games, device.history().totals) == ({}, {})
    assert device.start().choose("Cupcake Academy")["players"] == 4
