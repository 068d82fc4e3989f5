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
    """Show a line, named by its Fluent key, until the player goes on."""

    say: str
    who: SpeakerId | None = None
    mood: str | None = None
    style: LineStyle | None = None
    """By default the dialogue's own."""
    letters_per_second: Count | None = None
    advance_after_ms: Amount | None = None
    voice: dict[str, str] = attrs.Factory(dict)
    """A sound file in the pack for each language."""


@frozen
class Option:
    text: str
    goto: DialogueId | None = None
    """With none, the dialogue goes on after the choice."""
    when: tuple[Condition, ...] = ()
    play: DialogueId | None = None
    """It is played, and then the dialogue goes on."""


@frozen
class Ask(Step):
    """Show a line together with the options whose conditions hold."""

    ask: str
    options: tuple[Option, ...]
    who: SpeakerId | None = None
    mood: str | None = None


@frozen
class Goto(Step):
    """End this dialogue and carry on in another."""

    goto: DialogueId


@frozen
class GotoAny(Step):
    """Carry on in one of these, picked by chance."""

    goto_any: tuple[DialogueId, ...]


@frozen
class Pause(Step):
    """A beat for the client to hold. No game time passes."""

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
    background: str
    transition: Transition = Transition.FADE


@frozen
class Show(Step):
    """Bring an actor on, or change whichever of these are given for one who is on."""

    show: SpeakerId
    at: Across | None = None
    pose: str | None = None
    scale: Annotated[int, Range(10, 400)] | None = None
    opacity: Percent | None = None
    over_ms: Amount = 300
    """How long the fade, move or change takes on screen."""
    up: Annotated[int, Range(-100, 100)] | None = None
    """How far above the floor of the stage, in percent of its height."""
    layer: Annotated[int, Range(-9, 9)] | None = None
    """A higher one stands in front."""


@frozen
class Hide(Step):
    hide: SpeakerId
    over_ms: Amount = 300


class Gesture(StrEnum):
    SHAKE = auto()
    JUMP = auto()


@frozen
class MakeGesture(Step):
    gesture: Gesture
    who: SpeakerId | None = None
    """With nobody named, the whole stage."""


@frozen
class Focus(Step):
    """Light these actors and dim the others; with none, light all."""

    focus: tuple[SpeakerId, ...]


@frozen
class PlaceFigure(Step):
    """Stand someone in the world for this scene, and look there. Nobody really moves."""

    place: SpeakerId
    at: Spot
    facing: Facing = Facing.DOWN


@frozen
class WalkFigure(Step):
    """Have someone who was placed walk to a tile of that level."""

    walk: SpeakerId
    to: Spot
    wait: bool = True
    """The scene waits on screen until they are there."""


@frozen
class TurnFigure(Step):
    turn: SpeakerId
    facing: Facing


@frozen
class React(Step):
    react: SpeakerId
    with_: Reaction


@frozen
class Dismiss(Step):
    """Take someone who was placed out of the scene."""

    dismiss: SpeakerId


FIGURE_STEPS = (PlaceFigure, WalkFigure, TurnFigure, React, Dismiss)
DIALOGUE_ONLY = (
    *(Say, Ask, Goto, GotoAny, Pause, Background, Show, Hide, MakeGesture, Focus),
    *FIGURE_STEPS,
)
