"""A pack of data alone gives the figures that are published for Stardew Valley."""

from functools import cache
from math import sqrt
from pathlib import Path

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from tests.core.play import only, play, refused

VALLEY = Path(__file__).parent / "valley"
PLOTS = [(x, y) for x in (10, 11) for y in (10, 11)]
HARVESTS = 6000


@cache
def valley():
    return load_pack(VALLEY, {"crops.potato.stages": [1]})


@cache
def harvests(level):
    """The count and quality of each. Its potatoes ripen in a day, which changes no chance."""
    game, found = Game.new(valley(), "farm", seed=level, debug=True), []
    play(game, f"give potato_seed {HARVESTS}" + (f"; turn_pages farming {level}" if level else ""))
    play(game, "; ".join(f"hoe {x} {y}" for x, y in PLOTS))
    planting = [it for tile in PLOTS for it in (c.Sow(*tile, "potato_seed"), c.Water(*tile))]
    day = [*planting, c.Sleep(), *(c.Hoe(*tile) for tile in PLOTS)]
    for command in day * (HARVESTS // len(PLOTS)):
        found += [(it.count, it.quality) for it in only("items_fell", game.apply(command))]
    assert len(found) == HARVESTS
    return found


@pytest.mark.parametrize(
    ("level", "gold", "silver"), [(0, 1, 1.98), (5, 11, 19.58), (8, 17, 28.22)]
)
def test_the_chances_of_gold_and_silver_by_farming_level(level, gold, silver):
    for quality, published in ((2, gold / 100), (1, silver / 100)):
        share = sum(it == quality for _, it in harvests(level)) / HARVESTS
        assert share == pytest.approx(
            published, abs=3 * sqrt(published * (1 - published) / HARVESTS)
        )


def test_a_harvest_gives_a_potato_and_a_quarter():
    counts = [count for level in (0, 5, 8) for count, _ in harvests(level)]
    deviation = sqrt(0.2) / 0.8  # of a geometric distribution
    assert sum(counts) / len(counts) == pytest.approx(1.25, abs=3 * deviation / sqrt(len(counts)))


def sold(game, item):
    return only("sold", play(game, f"sell {item}"))[0].gold


@pytest.mark.parametrize(("quality", "multiple"), [(0, 1), (1, 1.25), (2, 1.5)])
def test_the_price_of_each_quality(quality, multiple):
    game = Game.new(valley(), "farm", debug=True)
    play(game, f"give potato 1 {quality}")
    assert sold(game, "potato") == 80 * multiple


@pytest.mark.parametrize("quality", [0, 2])
@pytest.mark.parametrize(
    ("machine", "item", "minutes", "product", "gold"),
    [
        ("jar", "potato", 4000, "pickles", 2 * 80 + 50),
        ("jar", "melon", 4000, "jelly", 2 * 250 + 50),
        ("keg", "melon", 10_000, "wine", 3 * 250),
        ("keg", "potato", 6000, "juice", 2.25 * 80),
    ],
)
def test_what_a_machine_makes_whatever_the_quality(machine, item, minutes, product, gold, quality):
    game = Game.new(valley(), "farm", debug=True)
    play(game, f"give {machine}; give {item} 1 {quality}; build 11 10 {machine}; fill 11 10 {item}")
    play(game, f"advance_time {minutes * 60 - 1}")
    assert refused(game, "empty 11 10") == "not_ready"
    play(game, "advance_time 1; empty 11 10")
    assert sold(game, product) == gold
