"""The open dialogue: its lines, choices and stage, and the commands that answer it."""

from farmtale_core.pack import staging as s
from farmtale_core.pack.steps import Step
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Amount
from farmtale_core.state.story import Actor, Line, Position, Scene, Thread
from farmtale_core.story import events as e
from farmtale_core.story.conditions import all_hold
from farmtale_core.story.figures import stage_in_world

HISTORY_LINES = 100


@frozen
class Next(Command):
    """Go on from the line that is showing."""

    in_dialogue = True

    def check(self, world: World) -> Reason | None:
        scene = world.state.scene
        return None if scene and not scene.options else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        _open_scene(world).showing = None
        world.emit(e.LineRead(world.state.tick))


@frozen
class Skip(Next):
    """Run the dialogue to its next choice or its end, with all its effects."""

    def perform(self, world: World) -> None:
        super().perform(world)
        _open_scene(world).skipping = True


@frozen
class Choose(Command):
    """Take one of the options on offer, counted from 0."""

    in_dialogue = True
    option: Amount

    def check(self, world: World) -> Reason | None:
        return None if self.option < len(options(world)) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        scene, option = _open_scene(world), options(world)[self.option]
        scene.showing, scene.options = None, ()
        _record(scene, Line(option.text))
        world.emit(e.OptionChosen(world.state.tick, option.text))
        if option.goto:
            jump(world, scene.thread, option.goto)
        if option.play:
            scene.thread.calls += (Position(option.play),)


def _open_scene(world: World) -> Scene:
    assert world.state.scene is not None
    return world.state.scene


def showing(world: World) -> s.Say | s.Ask | None:
    """The step whose line waits for the player."""
    scene = world.state.scene
    if not scene or not scene.showing:
        return None
    step = world.pack.dialogues[scene.showing.dialogue].steps[scene.showing.step]
    assert isinstance(step, s.Say | s.Ask)
    return step


def options(world: World) -> list[s.Option]:
    step = showing(world)
    return [step.options[n] for n in _open_scene(world).options] if isinstance(step, s.Ask) else []


def leave(world: World, thread: Thread) -> None:
    """End the thread's innermost dialogue."""
    world.emit(e.DialogueFinished(world.state.tick, thread.calls[-1].dialogue))
    thread.calls = thread.calls[:-1]


def jump(world: World, thread: Thread, dialogue: str) -> None:
    leave(world, thread)
    thread.calls += (Position(dialogue),)


def present(step: Step, at: Position, world: World) -> None:
    """Put a line or a change of stage before the player."""
    scene, tick = _open_scene(world), world.state.tick
    match step:
        case s.Say():
            _show(world, scene, Line(step.say, step.who))
            scene.showing = None if scene.skipping else at
        case s.Ask(key, offered, who):
            scene.options = tuple(n for n, it in enumerate(offered) if all_hold(it.when, world))
            _show(world, scene, Line(key, who))
            scene.skipping = scene.skipping and not scene.options
            scene.showing = None if scene.skipping else at
        case s.Pause(ms):
            world.emit(e.Paused(tick, ms))
        case s.Background(background, transition):
            scene.background = background
            world.emit(e.BackgroundChanged(tick, background, transition))
        case s.Show(who, across, pose, scale, opacity, over_ms, up, layer):
            was = scene.actors.get(who, Actor())
            scene.actors[who] = Actor(
                was.at if across is None else across,
                pose or was.pose,
                scale or was.scale,
                was.opacity if opacity is None else opacity,
                was.up if up is None else up,
                was.layer if layer is None else layer,
            )
            world.emit(e.ActorChanged(tick, who, over_ms, scene.actors[who]))
        case s.Hide(who, over_ms):
            if scene.actors.pop(who, None):
                world.emit(e.ActorChanged(tick, who, over_ms))
        case s.MakeGesture(gesture, who):
            world.emit(e.GestureMade(tick, gesture, who))
        case s.Focus(actors):
            scene.focus = actors
            world.emit(e.FocusChanged(tick, actors))
        case _:
            stage_in_world(step, scene, world)


def _show(world: World, scene: Scene, line: Line) -> None:
    _record(scene, line)
    world.emit(e.LineShown(world.state.tick, line.key, line.speaker))


def _record(scene: Scene, line: Line) -> None:
    scene.history = (*scene.history[1 - HISTORY_LINES :], line)
