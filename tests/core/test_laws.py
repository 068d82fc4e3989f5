"""The laws of the core, under random play."""

import ast
import json
import os
import subprocess
import sys
from collections import Counter, deque
from enum import Enum
from itertools import pairwise
from pathlib import Path
from random import Random
from types import MappingProxyType

import attrs
import pytest
from hypothesis import given

import farmtale_core
from farmtale_core import Game, Pack, load_pack
from farmtale_core import commands as c
from farmtale_core.farming.tables import crops_of
from farmtale_core.friends.friendship import Friendship, Friendships
from farmtale_core.friends.tables import friends_of
from farmtale_core.pack.conditions import AnyOf, Condition, Happened, Lately, Not, leaves
from farmtale_core.pack.layout import Layout
from farmtale_core.playback.timeline import refusal
from farmtale_core.rules.exits import Exits
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Systems
from farmtale_core.schema import plain
from farmtale_core.schema.kinds import DAY
from farmtale_core.state.story import ChainRecord
from farmtale_core.story.conditions import all_hold, read
from farmtale_core.story.validation import all_conditions
from farmtale_core.story.watch import Watch
from farmtale_core.systems.loading import systems_for
from tests.core import oracle
from tests.core.chance_play import HOLDING_ONLY, WORLDS, aim, begin, commands_for, dice, law, pick
from tests.core.play import reloaded

BUNDLED = systems_for(()).commands
everywhere = pytest.mark.parametrize("world", WORLDS)


def test_random_play_is_mostly_allowed_and_tries_every_command():
    allowed, rng = Counter(), Random(1)
    for world in [*WORLDS * 5, *["holding", "workshop", "strand"] * 20]:
        if allowed.total() > 1500 and set(+allowed) == set(BUNDLED):
            break
        game = begin(world)
        for _ in range(100):
            command = pick(game, rng)
            allowed[command.cmd] += not refusal(game.apply(command))
    assert set(+allowed) == set(BUNDLED)
    assert allowed.total() > 1500


@everywhere
@law(10)
@given(numbers=dice)
def test_splitting_time_or_a_move_changes_nothing(world, numbers):
    game = begin(world)
    for number, command in zip(numbers, commands_for(game, numbers), strict=True):
        game.apply(command)
        if game.state.scene:
            continue
        rng = Random(number + 1)
        whole = aim(rng.choice([c.Move, c.Move, c.AdvanceTime]), game, rng)
        if game.world.activity:
            whole = c.AdvanceTime(rng.randint(0, rng.choice([59, 900, 12_000])))
        elif isinstance(whole, c.AdvanceTime):
            whole = c.AdvanceTime(whole.total_ticks)
        cuts = sorted(rng.randint(0, whole.ticks) for _ in range(rng.randint(1, 5)))
        if whole.ticks < 60:
            cuts = list(range(whole.ticks))
        at_once, in_parts, events = game.fork(), game.fork(), []
        for start, end in zip([0, *cuts], [*cuts, whole.ticks], strict=True):
            if not in_parts.state.scene:
                events += in_parts.apply(attrs.evolve(whole, ticks=end - start))
        assert events == at_once.apply(whole), (whole, cuts)
        assert in_parts.snapshot() == at_once.snapshot(), (whole, cuts)


@everywhere
@law(8)
@given(numbers=dice)
def test_saving_and_loading_after_every_command_is_invisible(world, numbers):
    game = begin(world)
    loaded = reloaded(game)
    for command in commands_for(game, numbers):
        assert loaded.apply(command) == game.apply(command)
        loaded = reloaded(loaded)
        assert loaded.snapshot() == game.snapshot()
    assert loaded.digest() == game.digest()


class Sleepless(Watch):
    """Looks at every chain and task after every event."""

    def hear(self, world, event):
        self.woken = (1 << len(self.watchers)) - 1


