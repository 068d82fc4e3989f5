"""What the kernel does for any system's commands and activities, tried on a nap made up here."""

import sys
from types import ModuleType

import attrs
import pytest

from farmtale_core import BadInput, Event
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.command import Command
from farmtale_core.rules.system import System
from farmtale_core.systems.loading import BY_NAME, LOADED
from farmtale_core.systems.records import check_record
from tests.core.play import line_showing, pack_with, play, refused, sandbox, see


def set_napping(world, napping):
    world.state.story.counters["t_count"] = int(napping)
    world.refresh_activity()


@attrs.frozen
class Napping(Activity):
    def is_on(self, state):
        return bool(state.story.counters.get("t_count"))


@attrs.define
class Yawned(Event):
    pass


@attrs.frozen
class Nap(Command):
    def perform(self, world):
        set_napping(world, True)


@attrs.frozen
class Snore(Command):
    activity = "nap"

    def perform(self, world):
        yield from (10, 20)


@attrs.frozen
class GetUp(Command):
    activity = "nap"

    def perform(self, world):
        set_napping(world, False)


@attrs.frozen
class Yawn(Command):
    way: str

    def perform(self, world):
        if self.way == "at_once":
            world.emit(Yawned(world.tick))
            return 30
        return self._spans(world)

    def _spans(self, world):
        if self.way == "last":
            yield 30
        world.emit(Yawned(world.tick))
        if self.way == "first":
            yield 30


NAP = System(
    "nap", commands=(Nap, Snore, GetUp, Yawn), events=(Yawned,), activities=(Napping("nap"),)
)
NEEDS = 'needs = ["nap"]\ncounters.t_count = ""\n'


def offer_napping(monkeypatch):
    monkeypatch.setitem(LOADED, "nap", NAP)
    for kind in NAP.commands:
        monkeypatch.setitem(BY_NAME, kind.cmd, kind)


@pytest.fixture(autouse=True)
def _offered(monkeypatch):
    offer_napping(monkeypatch)


def test_an_activitys_commands_are_listed_with_no_word_from_its_system():
    game = sandbox(NEEDS)
    assert [it for it in game.allowed() if type(it) in NAP.commands] == [Nap()]
    play(game, "nap")
    assert [it for it in game.allowed() if it.cmd != "advance_time"] == [Snore(), GetUp()]
    assert game.observe().activity == "nap"


@pytest.mark.parametrize("way", ["at_once", "first", "last"])
def test_the_story_hears_the_events_of_a_command_that_takes_time(way):
    game = sandbox(NEEDS + '[chains.c]\nwhen = [{ event = "yawned" }]\nsteps = [{ give_gold = 1 }]')
    play(game, f"yawn {way}")
    assert see(game, "money", "tick") == (101, 30)


def test_a_command_is_allowed_only_in_its_own_activity_and_may_take_time_there():
    game = sandbox(NEEDS)
    assert refused(game, "snore") == "wrong_activity"
    play(game, "nap; snore; advance_time 5")
    assert (refused(game, "hoe 11 10"), see(game, "tick")) == ("wrong_activity", 35)


def test_a_dialogue_waits_for_the_activity_and_opens_as_it_ends():
    game = sandbox(
        NEEDS
        + '[chains.c]\nwhen = [{ time = "07:01", until = "08:00" }]\nsteps = [{ play = "trader" }]'
    )
    play(game, "nap; advance_time minutes=5")
    assert not line_showing(game)
    play(game, "get_up")
    assert line_showing(game) == "trader-greeting"


def test_a_game_takes_no_command_of_a_system_that_its_pack_does_not_need():
    with pytest.raises(BadInput, match="unknown command 'nap'"):
        sandbox().apply(Nap())


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"commands": ()}, "Nap is missing from its `commands`"),
        ({"commands": Nap}, "must be a tuple"),
        ({"assets": "napp"}, "No module named 'napp'"),
    ],
)
def test_a_slip_in_a_record_is_named(monkeypatch, slip, cause):
    package, whole = ModuleType("napping"), System("napping", commands=(Nap,))
    monkeypatch.setitem(sys.modules, "napping", package)
    monkeypatch.setattr(Nap, "__module__", "napping")
    package.Nap = Nap
    check_record(whole, "napping")
    with pytest.raises((TypeError, ImportError), match=cause):
        check_record(attrs.evolve(whole, **slip), "napping")


def test_a_bundled_system_is_not_something_to_install():
    with pytest.raises(BadInput, match="every pack has 'farming'"):
        pack_with('needs = ["farming"]')
