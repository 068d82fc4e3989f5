"""Whatever the player has done or left undone, the lighthouse can still be finished."""

from itertools import islice

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.api.game import own_slots
from farmtale_core.api.packs import ItemKind
from farmtale_core.festivals import gathering_today, gatherings_of
from farmtale_sim.bots import errands
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.casual import Finisher
from farmtale_sim.bots.random_player import RandomPlayer

CHAPTERS = ["arrived", "lighthouse_open", *(f"floor_{n}_mended" for n in range(1, 5))]
YEAR = 112 * DAY


def finish(game, seed, on_command=lambda: None):
    """Within three years."""
    last_second = game.state.second + 3 * YEAR
    for command in Finisher(seed).play(game):
        game.apply(command)
        on_command()
        if "ending_seen" in game.state.story.flags:
            return
        if game.state.second > last_second:
            break
    pytest.fail(f"stuck with {game.summary()['flags']}")


@pytest.fixture(scope="module")
def at_chapter():
    game, found = Game.new(load_pack("island")), {}

    def note():
        for flag in game.state.story.flags.intersection(CHAPTERS) - found.keys():
            found[flag] = game.fork()

    found["prologue"] = game.fork()
    finish(game, 0, note)
    return found


@pytest.mark.parametrize(("seed", "chapter"), list(enumerate(["prologue", *CHAPTERS])))
def test_after_random_play(at_chapter, chapter, seed):
    game = at_chapter[chapter].fork()
    carry_out(game, islice(RandomPlayer(seed).play(game), 3000))
    finish(game, seed)


@pytest.mark.parametrize("chapter", [CHAPTERS[0], CHAPTERS[-1]])
def test_with_a_full_bag(at_chapter, chapter):
    game = at_chapter[chapter].fork()
    lumber = (name for name, it in game.pack.items.items() if it.kind is ItemKind.FURNITURE)
    while len(game.state.player.slots) < len(own_slots(game.world)):
        c.Give(next(lumber)).perform(game.world)
    finish(game, 1)


def test_the_bot_sleeps_on_the_island_and_not_in_its_old_room(at_chapter):
    game, beds = at_chapter["arrived"].fork(), []
    for command in Finisher(0).play(game):
        beds += [game.state.player.level] * isinstance(command, c.Sleep)
        game.apply(command)
        if len(beds) == 14:
            break
    assert set(beds) == {"cabin"}


def test_having_missed_every_festival(at_chapter):
    game, missed = at_chapter["arrived"].fork(), set()
    carry_out(game, errands.answer(game))
    assert carry_out(game, errands.enter(game, "cabin"))
    while missed < gatherings_of(game.pack).keys():
        carry_out(game, errands.answer(game))
        assert carry_out(game, errands.sleep(game))
        missed |= {gathering_today(game.world)} - {None}
    carry_out(game, errands.answer(game))
    assert carry_out(game, errands.sleep(game))
    assert not any(name.endswith("_opening") for name in game.state.story.dialogues_done)
    finish(game, 2)