@pytest.mark.parametrize("world", ["sandbox", "overlay"])
@law(8)
@given(numbers=dice)
def test_the_index_of_chains_agrees_with_reading_them_all_afresh(world, numbers):
    game = begin(world)
    watch = Sleepless(game.story.watch.watchers, frozenset(game.world.systems.events.values()))
    afresh = Game(game.world.fork(), watch)
    for command in commands_for(game, numbers):
        assert game.apply(command) == afresh.apply(command)
        for name, chain in game.pack.chains.items():
            record, holds = game.state.story.chains.get(name), all_hold(chain.when, game.world)
            if chain.repeat == "never":
                assert record or not holds, name
            elif not any(isinstance(leaf, Happened) for leaf in leaves(chain.when)):
                assert holds == bool(record and record.holding), name
    assert game.digest() == afresh.digest()


@pytest.mark.slow
def test_a_conditions_quick_test_agrees_with_reading_it():
    game = Game.new(load_pack("island"), "farm", debug=True)
    world, tests, seen = game.world, game.world.systems.quick_tests, set()
    conditions = [it for _, it in all_conditions(game.pack) if type(it) in tests]
    conditions += [*map(Not, conditions[:50]), *map(AnyOf, pairwise(conditions[:50]))]
    story, friends = world.state.story, sorted(friends_of(game.pack))
    for day in range(40):
        friend = friends[day % len(friends)]
        world.player.parts[Friendships].friendships[friend] = Friendship(points=day * 30)
        world.state.calendar_lead += 3 * DAY + 5 * 3600
        world.state.weather = "rain" if day % 3 else None
        story.counters["mornings"] = day
        if day == 20:
            story.dialogues_done |= set(game.pack.dialogues)
            story.chains |= dict.fromkeys(game.pack.chains, ChainRecord(completed=1))
            story.lately |= {it.key: world.state.today for it in conditions if type(it) is Lately}
        for it in conditions:
            holds = read(it, world).holds
            assert tests[type(it)](it, world) == holds
            if holds and (sieve := world.systems.sieves.get(type(it))):
                assert getattr(it, sieve.field) in sieve.ids_now(world)
            seen.add((type(it), holds))
    assert seen == {(kind, holds) for kind in tests for holds in (True, False)}


def parts_of(value, seen):
    """Every object that can be reached from a value, but for the pack's."""
    if (
        id(value) in seen
        or isinstance(value, Pack | Layout | Systems | Stats | Exits | Condition | Enum)
        or callable(value)
    ):
        return seen
    seen[id(value)] = value
    if isinstance(value, dict):
        inner = [*value, *value.values()]
    elif isinstance(value, list | tuple | set | deque):
        inner = value
    else:
        names = [n for kind in type(value).__mro__ for n in getattr(kind, "__slots__", ())]
        inner = [getattr(value, name) for name in names if name != "__weakref__"]
    for part in inner:
        parts_of(part, seen)
    return seen


def is_mutable(value):
    if attrs.has(type(value)):
        return type(value).__setattr__ is not attrs.frozen(type("Frozen", (), {})).__setattr__
    return not isinstance(value, int | str | bytes | tuple | frozenset | MappingProxyType | None)


@everywhere
@law(5)
@given(numbers=dice)
def test_a_fork_is_equal_and_shares_nothing_mutable(world, numbers):
    game = begin(world)
    for index, command in enumerate(commands_for(game, numbers)):
        twin, before = game.fork(), game.snapshot()
        if index % 20 == 19:
            ours, theirs = parts_of(game, {}), parts_of(twin, {})
            shared = {type(ours[key]): ours[key] for key in ours.keys() & theirs.keys()}
            assert not [value for value in shared.values() if is_mutable(value)]
        events = twin.apply(command)
        assert game.snapshot() == before
        assert game.apply(command) == events
        assert game.snapshot() == twin.snapshot()


def holdings(game):
    found = Counter({"gold": game.state.player.money})
    for stack in game.state.player.slots.values():
        found["carried", stack.item] += stack.count
    for land in game.state.levels.values():
        for pile in (pile for piles in land.ground.values() for pile in piles):
            found["ground", pile.item] += pile.count
        for stack in (stack for it in land.placed.values() for stack in it.contents()):
            found["chests", stack.item] += stack.count
    return found


