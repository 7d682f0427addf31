"""However many teams play, each keeps its games, wins and medals."""

import random
from itertools import combinations

import pytest

from cupkeeper.saves import background, names, totals
from cupkeeper.saves import records as records_module
from cupkeeper.saves.packing import unpack
from cupkeeper.saves.records import Records
from cupkeeper.saves.roster import Roster
from cupkeeper.saves.teams import TeamList
from cupkeeper_host.bench.boxes import family_games
from cupkeeper_host.games.cupcake import cupcake
from cupkeeper_host.saves.area import Area, image_of
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.sim.walk import WIDEST_NAMES, filed, named
from support.people import FAMILY
from support.records import cuts, history_of, naive, opened
from support.samples import area
from support.table import with_files


def win(*people, ms=300_000, **options):
    return named(cupcake(len(people), 0, 14, ms, **options), *people)


def every_team(people):
    return [team for size in (2, 3, 4) for team in combinations(people, size)]


def medals(teams):
    """Each team's games, wins and medals, without its best times."""
    return {key: row[:3] for key, row in teams.items()}


def grouped(records):
    """The number of teams that are in groups, in the table `teams`."""
    table = records.teams()
    return TeamList(table).count - sum(unpack(row)[0] == totals.TEAM for row in table.rows())


@pytest.fixture
def crowded(monkeypatch):
    """Small pages and no room for a team's own row, so that a short life is a very long one."""
    monkeypatch.setattr(records_module, "_PAGE_BYTES", 400)
    monkeypatch.setattr(background, "_SPARE_BLOCKS", 64)
    monkeypatch.setattr(background, "_MOST_BYTES", {"teams": 100, "archived": 100})


@pytest.mark.slow
def test_every_possible_team_keeps_its_medals_even_after_a_thousand_visitors():
    """High numbers for the people and the medal for silence both make a team's sum larger."""
    flash, store, records = opened(filed([]))
    roster = Roster(store)
    roster.next_number = 1000
    for name in WIDEST_NAMES:
        roster.add(name)
    played = []
    for seed in (None, 1):
        played += [win(*team, seed=seed, silent=True) for team in every_team(range(1000, 1016))]
    random.Random(1).shuffle(played)
    for game in played:
        records.file(records.last + 1, game)
        if records.last % 20 == 0:
            records.finish_work()
            flash.steps.clear()
    store.write_all()
    history = history_of(flash.flash)
    of_kinds, people, teams, _ = naive(dict(enumerate(played, 1)))
    assert (store.fault, history.totals, history.people) == (None, of_kinds, people)
    assert medals(history.teams) == medals(teams) and len(teams) == 5000
    assert all(history.teams[key] == teams[key] for key in list(history.teams)[:50])


def test_a_saved_box_with_every_possible_team_opens_whole():
    contents = read_area(area("saves-v3-groups"))
    played = family_games(1000)
    for seed in (None, 5):
        played += [win(*team, seed=seed, silent=True) for team in every_team(range(1, 17))]
    teams = naive(dict(enumerate(played, 1)))[2]
    assert contents.whole and medals(history_of(image_of(contents.saves)).teams) == medals(teams)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_any_mix_of_changes_leaves_each_team_the_medals_of_the_games_that_remain(crowded, seed):
    chance, people, kept = random.Random(seed), list(range(1, 8)), {}
    flash, store, records = opened(filed([], names=WIDEST_NAMES[:7]))

    def any_game():
        team = chance.sample(people, chance.randint(2, 4))
        return named(cupcake(len(team), chance.randrange(3), chance.randint(9, 14), 420_000), *team)

    for turn in range(150):
        roll = chance.random()
        listed = records.count() and records.number_at(chance.randrange(records.count()))
        if turn % 50 == 40:
            roster = Roster(store)
            names.remove(roster, records, people.pop(chance.randrange(len(people))))
            people.append(roster.next_number)
            names.add(roster, records, f"Guest {turn}")
        elif roll < 0.1 and listed:
            records.delete(listed)
            del kept[listed]
        elif roll < 0.2 and listed:
            records.reopen(listed, records.game(listed))
            kept[listed] = any_game()
            records.file(listed, kept[listed])
        else:
            kept[records.last + 1] = game = any_game()
            records.file(records.last + 1, game)
        for _ in range(chance.randrange(120)):
            records.work()
    store.write_all()
    teams = {
        key: row
        for key, row in naive(kept)[2].items()
        if set(totals.people_in((totals.TEAM, *key))) <= set(people)
    }
    assert medals(history_of(flash.flash).teams) == medals(teams)
    assert grouped(records) > 10 and TeamList(records.teams()).count == len(teams)


