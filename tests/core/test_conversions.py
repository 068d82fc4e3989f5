"""What the systems say that play gives is what play does give."""

from collections import Counter

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.farming.soil import is_ripe, moisture_and_growth
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import soil_of
from farmtale_core.forest.searching import stash
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forest.world import ForestWorld
from tests.core.play import only, play, sandbox, see


def listed(game, kind, **wanted):
    found = game.world.systems.conversions(game.pack)
    return [
        it for it in found if it.kind == kind and wanted.items() <= {"subject": it.subject}.items()
    ]


def cost_of(events):
    work = only("worked", events)
    return sum(it.energy_units for it in work), sum(it.busy_ticks for it in work)


@pytest.mark.parametrize("name", ["classic", "seasons"])
def test_growing_each_crop_takes_and_gives_what_is_listed(name):
    pack = load_pack(name)
    pack = (
        load_pack(name, {f"rain.percent.{it}": 0 for it in pack.rain.percent})
        if pack.rain
        else pack
    )
    for it in listed(Game.new(pack, "sandbox"), "grow"):
        game, (seed,) = Game.new(pack, "sandbox", debug=True), it.takes.goods
        month = pack.calendar.month_seasons.index(it.seasons[0]) + 1 if it.seasons else 1
        play(game, f"set_time 0 month={month} day=1; give {seed}; hoe 11 10")
        events, began = play(game, f"sow 11 10 {seed}"), game.state.second
        plot = plots_in(game.world.here.land)[11, 10]
        while not is_ripe(pack, plot):
            if moisture_and_growth(game.world, plot)[0] <= soil_of(pack).wet_above + 1:
                events += play(game, "water 11 10")
            play(game, "advance_time days=1" if it.minutes >= 1440 else "advance_time 10")
        assert (game.state.second - began) / 60 == pytest.approx(it.minutes, rel=0.05)
        events += play(game, "hoe 11 10")
        assert cost_of(events) == (it.takes.energy_units, it.takes.ticks)
        assert see(game, "ground") == it.gives.goods


def test_felling_each_tree_takes_and_gives_what_is_listed():
    for it in listed(sandbox(), "chop"):
        game, spot = sandbox(), it.spots[0]
        x, y = game.world.location(spot.level).nearest_open(spot.x, spot.y)
        events = play(game, f"give {it.tools[0][0]}; teleport {spot.level} {x} {y}")
        while not only("tree_removed", events):
            events += play(game, f"chop {spot.x} {spot.y}")
        assert cost_of(events) == (it.takes.energy_units, it.takes.ticks)
        assert see(game, "ground") == it.gives.goods


def test_every_purchase_and_sale_is_at_the_listed_price(game):
    play(game, "give_gold 100000")
    offers = listed(game, "buy", subject="everything")
    assert len(offers) > 100
    sales = {next(iter(it.takes.goods)): it for it in listed(game, "sell", subject="everything")}
    for it in offers:
        (item,) = it.gives.goods
        paid, got = (only(kind, play(game, f"{cmd} {item}"))[0] for cmd, kind in TRADES)
        assert (paid.gold, got.gold) == (it.takes.gold, sales[item].gives.gold)


TRADES = (("buy", "bought"), ("sell", "sold"))


def test_the_forest_holds_what_is_listed_on_average(classic):
    found, runs = Counter(), 150
    for seed in range(runs):
        game = Game.new(classic, "forest", seed, debug=True)
        play(game, "embark sync")
        forest = ForestWorld(game.world)
        for room in forest.graph.marks:
            found.update(stash(forest, room))
        for rover in forest.rovers[1:]:
            found.update(forest_tables(classic).forest_actors[rover.kind].kit)
    expected = listed(game, "expedition")[0].gives.goods
    assert {it: n / runs for it, n in found.items()} == pytest.approx(expected, rel=0.2, abs=0.15)