LEDGER = {
    "items_gained": ("carried", 1),
    "items_lost": ("carried", -1),
    "items_fell": ("ground", 1),
    "items_lifted": ("ground", -1),
    "chest_changed": ("chests", 1),
    "contents_changed": ("chests", 1),
}
ONLY_MOVE_THINGS = (c.PickUp, c.Drop, c.Lift, c.Place, c.Spread, c.Gather, c.QuickMove, c.Close)
ONLY_MOVE_THINGS += c.Sort, c.StoreMatching


@everywhere
@law(12)
@given(numbers=dice)
def test_items_and_gold_balance_against_the_events(world, numbers):
    game = begin(world)
    books = holdings(game)
    for command in commands_for(game, numbers):
        events, made = game.apply(command), Counter()
        for event in events:
            if event.kind == "money_changed":
                books["gold"] += event.amount
            elif event.kind in LEDGER:
                account, sign = LEDGER[event.kind]
                books[account, event.item] += sign * event.count
                made[event.item] += sign * event.count
        assert books == holdings(game)
        if isinstance(command, ONLY_MOVE_THINGS) and all(e.kind != "chain_started" for e in events):
            assert not any(made.values())
        for stack in game.state.player.slots.values():
            assert 1 <= stack.count <= (1 if game.pack.items[stack.item].use else 64)


@everywhere
@law(8)
@given(numbers=dice)
def test_check_foretells_apply_and_a_refusal_changes_nothing_but_the_wait(world, numbers):
    game = begin(world)
    kinds = [it for it in BUNDLED.values() if it not in HOLDING_ONLY or world == "holding"]
    for number, likely in zip(numbers, commands_for(game, numbers), strict=True):
        rng = Random(number + 1)
        for command in (aim(rng.choice(kinds), game, rng), likely):
            before, idle = game.snapshot(), game.fork()
            reason = game.check(command)
            assert game.snapshot() == before
            events = game.apply(command)
            assert [e.reason for e in events if e.kind == "refused"] == [reason] * bool(reason)
            if reason:
                busy = max(0, idle.state.player.busy_until_tick - idle.state.tick)
                waits = command.waits and not (idle.state.scene or idle.world.activity)
                assert events[:-1] == (idle.apply(c.AdvanceTime(busy)) if waits else [])
                assert game.snapshot() == idle.snapshot()


@everywhere
@law(8)
@given(numbers=dice)
def test_play_keeps_whole_numbers_within_their_bounds(world, numbers):
    game, tick = begin(world), 0
    for command in commands_for(game, numbers):
        events = game.apply(command)
        assert float not in map(type, parts_of([game.state, events], {}).values())
        ticks = [tick, *(event.tick for event in events), tick := game.state.tick]
        assert ticks == sorted(ticks)
        summary, player, here = game.summary(), game.state.player, game.world.here
        assert 0 <= summary["energy"] <= summary["energy_ceiling"] <= 40
        assert oracle.fits(lambda x, y, here=here: not here.is_open(x, y), player.x, player.y)
        if isinstance(command, c.WalkTo) and not events:
            assert (player.x, player.y) == (command.x * 3840 + 1920, command.y * 3840 + 1920)


def transcript():
    """Long play in every world, as text."""
    lines, rng = [], Random(3)
    for world in WORLDS:
        game = begin(world)
        for _ in range(250):
            lines += [[event.kind, plain.write(event)] for event in game.apply(pick(game, rng))]
        lines.append(game.digest())
    return json.dumps(lines)


def test_fresh_processes_with_other_hash_seeds_agree():
    # An installed package may be called `tests` too, so say which is meant.
    script = (
        "import tests; tests.__path__ = ['tests'];"
        "from tests.core.test_laws import transcript; print(transcript())"
    )
    here = transcript()
    for seed in ("1", "2"):
        there = subprocess.run(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            text=True,
            check=True,
        )
        assert json.loads(there.stdout) == json.loads(here)


@pytest.mark.parametrize("name", ["classic", "island"])
def test_the_core_names_no_item_level_or_person(name):
    pack = farmtale_core.load_pack(name)
    names = {*pack.items, *crops_of(pack), *pack.levels, *pack.speakers}
    # Words that are also the core's own: commands, livelihoods, and its formats' keys and values.
    names -= {*BUNDLED, "chest", "table", "clock", "shore"}
    found = [
        (file.name, node.value)
        for file in Path(farmtale_core.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    ]
    assert not found
