"""No command loses the owner's files, or tells of more than it has."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cupkeeper.saves import FORMAT, store
from cupkeeper.saves.backup import checksum
from cupkeeper_host.resources import BOARDS_FOLDER
from cupkeeper_host.saves.area import Area, image_of
from cupkeeper_host.saves.backup_file import read_backup
from cupkeeper_host.saves.contents import read_area
from cupkeeper_host.sim.storage import load_saves
from support.links import symlink
from support.owner_bench import (
    BLOCK,
    FORMAT_1_SAVES,
    OTHER_SAVES,
    SAMPLE,
    SAMPLE_SAVES,
    listed,
    long_history,
    sample_added_up_again,
    simulator_folder,
    with_file,
)
from support.synthetic_runtime import runtime_uf2

BOOK = FORMAT_1_SAVES["book"]
HEAD = SAMPLE_SAVES["totals"][0]
GAME = SAMPLE_SAVES["game"]


@pytest.fixture
def desk(cupkeeper):
    """Runs a line in a folder with a script, a board file, a runtime, a backup and saves."""
    Path("s.txt").write_text("press ok\npress ok\nstate\n")
    Path("mine").mkdir()
    shutil.copy(BOARDS_FOLDER / "pico" / "board.toml", "mine")
    Path("mp.uf2").write_bytes(runtime_uf2("RPI_PICO"))
    shutil.copy(SAMPLE, "b.json")
    simulator_folder(Path("d"), image_of(OTHER_SAVES))
    return lambda line: cupkeeper(*line.split())


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def write_saves(saves):
    fields = json.loads(SAMPLE.read_text()) | {"saves": saves}
    Path("x.json").write_text(json.dumps(fields | {"sha256": checksum(fields)}))


def with_save(image, name, body):
    for copy in "ab":
        image = with_file(image, f"{copy}/{name}", store.seal(name, 9, body.encode()))
    return image


def nested(depth):
    return "[" * depth + "]" * depth


def test_damaged_games_are_counted_apart_and_restored_only_after_asking(desk, monkeypatch):
    saves = long_history(12).copy()
    lost = len(saves.pop("page1"))
    simulator_folder(Path("half"), image_of(saves))
    counted = f"{239 - lost} finished games ({lost} more are damaged)"
    assert desk("backup half.json --saves half").out == f"Wrote half.json: {counted}.\n"
    assert (
        f"{239 - lost} games, and {lost} marked as damaged" in desk("export half.json -o a.csv").out
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    declined = desk("restore half.json --saves d")
    assert f"It has {counted}, and would replace 1 finished game." in declined.err
    assert (declined.status, read_area(load_saves(Path("d"))).saves) == (1, OTHER_SAVES)
    assert f"Restored half.json: {counted}." in desk("restore half.json --saves d --yes").out


WRONG = [
    ("book", BOOK | {"totals": {"a/won": "3"}}, '["a/won"] must be a whole number, not "3"'),
    ("book", BOOK | {"totals": [["a/won", 3]]}, 'book["totals"] must be an object'),
    ("book", BOOK | {"last": "3"}, 'book["last"] must be a whole number'),
    ("book", BOOK | {"last": 10**12}, "must be 1,000,000 or less"),
    ("book", BOOK | {"floor": -1}, "must be 0 or more"),
    ("book", BOOK | {"gone": "12"}, 'book["gone"] must be a list'),
    ("book", {"last": 3}, 'book["floor"] is missing'),
    ("archive", {"floor": 0, "pages": 1.0, "totals": {}}, "not 1.0"),
    ("archive", {"floor": 0, "pages": 1, "totals": {"a": True}}, "not true"),
    ("game", ["4", *GAME[1:]], "game[0] must be a whole number"),
    ("games0", [[1, None, []]], "games0[0][1] must be text"),
    ("games0", {}, "games0 must be a list"),
    ("games0", [[1, "cupcake", [float("inf")]]], "Infinity is not a number"),
    ("timer", [0, "timer", [[1], [2]]], "the rules allow no such game"),
    ("page1", [[1, "cupcake"]], "page1[0] must be a longer list"),
    ("page1", [[1, "later", ["x" * 70_000]]], "page1[0] is too long"),
    ("totals", [], "must begin with its head"),
    ("totals", [[*HEAD[:3], HEAD[3] | {"pages": [9, 1]}]], "a list of games, each once"),
    ("totals", [[*HEAD[:3], HEAD[3] | {"counted": 9}]], "from its floor to its last"),
    ("totals", [[*HEAD[:3], HEAD[3] | {"stale": [["team", "cupcake", 3]]}]], "or a team's"),
    ("totals", [HEAD, ["totals", "tally", 0, {"tally/1/won": "1"}]], 'not "1"'),
    ("totals", [HEAD, ["person", "tally", 1, [1, 1]]], "totals[1][3] must be a longer list"),
    ("totals", [HEAD, ["team", "cupcake", "box/3+3", [1, 1, 1]]], '"box/3+3"'),
    ("totals", [HEAD, ["group", "cupcake", "box/x", [[], []]]], "a group of teams"),
    ("totals", [HEAD, ["group", "cupcake", "box/", [[1, 2], [1]]]], "three numbers for each pair"),
    ("totals", [HEAD, ["group", "cupcake", "box/", [[1, 1], [1] * 3]]], "different people"),
    ("totals", [HEAD, ["group", "cupcake", "box/", [[1, "2"], [1] * 3]]], 'number, not "2"'),
    ("archived", [["head", "", 0, {"floor": 0}]], '["through"] is missing'),
    ("former", [[1, "♛", 1]], "cannot be drawn"),
    ("crashes", {"suspect": [], "log": ["ab"]}, 'crashes["log"][0] must be a list'),
    ("settings", [["mute", True]], "settings must be an object"),
    ("settings", {"mute": "yes"}, 'settings["mute"] must be true or false'),
    ("settings", {"later": 10**400}, "is not a number that a board can use"),
    ("later", json.loads(nested(17)), "nested more than 16 deep"),
]


@pytest.mark.parametrize(("name", "value", "cause"), WRONG, ids=[wrong[2] for wrong in WRONG])
def test_a_value_of_the_wrong_type_is_named_and_not_restored(desk, name, value, cause):
    write_saves(SAMPLE_SAVES | {name: value})
    before = files()
    assert desk("restore x.json --saves d --yes").refused("x.json", f"'{name}'", cause)
    assert files() == before


def test_what_a_later_firmware_may_add_is_restored(desk):
    saves = SAMPLE_SAVES | {
        "settings": {"volume": 9, "names": ["Zoë", None], "pace": {"of": 1.5}},
        "totals": [[*HEAD[:3], HEAD[3] | {"note": "kept"}]],
        "roster": json.loads(nested(16)),
    }
    write_saves(saves)
    assert desk("restore x.json --saves d").status == 0
    assert read_area(load_saves(Path("d"))).saves == saves


@pytest.mark.parametrize("broken", [False, True], ids=["mounts", "needs rescue"])
@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("book", json.dumps(BOOK | {"totals": {"cupcake/box/3/won": "1"}})),
        ("book", json.dumps(BOOK | {"last": float("inf")})),
        ("book", nested(3000)),
        ("settings", json.dumps(SAMPLE_SAVES["settings"] | {"volume": "3"})),
    ],
    ids=["totals as text", "endless", "deep", "a setting as text"],
)
def test_a_device_with_a_wrong_value_gives_a_backup_that_is_mended(desk, name, body, broken):
    others = {other: value for other, value in FORMAT_1_SAVES.items() if other != name}
    image = with_save(image_of(others), name, body)
    simulator_folder(Path("d"), bytes(2 * BLOCK) + image[2 * BLOCK :] if broken else image)
    assert desk("backup x.json --saves d").status == 0
    saves = read_backup(Path("x.json"))
    assert listed(saves) == (sample_added_up_again() if name == "book" else listed(SAMPLE_SAVES))
    assert (saves["settings"], saves["game"]) == (SAMPLE_SAVES["settings"], GAME)


def test_saves_that_are_being_played_can_be_read_but_not_written(desk):
    command = [sys.executable, "-m", "cupkeeper_host", "play", "--no-open", "--port", "0"]
    symlink("d", "alias")
    with subprocess.Popen([*command, "--saves", "d"], stdout=subprocess.PIPE) as play:
        try:
            assert b"Cupkeeper is at" in play.stdout.readline()
            for line in ("restore b.json", "run s.txt", "play --no-open --port 0"):
                assert desk(f"{line} --saves alias").refused("alias are in use")
            assert desk("backup x.json --saves d").status == 0
        finally:
            play.kill()
    assert desk("restore b.json --saves d").status == 0


def newer(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(store, "FORMAT", FORMAT + 1)
        return image_of(SAMPLE_SAVES)


def unreadable(_):
    return bytes(2 * BLOCK) + image_of(SAMPLE_SAVES)[2 * BLOCK :]


def full(_):
    area = Area(image_of(OTHER_SAVES))
    with pytest.raises(OSError, match="28"):
        for number in range(64):
            with area.mount().open(f"filler{number}", "wb") as file:
                file.write(bytes(BLOCK // 2))
    return bytes(area.flash)


@pytest.mark.parametrize(
    ("image", "cause"), [(newer, "newer Cupkeeper"), (unreadable, "is damaged"), (full, "is full")]
)
def test_a_run_says_when_the_device_cannot_save(desk, monkeypatch, image, cause):
    simulator_folder(Path("d"), image(monkeypatch))
    outcome = desk("run s.txt --saves d")
    (warning,) = outcome.err.splitlines()
    assert "nothing is being saved" in warning.lower()
    assert cause in warning
    assert (outcome.status, "game" in json.loads(outcome.out)) == (0, True)


def test_a_run_says_that_a_backup_is_only_read_and_is_silent_when_it_saves(desk):
    assert "Nothing is being saved: b.json is a backup" in desk("run s.txt --saves b.json").err
    simulator_folder(Path("d"), image_of(long_history(20, minutes=20)))
    assert desk("run s.txt --saves d").err == ""


WRITERS = [
    "run s.txt --board mine --saves d --gif out.pdf",
    "export --saves d --csv -o out.pdf",
    "build --board mine --runtime mp.uf2 -o out.pdf",
    "cards fruitcup --level sloth --seed 1 -o out.pdf",
]


@pytest.mark.parametrize("link", [symlink, os.link])
@pytest.mark.parametrize(
    ("line", "precious", "cause"),
    [
        *((line, "d/saves.img", "saves themselves") for line in WRITERS),
        *((line, "b.json", "is a backup") for line in WRITERS),
        (WRITERS[0], "s.txt", "is the script itself"),
        (WRITERS[0], "mine/board.toml", "is the board file itself"),
        (WRITERS[0] + " --on chip --runtime .", "mp.uf2", "is the runtime itself"),
        (WRITERS[2], "mine/board.toml", "is the board file itself"),
        (WRITERS[2], "mp.uf2", "is the runtime itself"),
        ("backup out.pdf --force --saves b.json", "d/saves.img", "saves themselves"),
        ("backup out.pdf --force --saves b.json", "b.json", "itself"),
    ],
)
def test_no_output_reaches_an_input_a_backup_or_saves_by_a_link(desk, link, line, precious, cause):
    link(precious, "out.pdf")
    before = files()
    assert desk(line).refused("out.pdf", cause)
    assert files() == before


@pytest.mark.parametrize(
    "line",
    [
        "run s.txt --gif s.txt",
        "run s.txt --gif new/../s.txt",
        "run s.txt --saves new --gif new/saves.img",
        "run shot.png",
        "run shot.png --gif shot.png",
        "export --saves d --csv -o d/saves.img",
        "export b.json -o new/../b.json",
        "backup new/../b.json --saves d",
        "restore b.json --saves new --keep new/saves.img",
        "restore b.json --saves d --keep new/../b.json",
        "wiring -o linked",
    ],
)
def test_no_output_replaces_an_input_a_backup_or_saves(desk, line):
    Path("shot.png").write_text("state\nscreenshot shot.png\n")
    if "linked" in line:
        Path("linked").mkdir()
        symlink("../b.json", "linked/README.md")
    before = files()
    outcome = desk(line)
    assert (outcome.refused(), outcome.out, files()) == (True, "", before)


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("run s.txt --gif new/", "s.gif"),
        ("export b.json -o new/", "games.csv"),
        ("export b.json --json -o new/", "games.json"),
        ("build --runtime mp.uf2 -o new/", "cupkeeper-pico.uf2"),
        ("cards fruitcup --level sloth --count 1 -o new/", "fruitcup-cards.pdf"),
        ("backup --saves d -o new/", "cupkeeper-*.json"),
        ("restore b.json --saves d --keep new/", "cupkeeper-before-restore-*.json"),
    ],
)
def test_an_output_that_ends_in_a_slash_is_a_folder(desk, line, made):
    assert desk(line).status == 0
    assert [path.match(made) for path in Path("new").iterdir()] == [True]


@pytest.mark.parametrize(
    "line",
    [
        "run loop",
        "run s.txt --board loop",
        "run s.txt --saves loop",
        "run s.txt --gif loop",
        "build --runtime loop -o a.uf2",
        "build --runtime mp.uf2 -o loop",
        "release --runtime loop",
        "wiring -o loop",
        "flash loop",
        "backup --saves loop",
        "backup loop --saves d",
        "restore loop --saves d",
        "restore b.json --saves loop",
        "restore b.json --saves d --keep loop",
        "export loop",
        "export b.json --csv -o loop/a",
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other words for a loop")
def test_a_link_to_itself_gets_one_line(desk, line):
    symlink("loop", "loop")
    assert desk(line).refused("loop", "symbolic links")
    assert Path("loop").is_symlink()


@pytest.mark.parametrize("value", ["9" * 5000, *map(nested, (900, 100_000))], ids=len)
def test_a_backup_with_a_huge_number_or_a_deep_value_gets_one_line(desk, value):
    Path("x.json").write_text(SAMPLE.read_text().replace('"simulator"', value))
    assert desk("export x.json").refused("x.json", "edited")
