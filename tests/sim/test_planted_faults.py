"""The checker can fail: faults planted in a copy of the core are caught, and told apart."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import farmtale_core

pytestmark = pytest.mark.slow


@pytest.fixture
def plant(tmp_path):
    copy = tmp_path / "planted"
    shutil.copytree(Path(farmtale_core.__file__).parent, copy / "farmtale_core")

    def replay_with(module, old, new, log, *words):
        file = copy / "farmtale_core" / module
        source = file.read_text(encoding="utf-8")
        assert source.count(old) == 1, "the rule has moved: plant the fault where it is now"
        file.write_text(source.replace(old, new), encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "farmtale_sim", "replay", log, "--json", *words],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(copy), *sys.path])},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 1, done.stderr
        found = json.loads(done.stdout)["results"][0]
        return found["line"], found["cause"]

    return replay_with


def test_a_changed_rule_is_blamed_on_the_code(plant, carrot):
    assert plant("farming/tables.py", "self.yield_,", "self.yield_ + 1,", carrot) == (
        7,
        "code_changed",
    )


def test_a_changed_rule_is_not_excused_by_a_changed_pack(plant, carrot):
    change = ("--set", "items.apple.price=9", "--set", "dialogues.doze.steps=[]")
    found = plant("farming/tables.py", "self.yield_,", "self.yield_ + 1,", carrot, *change)
    assert found == (7, "pack_and_code_changed")


def test_a_change_that_no_event_announces_is_traced_to_its_command(plant, carrot):
    old = "soak(world, plot, world.here.name, x, y)"
    found = plant("farming/commands.py", old, f"world.player.wounds = 1; {old}", carrot)
    assert found == (5, "code_changed")


def test_iterating_over_a_set_is_told_from_a_changed_rule(plant, carrot):
    unordered = "self.yield_ + 1 + len(next(iter({'x' * n for n in range(1, 50)}))),"
    assert plant("farming/tables.py", "self.yield_,", unordered, carrot) == (7, "nondeterministic")
