"""Going to a festival: a go at each contest, and a word and a helping for whoever is there."""

from collections.abc import Iterator

from farmtale_core import Command, Game
from farmtale_core.api.data import DAY
from farmtale_core.commands import Join
from farmtale_core.festivals import (
    can_share,
    contests_of,
    festival_on,
    festivals_of,
    gathering_today,
    gatherings_of,
)
from farmtale_core.friends import friends_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.contestant import Contestant, play_contest


def attend(game: Game, who: Contestant) -> Iterator[Command]:
    """Go to today's festival, if there is one and it is not over, and wait for it to open."""
    if not (name := gathering_today(game.world)) or name not in festivals_of(game.pack):
        return
    it, midnight = gatherings_of(game.pack)[name], game.state.second // DAY * DAY
    if game.state.second >= midnight + it.closes or it.level not in survey.open_levels(game):
        return
    yield from errands.enter(game, it.level)
    yield from errands.wait_until(game, midnight + it.opens)
    for contest, stall in sorted(contests_of(game.pack).items()):
        if festival_on(game.world) == stall.festival:
            yield from errands.go_near(game, stall.at, 1)
            yield from errands.send(game, Join(contest))
            yield from play_contest(game, who)
            yield from errands.answer(game)
    for guest in sorted(it.guests.keys() & friends_of(game.pack).keys()):
        if can_share(game.world, guest):
            yield from errands.talk(game, guest, [0])
