"""Starting games and playing them in short form: `play(game, "hoe 11 10; water 11 10")`."""

import json
import tomllib
from functools import cache, reduce
from pathlib import Path

import attrs

from farmtale_core import Game, load_pack, people
from farmtale_core.console.shorthand import parse_short_form
from farmtale_core.containers.gestures import visible_slots
from farmtale_core.engine.summary import summarise
from farmtale_core.playback.timeline import refusal
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs import read_pack
from farmtale_core.story import dialogue

OVERLAY = Path(__file__).parent / "overlay"
HOLDING = (Path(__file__).parent / "holding.toml").read_text(encoding="utf-8")
FAIR = (Path(__file__).parent / "fair.toml").read_text(encoding="utf-8")
_WORLD = "levels scenarios props areas docks people shops dialogues tasks hints".split()  # noqa: SIM905
_SANDBOX = {"sandbox", "trader", "everything", "exhausted"}
_EXHAUSTION = ("worked_to_exhaustion", "ran_to_exhaustion")


@cache
def overlay():
    """The classic pack and all of the overlay."""
    return load_pack(OVERLAY)


@cache
def _bare_source():
    source = read_pack(OVERLAY)
    data = dict(source.data)
    for table in _WORLD:
        data[table] = {k: v for k, v in data[table].items() if k in _SANDBOX or k.startswith("t_")}
    data["chains"] = {name: data["chains"][name] for name in _EXHAUSTION}
    return attrs.evolve(source, data=data)


@cache
def pack_with(*tomls):
    """The classic numbers, the sandbox and the overlay's places, with `tomls` merged over them.

    The game's own world and the overlay's chains are left out: it loads quickly, and nothing
    happens in it that a test did not ask for.
    """
    source = _bare_source()
    data = reduce(merged, map(tomllib.loads, tomls), source.data)
    return attrs.evolve(source, data=data).build()


def sandbox(toml="", *, pack=None, debug=True):
    return Game.new(pack or pack_with(toml), "sandbox", debug=debug)


def yard(toml="", *, seed=0):
    return Game.new(pack_with(toml), "t_start", seed=seed, debug=True)


def holding(toml="", *, seed=0):
    """The yard, in a pack with one of everything that a farm is built up with."""
    return Game.new(pack_with(HOLDING, toml), "t_start", seed=seed, debug=True)


def play(game, script, times=1):
    """Apply commands that must all be allowed, and return their events."""
    events = []
    for line in script.split(";") * times:
        events += game.apply(parse_short_form(line))
        assert not refusal(events), f"{line.strip()}: {events[-1]}"
    return events


def refused(game, line):
    """Apply one command, and return why it was refused, or None."""
    command = parse_short_form(line)
    foreseen = game.check(command)
    found = refusal(game.apply(command))
    assert foreseen == (found and found.reason)
    return foreseen


def only(kind, events):
    return [event for event in events if event.kind == kind]


def see(game, *keys):
    """One value of the summary, or a tuple of several."""
    summary = summarise(game.world)
    return summary[keys[0]] if len(keys) == 1 else tuple(summary[key] for key in keys)


def plot(game, *keys):
    """The same for the level's only plot."""
    (found,) = see(game, "plots")
    return found[keys[0]] if len(keys) == 1 else tuple(found[key] for key in keys)


def carried(game, item):
    return see(game, "items").get(item, 0)


def slots(game):
    return {n: (stack.item, stack.count) for n, stack in visible_slots(game.world).items()}


def line_showing(game):
    step = dialogue.showing(game.world)
    return step and (getattr(step, "say", None) or step.ask)


def where_is(game, person):
    found = people.whereabouts(game.world, person)
    return found.level, found.tile, found.walking


def reloaded(game):
    return Game.restore(game.pack, json.loads(json.dumps(game.snapshot(), sort_keys=True)))
