"""A naive model of the records' sums, and ways to open a save area and compare it with them."""

import random

from cupkeeper.saves import games
from cupkeeper.saves.records import Records
from cupkeeper_host.bench.boxes import family_games
from cupkeeper_host.saves.area import Area, apply_to_flash
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.saves.history import read_history
from support.cuts import torn


def summed(played):
    found = {}
    for game in played:
        game.credit(found)
    return found


def naive(played, evening=0):
    """The totals, people, teams and tonight of these games, counted with no cleverness."""
    people, teams, tonight = {}, {}, {}
    for number, game in sorted(played.items()):
        seated = games.seated(game)
        for seat, won, total in game.outcomes():
            count, wins, best = people.get((game.KIND, seated[seat]), (0, 0, 0))
            people[game.KIND, seated[seat]] = [count + 1, wins + won, max(best, total)]
            if number > evening:
                count, wins = tonight.get(seated[seat], (0, 0))
                tonight[seated[seat]] = (count + 1, wins + won)
        if game.KIND == "cupcake":
            key = "cupcake", game.team_shelf() + "/" + "+".join(map(str, sorted(seated.values())))
            teams[key] = game.credit_team(teams.get(key, []))
    return summed(played.values()), people, teams, tonight


def sums(history):
    return history.totals, history.people, history.teams, history.tonight


def history_of(image):
    return read_history(read_area(bytes(image)).saves)


def dumps(played):
    return {number: game.dump() for number, game in played.items()}


def opened(image):
    area = Area(image)
    store = area.open_store()
    return area, store, Records(store)


def numbered(count):
    return dict(enumerate(family_games(count), 1))


def cuts(image, steps):
    """The flash after a cut within each step, and after one at its end."""
    flash, chance = bytearray(image), random.Random(1)
    for step in steps:
        yield next(torn(flash, *step, chance))
        apply_to_flash(flash, *step)
        yield bytes(flash)
