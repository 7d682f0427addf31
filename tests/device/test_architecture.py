"""Which part of the firmware may use which."""

import ast
import re
from functools import cache

import pytest

from cupkeeper_host.image.entries import game_titles
from cupkeeper_host.resources import BOOT_FOLDER

SOURCES = {path.relative_to(BOOT_FOLDER).as_posix(): path for path in BOOT_FOLDER.rglob("*.py")}


@cache
def imports(path):
    """What a file imports when it runs, which leaves out what only the type checker reads."""
    found = set()
    waiting = [ast.parse(path.read_text("utf-8"))]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            found |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            waiting += ast.iter_child_nodes(node)
    return found


def users_of(*modules):
    return {
        name
        for name, path in SOURCES.items()
        for module in imports(path)
        if any(module == m or module.startswith(m + ".") for m in modules)
    }


def test_the_rules_import_nothing_but_each_other():
    used = {m for name, path in SOURCES.items() if "/rules/" in name for m in imports(path)}
    assert used and all(module.startswith("cupkeeper.rules.") for module in used)


def test_only_drivers_touch_the_hardware():
    users = users_of("machine", "rp2", "vfs", "neopixel")
    assert {name for name in users if "/drivers/" not in name} == {"main.py"}  # to restart


def test_only_start_and_the_drivers_can_sleep_or_reach_a_driver():
    users = users_of("cupkeeper.drivers", "time", "select", "board_config")
    assert {name for name in users if "/drivers/" not in name} == {
        "boot.py",
        "main.py",
        "cupkeeper/start.py",
    }


def test_modules_are_loaded_by_name_in_one_place():
    users = {name for name, path in SOURCES.items() if "__import__" in path.read_text("utf-8")}
    assert users == {"cupkeeper/loading.py", "boot.py"}  # which registers the runtime's own


NAMES_A_GAME = re.compile(r"(games|rules)\.(?!dumps)[a-z]")


def kinds_named(source):
    """Returns the text that a game's kind is compared with, or that names a game's module."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            sides = [ast.unparse(side) for side in (node.left, *node.comparators)]
            if any(side.lower().endswith("kind") for side in sides):
                found += [side for side in sides if "'" in side]
        elif isinstance(node, ast.Constant) and NAMES_A_GAME.match(str(node.value)):
            found.append(repr(node.value))
    return found


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("if entry.kind == 'first': pass", ["'first'"]),
        ("is_tool = game.KIND in ('first', 'second')", ["('first', 'second')"]),
        ("load('games.first.help')", ["'games.first.help'"]),
        ("first = load('games.%s.help' % entry.kind)  # The first page.", []),
    ],
)
def test_a_game_is_named_only_by_code_that_singles_it_out(source, found):
    assert kinds_named(source) == found


def test_the_loop_the_shell_the_kit_and_the_ui_single_out_no_game():
    folders = ("cupkeeper/shell/", "cupkeeper/kit/", "cupkeeper/ui/")
    shared = {name for name in SOURCES if name.startswith(folders) or name.count("/") < 2}
    of_games = [f"cupkeeper.rules.{kind}" for kind in game_titles()]
    assert shared and not shared & users_of("cupkeeper.games", *of_games)
    assert [name for name in shared if kinds_named(SOURCES[name].read_text("utf-8"))] == []


def test_no_game_imports_another():
    for kind in game_titles():
        users = users_of(f"cupkeeper.games.{kind}", f"cupkeeper.rules.{kind}")
        assert [name for name in users if not name.startswith(f"cupkeeper/games/{kind}/")] == []


@pytest.mark.parametrize(
    "module", ["cupkeeper_host", "typing", "dataclasses", "enum", "__future__", "_thread", "random"]
)
def test_the_firmware_does_without(module):
    assert SOURCES and users_of(module) == set()


def test_no_attribute_is_deleted_since_micropython_would_not_free_its_value():
    deleted = [
        (name, node.lineno)
        for name, path in SOURCES.items()
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Del)
    ]
    assert SOURCES and deleted == []
