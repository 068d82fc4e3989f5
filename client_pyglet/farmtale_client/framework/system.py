"""`ClientSystem`: all that one system adds to the client. `ClientSystems`: the table of them.

A system needs one only for what the defaults cannot do. With none, its furniture is drawn, its
tools and things are used, and its refusals and sounds are told, all from its art and words.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.activity import ActivityScreen
from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import (
    Character,
    Effects,
    Look,
    Plate,
    Pose,
    Reaction,
    WorldLayer,
)
from farmtale_client.framework.grip import Grip
from farmtale_client.framework.pages import DayEntry, MapNote, Page, Tie
from farmtale_client.framework.pages import Note as Note
from farmtale_client.framework.pages import OpenPanel as OpenPanel
from farmtale_client.framework.pages import Refusing as Refusing
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.settings import Settings
from farmtale_client.paint.atlas import Atlas
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command, Event
from farmtale_core.api.data import Refusal, Season, Tile
from farmtale_core.api.game import Goods, Placed, World
from farmtale_core.api.packs import Hint, Step
from farmtale_core.api.story import Progress
from farmtale_presentation.words import Words

T = TypeVar("T")


class Advice(NamedTuple):
    """How the player is helped with one use of the held item on one tile."""

    worth_doing: bool = True
    """Otherwise it is allowed, but neither invited nor repeated."""
    outlined: bool = True
    """Whether its tile is outlined while the aim is elsewhere."""
    marked: bool = True
    """Whether its tile is marked while it is aimed at."""
    warning: str = ""
    """The key of a line that the first press shows. Only a second press does it."""
    preview: Placed | None = None
    """What it would put there."""
    area: Sequence[Tile] = ()
    """The tiles that it would work, for a tool that can work several."""
    question: str = ""
    """The key of what is asked first by touch or with `one_button`, where slips are easy."""


class ClientSystem:
    """Every part is optional. A method answers with nothing for what is not its system's."""

    reactions: ClassVar[Mapping[type[Event], Reaction]] = {}
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {}
    """By the button or the event that opens each."""
    pages: ClassVar[tuple[Page, ...]] = ()
    activity_screens: ClassVar[tuple[type[ActivityScreen], ...]] = ()

    # The world

    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        """Asked again after each event that has the tile's `x` and `y`, as `look_on` is."""
        return None

    def look_on(self, atlas: Atlas, world: World, tile: Tile) -> Look | None:
        """What stands on a tile that has no placed thing."""
        return None

    def range_of(self, world: World, thing: Placed) -> int | None:
        """How many tiles around it a thing affects or draws on."""
        return None

    def season_here(self, world: World) -> Season | None:
        """The one that the level wears, whatever the calendar says."""
        return None

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer | None:
        return None

    def characters(self, world: World) -> Iterable[Character]:
        return ()

    def dial_marks(self, atlas: Atlas, world: World) -> Iterable[Look]:
        """Drawn over the clock's dial, from its top left."""
        return ()

    def tune_here(self, world: World) -> str | None:
        """What plays in place of the level's own music."""
        return None

    def pose_after(self, event: Event) -> Pose | None:
        """The player's. By default, work has the pose of its action's name."""
        return None

    def mutes(self, event: Event, events: Sequence[Event]) -> bool:
        """Whether the event goes without its usual sound when it comes among these."""
        return False

    # Play

    def begin(self, playthrough: Playthrough) -> None:
        """The player takes the controls of a new or a loaded game."""

    def use_of_item(self, world: World, item: str, aim: Tile) -> Command | None:
        """For an item that is no tool. A tool's is the command that its `use` names."""
        return None

    def is_movable(self, thing: Placed) -> bool:
        return False

    def is_workplace(self, thing: Placed) -> bool:
        """While one is aimed at, the interact button passes over other sorts of thing."""
        return False

    def use_of_ground(self, world: World, tile: Tile) -> Command | None:
        """The obvious thing to do on a tile, whatever is in hand, in a pack with `one_button`."""
        return None

    def uses_near(self, world: World) -> Iterable[tuple[Tile, Command]]:
        """What the interact button can do, unaimed, to what is neither placed nor a character."""
        return ()

    def stall_of(self, world: World, who: Character) -> Iterable[Tile]:
        """The tiles of any scenery on which a tap is meant for them."""
        return ()

    def aim_ahead(self, world: World, grip: Grip) -> Tile | None:
        """What keys and a gamepad aim at, if not the next tile."""
        return None

    def with_settings(self, command: Command, settings: Settings) -> Command | None:
        """The command with any setting that changes its rule, so that a log replays anywhere."""
        return None

    def advise(self, world: World, use: Command) -> Advice | None:
        return None

    def instead_of_pick_up(self, world: World) -> tuple[Tile, Command] | None:
        """A use of something near that has the pick-up button, and not the interact button."""
        return None

    def offer_with(self, world: World, use: Command, held: Goods) -> Command | None:
        """How the pick-up button hands what is held to whoever the interact button would use."""
        return None

    # Words

    def verb_of(self, world: World, command: Command) -> str | None:
        """For its prompt, in place of the command's name."""
        return None

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        """In place of `refused-REASON`."""
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        """A line that waits until the player is free to read it."""
        return None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        return None

    def character_label(self, words: Words, world: World, name: str) -> str | None:
        return None

    def plates(self, words: Words, world: World) -> Iterable[Plate]:
        return ()

    def signs(self, words: Words, world: World) -> Iterable[tuple[Tile, str]]:
        """Labels that show because the player is near."""
        return ()

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterable[Note]:
        return ()

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        """The names of what it is wanted for, makes and comes from."""
        return ()

    def is_in_season(self, world: World, item: str) -> bool | None:
        """For what is of use only in some seasons. A shop puts it first or last."""
        return None

    def chest_note(self, words: Words, world: World, chest: Placed) -> str | None:
        """Shown under its slots while it is open."""
        return None

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        """For the almanac. Any outside these days are ignored."""
        return ()

    def recap_of(self, words: Words, world: World, event: Event) -> tuple[str, str] | None:
        """An icon and a line, for an event that the system has put in `Playthrough.day_news`."""
        return None

    def map_notes(self, words: Words, world: World, region: str) -> Iterable[MapNote]:
        return ()

    def made_to_order_tab(
        self, ctx: Context, playthrough: Playthrough, refuse: Refusing, shop: str
    ) -> Panel | None:
        """What the shop's tab for things made to order shows."""
        return None

    def task_parts(self, world: World, task: str) -> Iterable[Progress]:
        """Shown after those that the task itself counts."""
        return ()

    def hint_parts(self, world: World, hint: Hint) -> Iterable[Progress]:
        """What it takes to do as the hint says."""
        return ()

    def warning_before(self, words: Words, world: World, ahead: Iterable[Step]) -> str | None:
        """Shown over a question whose answers may lead to these steps."""
        return None


class ClientSystems:
    def __init__(self, *systems: ClientSystem) -> None:
        self.all = systems
        self.reactions = {kind: it for each in systems for kind, it in each.reactions.items()}
        self.panels = {cause: it for each in systems for cause, it in each.panels.items()}
        pages = (it for each in systems for it in each.pages)
        self.pages = sorted(pages, key=lambda it: list(Action).index(it.action))
        self.activity_screens = [it for each in systems for it in each.activity_screens]

    def first(self, ask: Callable[[ClientSystem], T | None]) -> T | None:
        """The answer of the first that has one."""
        for system in self.all:
            if (answer := ask(system)) is not None:
                return answer
        return None

    def every(self, ask: Callable[[ClientSystem], Iterable[T]]) -> Iterator[T]:
        for system in self.all:
            yield from ask(system)

    def characters(self, world: World) -> Iterator[Character]:
        return self.every(lambda it: it.characters(world))

    def advise(self, world: World, use: Command) -> Advice:
        return self.first(lambda it: it.advise(world, use)) or Advice()

    def mutes(self, event: Event, events: Sequence[Event]) -> bool:
        return any(it.mutes(event, events) for it in self.all)
