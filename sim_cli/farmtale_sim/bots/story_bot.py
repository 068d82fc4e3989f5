"""A bot that finishes any pack's story from any state, by trying things out on forks."""

from collections.abc import Callable, Iterator
from functools import partial
from pkgutil import resolve_name
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import TaskState
from farmtale_core.api.packs import SetStage, Spot, all_steps
from farmtale_core.people import people_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Bot, Errand, carry_out
from farmtale_sim.bots.provisioning import obtain
from farmtale_sim.systems.bundled import ADAPTERS

Idea = Callable[[Game], Errand]
_ACTIVITY_BOTS = {name: bot for it in ADAPTERS for name, bot in it.activity_bots.items()}
_MOST_OPTIONS = 4
_HOURS_TO_WAIT = 48


def last_stage(pack: Pack) -> int:
    stages = (step.set_stage for _, step in all_steps(pack) if isinstance(step, SetStage))
    return max(stages, default=0)


def story_is_finished(game: Game) -> bool:
    story = game.state.story
    finished = all(story.tasks.get(name) is TaskState.FINISHED for name in game.pack.tasks)
    return finished and story.stage >= last_stage(game.pack) and not game.state.scene


def wind_up(game: Game, random: Random) -> Iterator[Command]:
    """See through whatever the game was left in the middle of."""
    yield from errands.answer(game)
    if (activity := game.world.activity) and activity.name in _ACTIVITY_BOTS:
        yield from resolve_name(_ACTIVITY_BOTS[activity.name])(game, random)
    yield from errands.answer(game)


def _progress(game: Game) -> tuple[int, ...]:
    """How far the story has got. Only what cannot be undone counts, so no idea is repeated."""
    story = game.state.story
    finished = sum(state is TaskState.FINISHED for state in story.tasks.values())
    once = sum(game.pack.chains[name].repeat == "never" for name in story.chains)
    return story.stage, finished, len(story.tasks), once, len(story.levels_entered)


class StoryBot(Bot):
    """Stops when the story is finished, or when nothing that it can think of moves it on."""

    def play(self, game: Game) -> Iterator[Command]:
        yield from wind_up(game, self.random)
        waited = 0
        while not story_is_finished(game) and waited <= _HOURS_TO_WAIT:
            if plan := self._plan(game):
                waited = 0
                yield from plan
            elif not (yield from self._provide(game)):
                waited += 1
                yield from errands.send(game, c.AdvanceTime(hours=1))

    def _plan(self, game: Game) -> list[Command]:
        before = _progress(game)
        for idea in _ideas(game):
            trial = game.fork()
            commands = carry_out(trial, idea(trial))
            if _progress(trial) > before:
                return commands
        return []

    def _provide(self, game: Game) -> Errand:
        for name, state in sorted(game.state.story.tasks.items()):
            if state is TaskState.OPEN and (needs := game.pack.tasks[name].needs):
                yield from obtain(game, needs)
                if game.state.story.tasks[name] is not TaskState.OPEN:
                    return True
        return False


def play_prologue(game: Game) -> Iterator[Command]:
    """Play the story up to its last stage, where free play begins."""
    last = last_stage(game.pack)
    if game.state.story.stage < last:
        for command in StoryBot().play(game):
            yield command
            if game.state.story.stage >= last and not game.state.scene:
                return


def _ideas(game: Game) -> Iterator[Idea]:
    """Everything a player might try, in the nearest levels first."""
    pack = game.pack
    for level in survey.open_levels(game):
        for _, area in sorted(pack.areas.items()):
            if area.level == level:
                middle = Spot(level, area.x + area.width // 2, area.y + area.height // 2)
                yield partial(_visit, spot=middle)
        for person in sorted(people_of(pack)):
            if any(post.level == level for post in survey.posts(game, person)[:1]):
                for option in range(_MOST_OPTIONS):
                    yield partial(errands.talk, person=person, choices=[option, 0])
        for name in sorted(pack.levels[level].exits):
            yield partial(errands.push_exit, level=level, name=name)
        for _, dock in sorted(pack.docks.items()):
            if dock.level == level and level != game.state.player.level:
                yield partial(_visit, spot=dock)
    yield errands.sleep
    for person in sorted(people_of(pack)):
        for option in range(_MOST_OPTIONS):
            yield partial(_talk_again, person=person, option=option)
    for level in survey.open_levels(game):
        for tile in {name: tile for tile, name in pack.layout(level).looks.items()}.values():
            yield partial(errands.examine, spot=Spot(level, *tile))


def _talk_again(game: Game, person: str, option: int) -> Errand:
    """The day's first talk may go on a greeting or a scene."""
    met = yield from errands.talk(game, person)
    return met and (yield from errands.talk(game, person, [option, 0]))


def _visit(game: Game, spot: Spot) -> Errand:
    tile = game.world.location(spot.level).nearest_open(spot.x, spot.y)
    return (yield from errands.go_near(game, Spot(spot.level, *tile)))
