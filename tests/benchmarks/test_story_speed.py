"""What the island's people and story add to the cost of farm work."""

import time
from pathlib import Path

import attrs
import pytest

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.storage.packs import read_pack
from farmtale_sim.bots import errands
from farmtale_sim.bots.simple.farmer import Diligent

DAYS, MOVES_A_DAY, ROUNDS = 28, 150, 11


def without_the_story(source, rounds=False):
    """Its dialogues are left empty, since levels name them. With no `rounds`, nobody walks."""
    data = dict(source.data, letters={}, orders={})
    data["fishes"] = {name: it for name, it in data["fishes"].items() if "when" not in it}
    for origin in source.origins:
        if "island/story/" in Path(origin.source).as_posix():
            for table in ("chains", "hints"):
                own = origin.data.get(table, {})
                data[table] = {name: it for name, it in data[table].items() if name not in own}
            for name in origin.data.get("tasks", {}):  # they may wait on those chains
                data["tasks"] = data["tasks"] | {name: data["tasks"][name] | {"when": []}}
            emptied = {name: {"steps": []} for name in origin.data.get("dialogues", {})}
            data["dialogues"] = data["dialogues"] | emptied
            for name in () if rounds else origin.data.get("people", {}):
                it = data["people"][name]
                still = it | {"schedule": it["schedule"][:1], "rounds": []}
                data["people"] = data["people"] | {name: still}
    return attrs.evolve(source, data=data).build()


class Worker(Diligent):
    """Its commands are a bot's: whole walks and work."""

    def spend_spare_time(self, game, until_tick):
        yield from errands.enter(game, "cabin")


class Pacer(Worker):
    """Most of its commands are a player's: short moves, which cost least and so hide least."""

    def spend_spare_time(self, game, until_tick):
        yield from errands.enter(game, "farm")
        for n in range(MOVES_A_DAY):
            yield from errands.send(game, c.Move((-1) ** n, 0, 30))
        yield from super().spend_spare_time(game, until_tick)


def timer(pack, bot):
    """Replays the bot's play. Dialogue adds to the time, and not to the count of commands."""
    game, commands = Game.new(pack, "farm"), []
    for command in bot().play(game):
        game.apply(command)
        commands.append(command)
        if game.state.second > DAYS * DAY:
            break
    count = sum(not isinstance(it, c.Skip | c.Choose) for it in commands)

    def seconds():
        again = Game.new(pack, "farm")
        start = time.process_time()
        for command in commands:
            again.apply(command)
        spent = time.process_time() - start
        assert again.summary()["digest"] == game.summary()["digest"]
        return spent / count

    return seconds, count


@pytest.mark.parametrize("bot", [Worker, Pacer])
@pytest.mark.parametrize("added", ["the story", "the story and people's rounds"])
def test_a_command_with_the_whole_story_against_none(target, bot, added):
    source = read_pack("island")
    whole, bare = source.build(), without_the_story(source, rounds=added == "the story")
    assert len(whole.chains) > 3 * len(bare.chains)
    (with_story, count), (without, bare_count) = timer(whole, bot), timer(bare, bot)
    assert count == pytest.approx(bare_count, rel=0.1)
    rounds = [(with_story(), without()) for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    detail = f"{ours * 1e6:.1f} µs against {theirs * 1e6:.1f} µs, over {count:,} commands"
    name = f"a {bot.__name__.lower()}'s command with {added}, against none"
    target(name, ours / theirs, at_most=1.2, detail=detail)
