"""A system is one folder and one record, and no name is claimed twice."""

import gc
import re
import tomllib
from pathlib import Path

import attrs
import pytest

import farmtale_core
from farmtale_core import BadInput, Command, Event, commands
from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.staging import DIALOGUE_ONLY
from farmtale_core.pack.steps import Play, Step, Wait
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.stats import ENERGY_MAX
from farmtale_core.rules.system import System, Systems, Terms
from farmtale_core.rules.work import Worked
from farmtale_core.schema.keys import NameTaken, Part, parts_of
from farmtale_core.state.placed import Placed
from farmtale_core.state.state import State
from farmtale_core.systems.bundled import BUNDLED_SYSTEMS
from farmtale_core.systems.loading import systems_for
from tests.core.play import pack_with

SYSTEMS = systems_for(())
ROOT = Path(farmtale_core.__file__).parents[2]
KERNEL_FOLDERS = (
    "schema",
    "state",
    "pack",
    "rules",
    "story",
    "engine",
    "refit",
    "playback",
    "console",
    "storage",
)


def leaves_of(family):
    """The core's own classes of a family, but for those that only others derive from."""
    gc.collect()  # attrs makes each class twice
    todo, found = [family], set()
    while todo:
        kind = todo.pop()
        derived = [it for it in kind.__subclasses__() if it.__module__.startswith("farmtale_core.")]
        todo += derived
        if not derived and not kind.__name__.startswith("_"):
            found.add(kind)
    return found


@pytest.mark.parametrize(
    ("family", "declared"),
    [
        (Command, SYSTEMS.commands.values()),
        (Event, SYSTEMS.events.values()),
        (Condition, SYSTEMS.conditions),
        (Step, [*SYSTEMS.steps, *DIALOGUE_ONLY, Play, Wait]),
        (Part, SYSTEMS.parts),
        (Placed, SYSTEMS.placed),
    ],
)
def test_all_that_the_core_defines_is_declared_by_a_system(family, declared):
    assert leaves_of(family) <= set(declared)


@pytest.mark.parametrize("system", BUNDLED_SYSTEMS, ids=lambda it: it.name)
def test_all_that_a_system_declares_lives_in_its_folder(system):
    kinds = (*system.parts, *system.placed, *system.commands, *system.events, *system.steps)
    assert {kind.__module__.split(".")[1] for kind in kinds} == {system.name}


def test_every_bundled_command_can_be_made_from_python():
    assert {getattr(commands, name) for name in commands.__all__} == set(SYSTEMS.commands.values())


def test_the_kernel_has_no_word_for_what_a_system_holds():
    words = re.compile(r"forest|expedition|\b(crops?|trees?|shops?|person|soil)\b", re.IGNORECASE)
    files = [
        it for name in KERNEL_FOLDERS for it in (ROOT / "core/farmtale_core" / name).rglob("*.py")
    ]
    assert len(files) > 60
    assert not [
        (it.name, found[0]) for it in files if (found := words.search(it.read_text("utf-8")))
    ]


def test_the_forest_is_named_in_at_most_ten_source_files_outside_its_own():
    folders = ("core", "presentation", "client_pyglet", "sim_cli")
    files = [file.relative_to(ROOT) for it in folders for file in (ROOT / it).rglob("*.py")]
    named = re.compile(r"forest(?!ry)|expedition", re.IGNORECASE)
    outside = [it for it in files if "forest" not in it.parts]
    assert len([it for it in outside if named.search((ROOT / it).read_text("utf-8"))]) <= 10


@pytest.mark.parametrize(
    "clash",
    [
        System("farming"),
        System("other", commands=(commands.Hoe,)),
        System("other", events=(Worked,)),
        System("other", activities=(Activity("expedition"),)),
        System("other", terms=Terms(causes=("harvest",))),
        System("other", terms=Terms(stats=(ENERGY_MAX,))),
    ],
)
def test_a_name_that_another_system_has_is_refused(clash):
    with pytest.raises(NameTaken, match="is taken by"):
        Systems(*SYSTEMS.all, clash)


def test_a_key_that_is_taken_in_files_is_refused():
    before = parts_of(State)
    with pytest.raises(NameTaken, match="'people'"):

        @attrs.define
        class Crowd(Part):
            holder = State
            people: int = 0

    with pytest.raises(NameTaken, match="'flag'"):

        @attrs.frozen
        class Waving(Condition):
            flag: str

    assert parts_of(State) == before


def test_a_system_that_is_not_installed_is_one_message():
    with pytest.raises(BadInput, match="no installed package offers the system 'kites'") as error:
        pack_with('needs = ["kites"]\n[kites]\nred = {}')
    assert len(error.value.problems) == 1


def test_every_import_contract_that_lists_systems_lists_them_all():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    lists = [it for contract in contracts["contracts"] for it in contract.values()]
    naming = [str(it) for it in lists if "farmtale_core.forestry" in str(it)]
    assert len(naming) >= 4
    for text in naming:
        assert not [it.name for it in BUNDLED_SYSTEMS if f"farmtale_core.{it.name}" not in text]
