"""Everything that can affect the future of one game."""

import attrs

from farmtale_core.schema.classes import define
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import DAY, LevelId, Natural, Seed, WeatherId
from farmtale_core.state.land import Land
from farmtale_core.state.player import Player
from farmtale_core.state.story import Scene, Story, Thread


@define
class State:
    player: Player
    tick: Natural = 0
    calendar_lead: int = 0
    """The calendar's second less the tick, while the calendar runs."""
    held_second: Natural | None = None
    """The calendar's second, while it is held."""
    weather: WeatherId | None = None
    levels: dict[LevelId, Land] = attrs.Factory(dict)
    story: Story = attrs.Factory(Story)
    scene: Scene | None = None
    seed: Seed = 0
    draws: dict[str, Natural] = attrs.Factory(dict)
    """How many numbers each random stream has given."""
    debug: bool = False
    parts: Parts = attrs.Factory(Parts)

    @property
    def second(self) -> int:
        """The calendar: seconds since the first midnight of year 1."""
        held = self.held_second
        return self.tick + self.calendar_lead if held is None else held

    @property
    def today(self) -> int:
        """The calendar's day, from 0 in year 1. It repeats `second` to spare a call."""
        held = self.held_second
        return (self.tick + self.calendar_lead if held is None else held) // DAY

    @property
    def threads(self) -> list[Thread]:
        """Every script that is under way between two commands."""
        story, scene = self.story, self.scene
        return [*story.paused, *story.queued, *([scene.thread] if scene else [])]
