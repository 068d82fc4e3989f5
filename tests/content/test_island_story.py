"""The lighthouse can be mended from the carrot to the ending, whenever and however it is done."""

from functools import cache

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.bundles import bundles_of
from farmtale_core.story.hints import present_hint
from tests.core.play import carried, only, play, refused, where_is

FLOORS = [
    ("shelves", "garden"),
    ("catch", "buoys"),
    ("bell", "cake"),
    ("supper", "pantry"),
    ("lens", "long_night"),
]


@cache
def island():
    """Without the lessons' goals, which would stand in front of the story's."""
    hints = load_pack("island").hints
    ranks = {f"hints.{it}.rank": 99 for it in hints if it.startswith(("learn", "meet", "hoe", "sow", "water"))}
    return load_pack("island", ranks)


def settle(game, script, option=-1):
    """Play, and sit through whatever follows."""
    events = []
    for line in script.split(";"):
        events += play(game, line)
        while scene := game.state.scene:
            choice = range(len(scene.options))[option] if scene.options else None
            events += game.apply(c.Skip() if choice is None else c.Choose(choice))
    return events


def flag(game, name):
    return name in game.state.story.flags


def beside(game, person):
    level, (x, y), _ = where_is(game, person)
    return settle(game, "teleport {} {} {}".format(level, *game.world.location(level).nearest_open(x, y + 1)))


def with_the_key():
    game = Game.new(island(), "farm", debug=True)
    settle(game, "give carrot 1")
    beside(game, "wuning")
    settle(game, "talk wuning")
    return game


def fill(game, name, option=-1):
    bundle, events = bundles_of(game.pack)[name], []
    settle(game, f"teleport {bundle.at.level} {bundle.at.x} {bundle.at.y + 1}")
    for want, count in list(bundle.wants.items())[: bundle.choose]:
        item = min(game.pack.items_matching[want])
        events += settle(game, f'give {item} {count}; contribute {name} "{want}"', option)
    return events


def mended_up_to(floor):
    game = with_the_key()
    for names in FLOORS[:floor]:
        for name in names:
            fill(game, name)
    return game


@pytest.mark.parametrize("how", ["talk wuning", "gift wuning carrot"])
def test_one_carrot_buys_the_key(how):
    game = Game.new(island(), "farm", debug=True)
    settle(game, "set_flag has_harvested")
    assert present_hint(game.world) == "carrot_for_wuning"
    beside(game, "wuning")
    settle(game, "talk wuning")
    assert not flag(game, "lighthouse_open")
    settle(game, f"give carrot 2; {how}")
    assert carried(game, "carrot") == 1
    assert game.check(c.WalkTo(6, 5, "lighthouse_1")) is None


def test_each_floor_takes_both_its_bundles_and_opens_the_next():
    game = with_the_key()
    for floor, (first, second) in enumerate(FLOORS[:4], 1):
        upstairs = c.WalkTo(6, 5, f"lighthouse_{floor + 1}")
        fill(game, first)
        assert present_hint(game.world) == f"floor_{floor}"
        assert game.check(upstairs) is not None
        assert only("ability_unlocked", fill(game, second))
        assert flag(game, f"floor_{floor}_mended")
        assert game.check(upstairs) is None


def test_the_lamp_waits_for_the_eleventh_of_winter():
    game = mended_up_to(4)
    fill(game, "lens")
    settle(game, "set_time 12 0 10 4; give oil 10")
    assert refused(game, "contribute long_night oil") == "not_asked_yet"
    assert present_hint(game.world) == "wait_for_frost"
    settle(game, "set_time 12 0 11 4")
    assert present_hint(game.world) == "light_the_lamp"