def test_the_teams_that_played_longest_ago_lose_their_best_times_first(monkeypatch):
    monkeypatch.setitem(background._MOST_BYTES, "teams", 1000)
    order = every_team(range(1, 8))
    teams = history_of(filed([win(*team) for team in order], names=WIDEST_NAMES)).teams
    has_times = [len(teams["cupcake", "box/" + "+".join(map(str, team))]) > 3 for team in order]
    assert has_times == sorted(has_times) and set(has_times) == {False, True}


def test_a_team_in_a_group_that_plays_again_comes_first_with_all_its_wins(crowded):
    played = [win(*team) for team in every_team(range(1, 6))]
    flash, _, records = opened(filed(played, names=WIDEST_NAMES))
    assert grouped(records) > 10
    records.file(records.last + 1, win(1, 2, ms=200_001))
    teams = history_of(flash.flash).teams
    assert next(iter(teams.items())) == (("cupcake", "box/1+2"), [2, 2, 1, 0, 14, 200_000])
    assert TeamList(records.teams()).count == len(played)


def test_any_few_rows_of_the_list_are_those_of_the_whole_list(crowded):
    played = [win(*team) for team in every_team(range(1, 7))]
    records = opened(filed(played, names=WIDEST_NAMES))[2]
    teams = TeamList(records.teams(), "cupcake")
    whole = teams.read(range(teams.count))
    assert len(whole) == len(played) > grouped(records) > 10
    for top in range(len(whole) - 2):
        assert teams.read(range(top, top + 3)) == whole[top : top + 3]
    assert TeamList(records.teams(), "tally").count == 0


def test_the_box_shows_the_medals_of_a_team_in_a_group(table, crowded):
    device = table(saves=filed([win(1, 2), *[win(1, 3), win(2, 3)] * 15], names=FAMILY))
    device.play("{Records} {Cupcake Academy} {Teams} 2000 {Ana + Bo} right right")
    assert "Won | 1 of 1" in device.text()
    assert "Entrance" in device.labels() and "Best times:" not in device.labels()


def test_lost_teams_are_rebuilt_from_the_groups_in_the_archive(crowded):
    played = [win(*team) for team in every_team(range(1, 7))]
    image = filed(played, names=WIDEST_NAMES)
    assert any(row[0] == totals.GROUP for row in read_area(image).saves["archived"])
    lost = with_files(image, {"a/teams": b"", "b/teams": b""})
    assert medals(history_of(lost).teams) == medals(naive(dict(enumerate(played)))[2])


def test_a_cut_at_every_write_while_teams_move_into_groups_loses_no_medal(crowded):
    played = [win(*team) for team in every_team(range(1, 5))]
    flash, _, records = opened(filed(played, names=WIDEST_NAMES))
    records.teams()
    records.file(records.last + 1, win(1, 2))
    image, before = bytes(flash.flash), len(flash.steps)
    records.teams()
    teams = naive(dict(enumerate([*played, win(1, 2)])))[2]
    assert grouped(records) == len(played) - 1
    for cut in cuts(image, flash.steps[before:]):
        assert medals(history_of(cut).teams) == medals(teams)


def test_a_game_that_seats_one_person_twice_counts_for_no_team():
    assert history_of(filed([win(1, 1, 2)], names=FAMILY)).teams == {}


def test_counting_the_teams_and_removing_a_person_feed_the_watchdog_at_every_group():
    store, feeds = Area(area("saves-v3-groups")).open_store(), []
    records = Records(store, lambda: feeds.append("removing"))
    table = records.teams()
    groups = sum(unpack(row)[0] == totals.GROUP for row in table.rows())
    TeamList(table, "cupcake", lambda: feeds.append("counting"))
    feeds[:] = [feed for feed in feeds if feed == "counting"]
    records.forget(16)
    assert min(feeds.count("counting"), feeds.count("removing")) >= groups > 100
