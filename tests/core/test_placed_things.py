"""What the kernel does for any system's kinds of placed thing, tried on kinds made up here."""

import attrs
import pytest

from farmtale_core import Game
from farmtale_core.building.furniture import Furniture
from farmtale_core.console.shorthand import parse_short_form
from farmtale_core.engine import ledger
from farmtale_core.forestry.trees import Tree
from farmtale_core.pack.numbers import Work
from farmtale_core.refit import refit
from farmtale_core.rules.ground import ItemsFell
from farmtale_core.rules.inventory import ItemsGained, ItemsLost
from farmtale_core.rules.system import System, Systems, Terms
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.keys import NameTaken, saved_as
from farmtale_core.state.goods import Goods, Stack
from farmtale_core.state.placed import Placed
from farmtale_core.storage.baselines import rule_values
from farmtale_core.systems.loading import LOADED
from tests.core.play import pack_with, play, reloaded, sandbox, see


@attrs.frozen
class Sapling(Placed):
    age: int = 0


@attrs.frozen
class Bush(Placed):
    wild = True
    bush: str = "plain"
    berries: int = 0


@attrs.frozen
class Basket(Furniture):
    apples: int = 0

    def suits(self, pack):
        return self.item == "table"

    def contents(self):
        return [Stack(Goods("apple", 1), self.apples)] if self.apples else []


def with_system(monkeypatch, system):
    """A sandbox whose pack needs the system."""
    monkeypatch.setitem(LOADED, system.name, system)
    return sandbox(f'needs = ["{system.name}"]')


@pytest.fixture
def garden(monkeypatch):
    return with_system(monkeypatch, GARDEN)


GARDEN = System("garden", placed=(Sapling, Bush, Basket), terms=Terms(actions={"prune": Work(9)}))


def test_a_thing_with_every_field_at_its_default_is_saved(garden):
    before = garden.digest()
    garden.world.here.put((12, 10), Sapling())
    assert garden.digest() != before
    assert reloaded(garden).world.here.thing_at(12, 10) == Sapling()


@pytest.mark.parametrize(("had", "has"), [(3, 0), (3, 2), (0, 2)])
def test_any_change_to_a_levels_own_thing_is_saved(garden, monkeypatch, had, has):
    own = Bush("red", had, fixed=True)
    monkeypatch.setitem(garden.world.here.layout.fixtures, (12, 10), own)
    garden.world.here.update((12, 10), picked := attrs.evolve(own, berries=has))
    assert reloaded(garden).world.here.thing_at(12, 10) == picked


def test_a_large_thing_over_a_cleared_tile_is_listed_once():
    here = sandbox("items.table.width = 2").world.here
    x, y = min(here.things(Tree))
    here.remove((x, y))
    here.put((x - 1, y), table := Furniture("table"))
    assert [tile for tile, it in here.things(Furniture).items() if it is table] == [(x - 1, y)]


def test_breaking_any_furniture_spills_what_it_holds(garden):
    play(garden, "give table; build 11 10 table")
    garden.world.here.update((11, 10), Basket("table", apples=5))
    before, events = ledger.holdings(garden.world), play(garden, "chop 11 10")
    assert see(garden, "ground") == {"apple": 5, "table": 1}
    assert not ledger.imbalance(garden.world, before, events, ledger.holdings(garden.world))
    play(garden, "pick_up")
    assert "apple" not in garden.state.story.collected


def test_a_kind_belongs_only_to_packs_that_need_its_system(garden):
    for game, kind in ((garden, Basket), (sandbox(), Furniture)):
        play(game, "give table; build 11 10 table")
        assert type(game.world.here.thing_at(11, 10)) is kind


def test_a_new_kind_of_work_with_a_default_cost_changes_no_old_pack(garden):
    assert garden.world.stats.work["prune"].busy_ticks == 9
    assert rule_values(garden.pack)["actions"] == rule_values(pack_with())["actions"]


def test_two_kinds_may_not_share_a_key():
    @attrs.frozen
    class Cheese(Placed):
        ripeness: int = attrs.field(default=0, metadata=saved_as("age"))

    with pytest.raises(NameTaken, match="'age' is taken by Sapling"):
        Systems(GARDEN, System("dairy", placed=(Cheese,)))


def test_a_key_of_the_summary_cannot_be_taken_over(monkeypatch):
    game = with_system(monkeypatch, System("thief", summarise=lambda _: {"money": -1}))
    with pytest.raises(NameTaken, match="'money'"):
        game.summary()


@pytest.mark.parametrize("carrier", [Furniture, ItemsGained, ItemsLost, ItemsFell])
def test_whatever_spells_goods_out_has_every_field_of_them(carrier):
    assert attrs.fields_dict(Goods).keys() <= attrs.fields_dict(carrier).keys()


ROAD = """
[levels.a]
grid = "..."
legend."." = { terrain = "grass" }
exits.on = { x = 2, y = 0, to = { level = "b", x = 0, y = 0 } }
[levels.b]
grid = ".t.."
legend = { "." = { terrain = "grass" }, t = { terrain = "grass", tree = "small" } }
exits.on = { x = 3, y = 0, to = { level = "sandbox", x = 10, y = 10 } }
"""


def test_a_way_that_one_game_has_cleared_is_open_after_loading_and_shut_to_another():
    game, walk = sandbox(ROAD), parse_short_form("walk_to 10 10 level=sandbox")
    play(game, "teleport b 0 0; chop 1 0; chop 1 0; chop 1 0; chop 1 0; teleport a 0 0")
    assert reloaded(game).check(walk) is None
    play(other := Game.new(game.pack, "sandbox", debug=True), "teleport a 0 0")
    assert reloaded(other).check(walk) == "bad_target"


def test_an_item_cannot_be_two_kinds_of_thing(garden):
    with pytest.raises(BadInput, match="table: cannot be both a chest and a basket"):
        pack_with('needs = ["garden"]\nitems.table.slots = 4')


def test_fitting_says_when_a_thing_is_no_longer_of_its_kind(garden, monkeypatch):
    play(garden, "give table; build 11 10 table")
    garden.world.here.update((11, 10), Basket("table", apples=5))
    with pytest.raises(BadInput, match="must have that in `needs`"):
        refit(pack_with(), garden.snapshot(), {})
    monkeypatch.setattr(Basket, "suits", lambda *_: False)
    assert [it.kind for it in refit(garden.pack, garden.snapshot(), {})[1]] == ["things_moved"]
    monkeypatch.setattr(Basket, "contents", lambda _: [])
    assert [it.kind for it in refit(garden.pack, garden.snapshot(), {})[1]] == ["work_lost"]
