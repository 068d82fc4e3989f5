"""Which conditions `pack check` says can never hold, and that it is never wrong to say so."""

import tomllib
from random import Random

import attrs
import pytest

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.pack.conditions import Carrying, Condition
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.scripts import Chain, Scenario, Task
from farmtale_core.pack.things import Item, ItemKind
from farmtale_core.people.tables import PeopleTables
from farmtale_core.schema import plain
from farmtale_core.schema.keys import Parts
from farmtale_core.trade.tables import TradeTables
from farmtale_sim.content.reachability import Reachability

STORY = """
[scenario]
start = { level = "sandbox", x = 10, y = 10 }
month = 3
day = 1
time = "07:00"
flags = ["kept", "lost"]
abilities = ["run"]
items = [{ item = "key" }]
tasks = { old = "finished" }

[chains.once]
when = [{ time = "12:00" }]
steps = [
    { set_flag = "lost", to = false }, { set_flag = "won" }, { give = "key", count = 2 },
    { set_counter = "few", add = 3 }, { set_counter = "mode", to = 5 }, { set_stage = 2 },
]

[chains.daily]
when = [{ event = "new_day" }]
repeat = "always"
steps = [{ set_counter = "days", add = 1 }]
"""


def toml(text):
    return tomllib.loads(f"it = [{text}]")["it"]


@pytest.fixture(scope="module")
def pack(classic):
    story = tomllib.loads(STORY)
    no_shops = attrs.evolve(classic.parts[TradeTables], shops={})
    return attrs.evolve(
        classic,
        levels={"sandbox": classic.levels["sandbox"]},
        parts=Parts(classic.parts | {PeopleTables: PeopleTables(), TradeTables: no_shops}),
        docks={}, areas={}, hints={}, dialogues={},
        scenarios={"start": plain.read(story["scenario"], Scenario)},
        chains=plain.read(story["chains"], dict[str, Chain]),
        tasks={"old": Task()},
        items=classic.items | {"key": Item(ItemKind.MATERIAL, 1)},
        flags=dict.fromkeys(["kept", "lost", "won"], ""),
        counters=dict.fromkeys(["few", "mode", "days"], ""),
    )  # fmt: skip


@pytest.fixture(scope="module")
def reach(pack):
    return Reachability(pack)


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ('{ not = { flag = "kept" } }', "flag 'kept' is set from the start, and stays so"),
        ('{ not = { flag = "lost" } }', None),
        ('{ not = { ability = "run" } }', "ability 'run' is unlocked from the start"),
        ('{ not = { entered_level = "sandbox" } }', "reached from the start"),
        ('{ not = { not = { stage = 9 } } }', "stage 9 is never reached"),
        ('{ flag = "won" }, { not = { any = [{ stage = 2 }, { flag = "won" }] } }', "not to hold"),
        ('{ any = [{ flag = "won" }, { stage = 9 }] }, { not = { flag = "won" } }', "not to hold"),
        ('{ any = [{ flag = "won" }, { stage = 2 }] }, { not = { flag = "won" } }', None),
        ("{ not = { stage = 0, through = 2 } }", "no stage meets"),
        ("{ gold = { at_least = 9 } }, { not = { gold = { at_least = 5 } } }", "no gold meets"),
        ('{ counter = "few", at_least = 4 }', "counter 'few' is only ever 0 to 3"),
        ('{ counter = "few", at_least = 3 }', None),
        ('{ counter = "mode", at_least = 1, at_most = 4 }', "counter 'mode' is only ever 0, 5"),
        ('{ counter = "days", at_most = -1 }', "counter 'days' is only ever 0 or more"),
        ('{ counter = "days", at_least = 9999 }', None),
        ('{ carrying = "key", count = 4 }', "carried of 'key' is only ever 0 to 3"),
        ('{ carrying = "key", count = 3 }', None),
        ('{ carrying = "key", count = 2 }, { not = { carrying = "key" } }', "not to hold"),
        ('{ task = "old", is = "finished" }', None),
        ('{ task = "old", is = "open" }', "task 'old' is past that from the start"),
        ('{ time = "23:00" }, { not = { time = "22:00", until = "02:00" } }', "do not overlap"),
        ("{ date = { month = 3 } }, { date = { season = 'fall' } }", "no such date"),
        ("{ any = [] }", "empty `any`"),
    ],
)  # fmt: skip
def test_not_and_amounts_are_reasoned_about(reach, when, why):
    found = reach.why_never(plain.read(toml(when), tuple[Condition, ...]))
    assert found is None if why is None else why in found


LEAVES = toml("""
    { flag = "kept" }, { flag = "lost" }, { flag = "won" }, { ability = "run" },
    { stage = 0 }, { stage = 2 }, { stage = 1, through = 2 }, { chain_done = "once" },
    { counter = "few", at_least = 3 }, { counter = "few", at_most = 3 },
    { counter = "mode", at_least = 5, at_most = 5 }, { counter = "days", at_least = 2 },
    { carrying = "key" }, { carrying = "key", count = 3 }, { collected = "key", count = 2 },
    { time = "22:00", until = "02:00" }, { time = "12:00" }, { time = "00:00", until = "12:00" },
    { date = { day = 2 } }, { date = { month = 3 } }, { date = { year = 1, season = "spring" } },
    { task = "old" }, { task = "old", is = "finished" }, { in_level = "sandbox" },
    { event = "new_day" }, { gold = { at_most = 0 } }, { energy = { at_least = 40 } },
""")


def condition(dice, depth=0):
    match dice.randrange(4) if depth < 3 else None:
        case 0:
            return {"not": condition(dice, depth + 1)}
        case 1:
            return {"any": [condition(dice, depth + 1) for _ in range(2)]}
    return dice.choice(LEAVES)


@pytest.mark.parametrize("seed", [1])
def test_no_chain_that_fires_in_play_is_said_never_to(pack, seed):
    dice = Random(seed)
    made = {f"c{n}": {"when": [condition(dice) for _ in range(3)], "steps": []} for n in range(500)}
    pack = attrs.evolve(pack, chains=pack.chains | plain.read(made, dict[str, Chain]))
    reach, game = Reachability(pack), Game.new(pack, "start")
    for command in (c.AdvanceTime(days=3), c.Drop("key", 3), c.AdvanceTime(days=99)):
        game.apply(command)
    doomed = {name for name, chain in pack.chains.items() if reach.why_never(chain.when)}
    fired = game.state.story.chains.keys()
    assert min(len(doomed), len(fired)) > 40, "or this proves little"
    assert not doomed & fired


@pytest.mark.parametrize(
    ("tag", "count", "why"),
    [("#metal", 3, None), ("#metal", 4, "is only ever 0 to 3"), ("#rare", 1, "is never obtained")],
)
def test_a_tag_stands_for_all_its_items(pack, tag, count, why):
    key = Item(ItemKind.MATERIAL, 1, tags=("metal",))
    ore = Item(ItemKind.MATERIAL, 1, tags=("metal", "rare"))
    reach = Reachability(attrs.evolve(pack, items=pack.items | {"key": key, "ore": ore}))
    said = reach.why_never((Carrying(tag, count),))
    assert said is None if why is None else why in said


def test_more_energy_is_possible_only_with_a_perk(pack):
    much = plain.read(toml("{ energy = { at_least = 50 } }"), tuple[Condition, ...])
    assert Reachability(pack).why_never(much)
    sturdy = attrs.evolve(pack, perks={"run": (Modifier("energy_max", plus=10),)})
    assert not Reachability(sturdy).why_never(much)
