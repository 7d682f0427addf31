"""Saves that released firmware wrote, as it was played in the simulator. They never change.

| File | Written by | Holds |
|---|---|---|
| saves-v1.img.gz, backup-v1.json | 1.0.0 | A few games, and a game of Cupcake Academy in play |
| saves-v1-full-KIND.img.gz | 1.0.0 | 259 games, less three deleted, and one of KIND in play |
| export-v1-full.json.gz | 1.0.0 | What its `export --json` says of either full area |
| saves-v2.img.gz, backup-saves-v2.json | 2.0.0 | Names, seven games, and a reopened check |
| saves-v2-full.img.gz | 2.0.0 | 16 names and 256 games of every kind, filed by its own code |
| export-v2-full.json.gz | 2.0.0 | What its `export --json` says of that area |
| saves-v3.img.gz, backup-saves-v3.json | Format 3 | That area migrated, and changed by `Records` |
| export-v3.json.gz | Format 3 | What `export --json` then said of it |
| saves-v3-played.img.gz | 3.0.0 | A Tally by rounds, unequal clocks, and a newcomer in play |
| export-v3-played.json.gz | 3.0.0 | What its `export --json` says of that area |
| saves-v3-teams.img.gz | 3.0.0 | saves-v3 with two more games, and `teams` one game behind |
| export-v3-teams.json.gz | 3.0.0 | What its `export --json` says of that area |
| saves-v3-groups.img.gz | 3.0.0 | 1,000 games, and then one win in silence by every possible team |
"""

import gzip
import json
from functools import cache
from pathlib import Path

from cupkeeper_host.owner.export import as_json

SAMPLES = Path(__file__).parents[1] / "samples"


def area(name):
    return gzip.decompress((SAMPLES / f"{name}.img.gz").read_bytes())


@cache
def export(name):
    return json.loads(gzip.decompress((SAMPLES / f"{name}.json.gz").read_bytes()))


def first_export():
    return export("export-v1-full")


def games_as_first_exported(history):
    """By number, with the fields that 1.0.0 gave. In 1.0.0 a lost game earned no lower rung.

    It stored a few games more than the 200 that it listed.
    """
    models = {game["game"]: game for game in first_export()["games"]}
    return {
        game["number"]: _fields_of(models[game["game"]], game)
        | ({"achievements": []} if game["result"] == "lost" else {})
        for game in json.loads(as_json(history))["games"]
        if game["number"] >= min(first_games())
    }


def _fields_of(model, game):
    kept = {name: game[name] for name in model}
    if "seats" in model:
        kept["seats"] = [_fields_of(model["seats"][0], seat) for seat in game["seats"]]
    return kept


def first_games():
    return {game["number"]: game for game in first_export()["games"]}


def assert_exports_all_of(then, history):
    """Today's export may have more fields than an older one, and older games before its first."""
    now = json.loads(as_json(history))
    for old, new in zip(then["games"], now["games"][-len(then["games"]) :], strict=True):
        assert {name: new[name] for name in old if name != "seats"} == {
            name: value for name, value in old.items() if name != "seats"
        }
        for old_seat, new_seat in zip(old.get("seats", ()), new.get("seats", ()), strict=True):
            assert old_seat.items() <= new_seat.items()
    assert [now[part] for part in ("totals", "people", "teams")] == [
        then[part] for part in ("totals", "people", "teams")
    ]
