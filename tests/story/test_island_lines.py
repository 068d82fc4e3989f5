"""Every step of the island's dialogues can be come to, and every figure has ground to stand on."""

from itertools import islice
from typing import NamedTuple

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.api.packs import Goto, Play, staging
from farmtale_core.api.packs import conditions as k
from farmtale_core.api.story import Thread, Trail, showing
from farmtale_core.friends import friends_of
from farmtale_core.state.story import Position
from tests.story.arranging import arranged, ways_to_meet

_MOST_WAYS, _MOST_DRAWS, _LONGEST_TALK = 400, 20, 60


class Stop(NamedTuple):
    dialogue: str
    step: int
    option: int | None = None


@pytest.fixture(scope="module")
def pack():
    return load_pack("island")


def stops_in(pack, name):
    for index, step in enumerate(pack.dialogues[name].steps):
        yield Stop(name, index)
        yield from (Stop(name, index, n) for n in range(len(getattr(step, "options", ()))))


def onward_from(pack, stop):
    step = pack.dialogues[stop.dialogue].steps[stop.step]
    match step:
        case _ if stop.option is not None:
            return [
                it for it in (step.options[stop.option].goto, step.options[stop.option].play) if it
            ]
        case Goto(name) | Play(name):
            return [name]
        case staging.GotoAny(names):
            return names
    return []


class Reader:
    """Plays to a stop from the start of a conversation, and notes all that the interpreter runs."""

    def __init__(self, pack):
        self.pack, self.start, self.seen = pack, Game.new(pack, "farm", debug=True), set()
        self.callers = {}
        for stop in (it for name in pack.dialogues for it in stops_in(pack, name)):
            for name in onward_from(pack, stop):
                self.callers.setdefault(name, []).append(stop)
        self.givers = {it.gift_dialogue: name for name, it in friends_of(pack).items()}
        chains = (step for it in pack.chains.values() for step in it.steps)
        self.played = {step.play for step in chains if isinstance(step, Play)}

    def reaches(self, stop):
        for path in self._paths([stop]):
            giver = self.givers.get(path[0].dialogue)
            draws = any(isinstance(self._step(it), staging.GotoAny) for it in path[:-1])
            for needs in islice(ways_to_meet(self._conditions(path)), _MOST_WAYS):
                if game := arranged(self.start, needs, giver):
                    for seed in range(_MOST_DRAWS if draws else 1):
                        self._play(game.fork() if draws else game, path, seed)
                        if stop in self.seen:
                            return True
        return False

    def _step(self, stop):
        return self.pack.dialogues[stop.dialogue].steps[stop.step]

    def _paths(self, path):
        name = path[0].dialogue
        if name not in self.callers or name in self.played:
            yield path
        for caller in self.callers.get(name, ()):
            if all(it.dialogue != caller.dialogue for it in path):
                yield from self._paths([caller, *path])

    def _conditions(self, path):
        """Each stop's own, and that no jump before it is taken."""
        for stop in path:
            dialogue, step = self.pack.dialogues[stop.dialogue], self._step(stop)
            yield from step.when
            yield from () if stop.option is None else step.options[stop.option].when
            for before in () if dialogue.pool else dialogue.steps[: stop.step]:
                if isinstance(before, Goto):
                    yield k.AnyOf(tuple(k.Not(it) for it in before.when))

    def _play(self, game, path, seed):
        dialogues, story = self.pack.dialogues, game.state.story

        def note(_, thread, step, what):
            if what is Trail.RAN and thread.calls:
                name = thread.calls[-1].dialogue
                steps = enumerate(dialogues[name].steps)
                self.seen.add(Stop(name, next(n for n, it in steps if it is step)))

        for name, index, _ in path:
            if dialogues[name].pool:
                story.spent[name] = tuple(
                    n for n in range(len(dialogues[name].steps)) if n != index
                )
        game.state.seed, game.story.tracer = seed, note
        story.queued.append(Thread(calls=(Position(path[0].dialogue),)))
        game.story.run(0)
        for _ in range(_LONGEST_TALK):
            if not (scene := game.state.scene) or not scene.showing:
                break
            if not scene.options:
                game.apply(c.Skip())
                continue
            at, options = (scene.showing.dialogue, scene.showing.step), showing(game.world).options
            planned = [it.option for it in path if it[:2] == at and it.option in scene.options]
            staying = [n for n in scene.options if not options[n].goto]
            option = (planned or staying or scene.options)[-1]
            self.seen.add(Stop(*at, option))
            game.apply(c.Choose(scene.options.index(option)))


def unreachable(pack, names):
    reader = Reader(pack)
    stops = [it for name in names for it in stops_in(pack, name)]
    return [it for it in stops if it not in reader.seen and not reader.reaches(it)]


def test_every_line_and_scene_is_reached(pack, classic):
    own = [name for name, it in pack.dialogues.items() if it != classic.dialogues.get(name)]
    lost = [f"{it} {pack.dialogues[it.dialogue].steps[it.step]}" for it in unreachable(pack, own)]
    assert not lost, "unreachable:\n" + "\n".join(lost)


def test_a_line_whose_conditions_never_hold_together_is_found():
    snow = {"say": "look-cabin-hat", "when": [{"date": {"season": "winter"}}]}
    summer = {"goto": "look_cabin_hat", "when": [{"date": {"season": "summer"}}]}
    changes = {
        "dialogues.look_cabin_hat.steps": [snow],
        "dialogues.guild_door_shut.steps": [summer],
    }
    assert unreachable(load_pack("island", changes), ["look_cabin_hat"]) == [
        Stop("look_cabin_hat", 0)
    ]


def test_every_figure_stands_on_open_ground(pack):
    world, wrong = Game.new(pack, "farm").world, []
    for name, dialogue in pack.dialogues.items():
        for step in dialogue.steps:
            match step:
                case staging.PlaceFigure(who, at) | staging.WalkFigure(who, at):
                    if not world.location(at.level).is_open(at.x, at.y):
                        wrong.append(f"{name}: {who} at {at.level} {at.x},{at.y}")
    assert not wrong, "\n".join(wrong)
