"""Steps that only a dialogue may hold: lines, choices, jumps and the stage."""

from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Amount, Count, DialogueId, Percent, Range, SpeakerId
from farmtale_core.schema.names import Facing, LineStyle, Reaction

Across = Annotated[int, Range(-50, 150)]
"""A place on stage, in percent of its width."""


@frozen
class Say(Step):
    """Show the line that has this Fluent key, until the player goes on."""

    say: str
    who: SpeakerId | None = None
    """Who says it. With nobody, it is narration."""
    mood: str | None = None
    """Their face, which in a `box` is the sprite `portrait.WHO.MOOD`. Without one, `neutral`."""
    style: LineStyle | None = None
    """How it is shown, if not in the dialogue's own style."""
    letters_per_second: Count | None = None
    """It is typed at this even pace."""
    advance_after_ms: Amount | None = None
    """It goes on by itself this long after it is typed."""
    voice: dict[str, str] = attrs.Factory(dict)
    """By language, a sound file in the pack that speaks it."""


@frozen
class Option:
    text: str
    """The Fluent key of its words."""
    goto: DialogueId | None = None
    """The dialogue to carry on in. With none, this one goes on after the choice."""
    when: tuple[Condition, ...] = ()
    """It is offered only while these hold."""
    play: DialogueId | None = None
    """A dialogue to play, after which this one goes on."""


@frozen
class Ask(Step):
    """Show the line that has this Fluent key, and let the player choose."""

    ask: str
    options: tuple[Option, ...]
    """The answers. The cursor starts on the first, and bots take the last."""
    who: SpeakerId | None = None
    """Who asks."""
    mood: str | None = None
    """Their face, as for `say`."""


@frozen
class Goto(Step):
    """End this dialogue and carry on in that one."""

    goto: DialogueId


@frozen
class GotoAny(Step):
    """Carry on in one of these dialogues, picked by the game's seed."""

    goto_any: tuple[DialogueId, ...]


@frozen
class Pause(Step):
    """Hold the picture for so many milliseconds. No game time passes."""

    pause_ms: Amount


class Transition(StrEnum):
    CUT = auto()
    FADE = auto()
    WIPE_LEFT = auto()
    WIPE_RIGHT = auto()
    ZOOM = auto()
    BLUR = auto()


@frozen
class Background(Step):
    """Show the sprite `background.ID` behind the stage."""

    background: str
    transition: Transition = Transition.FADE
    """How it comes on."""


@frozen
class Show(Step):
    """Bring this actor on stage or, if they are on, change whatever is given."""

    show: SpeakerId
    at: Across | None = None
    """How far across the stage, in percent."""
    pose: str | None = None
    """They are drawn as the sprite `actor.WHO.POSE`, at first `neutral`."""
    scale: Annotated[int, Range(10, 400)] | None = None
    """Their size, in percent."""
    opacity: Percent | None = None
    """How solid they are, in percent."""
    over_ms: Amount = 300
    """How long the fade, move or change takes on screen."""
    up: Annotated[int, Range(-100, 100)] | None = None
    """How far above the floor of the stage, in percent of its height."""
    layer: Annotated[int, Range(-9, 9)] | None = None
    """A higher one stands in front."""


@frozen
class Hide(Step):
    """Take this actor off the stage."""

    hide: SpeakerId
    over_ms: Amount = 300
    """How long they take to fade."""


class Gesture(StrEnum):
    SHAKE = auto()
    JUMP = auto()


@frozen
class MakeGesture(Step):
    """Make an actor shake or jump."""

    gesture: Gesture
    who: SpeakerId | None = None
    """The actor. With nobody named, the whole stage does."""


@frozen
class Focus(Step):
    """Light these actors and dim the others; with none, light all."""

    focus: tuple[SpeakerId, ...]


@frozen
class PlaceFigure(Step):
    """Stand them in the world for this scene, and look at that level. Anyone placed in another
    level leaves. Nobody really moves. A voice with the sprite `prop.ID` stands there as a thing."""

    place: SpeakerId
    at: Spot
    """Where they stand."""
    facing: Facing = Facing.DOWN
    """The way that they face."""
    alone: bool = False
    """For the whole scene, nobody is seen but those who are placed."""


@frozen
class WalkFigure(Step):
    """Have someone who was placed walk."""

    walk: SpeakerId
    to: Spot
    """The tile of that level that they walk to."""
    wait: bool = True
    """The scene waits on screen until they are there."""


@frozen
class TurnFigure(Step):
    """Turn someone who was placed."""

    turn: SpeakerId
    facing: Facing
    """The way that they then face."""


@frozen
class React(Step):
    """Have someone who was placed show a feeling."""

    react: SpeakerId
    with_: Reaction
    """The bubble over their head, or the movement."""


@frozen
class Dismiss(Step):
    """Take someone who was placed out of the scene."""

    dismiss: SpeakerId


FIGURE_STEPS = (PlaceFigure, WalkFigure, TurnFigure, React, Dismiss)
DIALOGUE_ONLY = (
    *(Say, Ask, Goto, GotoAny, Pause, Background, Show, Hide, MakeGesture, Focus),
    *FIGURE_STEPS,
)
