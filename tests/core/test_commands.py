"""Commands as data: their JSON and short forms, and bad input."""

import json
from random import Random

import attrs
import pytest

from farmtale_core import BadInput, Game, parse_command
from farmtale_core import commands as c
from farmtale_core.console.shorthand import parse_short_form, short_form
from farmtale_core.systems.commands import command_data
from farmtale_core.systems.loading import systems_for
from tests.core.chance_play import aim
from tests.core.play import FAIR, holding, play, refused, sandbox

every_command = pytest.mark.parametrize(
    "kind", systems_for(()).commands.values(), ids=systems_for(()).commands
)


@pytest.fixture
def outdoors():
    """With a festival, so that there is a contest to name."""
    return holding(FAIR)


@every_command
def test_a_command_survives_its_json_and_short_forms(outdoors, kind):
    for seed in range(20):
        command = aim(kind, outdoors, Random(seed))
        assert parse_command(json.loads(json.dumps(command_data(command)))) == command
        assert parse_short_form(short_form(command)) == command


@every_command
def test_no_field_takes_a_value_of_another_type(outdoors, kind):
    command = aim(kind, outdoors, Random(0))
    with pytest.raises(BadInput, match="colour"):
        parse_command(command_data(command) | {"colour": 1})
    for field in attrs.fields(kind):
        value = getattr(command, field.name)
        wrong = [1.0, {}, [1.5], *([None] if field.default is not None else [])]
        wrong += [other for other in (1, "1", True) if value and type(other) is not type(value)]
        for other in wrong:
            with pytest.raises(BadInput, match=field.name):
                parse_command(command_data(command) | {field.name: other})
            with pytest.raises(BadInput, match=field.name):
                attrs.evolve(command, **{field.name: other})


@pytest.mark.parametrize(
    "data",
    [None, [], "hoe", {}, {"cmd": 1}, {"cmd": []}, {"cmd": "hoe", "x": 1}, {"cmd": "next", 1: 1}],
)
def test_what_is_not_a_whole_command_is_bad_input(data):
    with pytest.raises(BadInput):
        parse_command(data)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("buy wood 1", "buy wood 0"),
        ("give wood 1000000", "give wood 1000001"),
        ("advance_time 0", "advance_time -1"),
        ("advance_time days=36600", "advance_time days=36600 ticks=1"),
        ("advance_time days=1", "advance_time days=1 hours=-1"),
        ("move 1 -1 0", "move 1 -1 -1"),
        ("move 1 0 5", "move 2 0 5"),
        ("choose 0", "choose -1"),
        ("lift 0", "lift -1"),
        ("set_time 23 59", "set_time 24"),
        ("hoe 1 2", "hoe 1 2 3"),
        ("hoe 1 2", "hoe 1 2.0"),
        ("sleep", ""),
    ],
)
def test_each_limit_lies_between_these(good, bad):
    assert parse_short_form(good).cmd == good.split()[0]
    with pytest.raises(BadInput):
        parse_short_form(bad)


def test_the_short_form_fills_fields_in_order_by_name_or_as_a_switch():
    assert parse_short_form("move 1 0 30 run") == c.Move(dx=1, dy=0, ticks=30, run=True)
    assert parse_short_form("buy count=3 wood") == c.Buy(item="wood", count=3)


def test_a_misspelt_command_is_offered_its_nearest_spelling():
    with pytest.raises(BadInput, match="did you mean 'water'"):
        parse_command({"cmd": "watre", "x": 1, "y": 1})


@pytest.mark.parametrize(
    "line",
    ["eat zzz", "sow 1 1 zzz", "build 1 1 zzz", "buy zzz", "sell zzz", "drop zzz", "give zzz",
     "talk zzz", "walk_to 1 1 zzz", "teleport zzz 1 1", "set_flag zzz", "force_chain zzz"],
)  # fmt: skip
def test_an_unknown_id_is_bad_input_before_any_refusal_or_wait(line):
    game = sandbox(debug=False)
    play(game, "hoe 11 10")
    before = game.digest()
    for call in (game.check, game.apply):
        with pytest.raises(BadInput, match="zzz"):
            call(parse_short_form(line))
    assert game.digest() == before


@pytest.mark.parametrize("far", [-1, 40, -(10**25), 10**25])
@pytest.mark.parametrize("verb", ["hoe", "water", "chop", "examine", "open_chest"])
def test_coordinates_may_be_any_integer(game, verb, far):
    assert refused(game, f"{verb} {far} {far}") == "out_of_reach"
    assert refused(game, f"teleport sandbox {far} 0") == "bad_target"


@pytest.mark.parametrize(
    "arguments",
    [{"scenario": "zzz"}, {"scenario": []}, {"seed": 1.5}, {"seed": "1"}, {"debug": "false"}],
)
def test_a_game_does_not_start_from_bad_arguments(classic, arguments):
    with pytest.raises(BadInput):
        Game.new(classic, **{"scenario": "sandbox"} | arguments)
