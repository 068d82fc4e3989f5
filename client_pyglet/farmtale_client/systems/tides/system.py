"""What the tide adds to the client."""

from collections.abc import Iterable

from farmtale_client.framework.drawing import Effects, Look, Plate, WorldLayer
from farmtale_client.framework.pages import DayEntry
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.systems.tides import gauge
from farmtale_client.systems.tides.layer import TideLayer
from farmtale_client.systems.tides.table import tide_table
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.tides import cycle_at
from farmtale_core.tides.events import WashedBack
from farmtale_presentation.words import Words

KIND_LINES = 4


class Tides(ClientSystem):
    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer | None:
        return TideLayer(atlas, effects) if "tide.water" in atlas else None

    def dial_marks(self, atlas: Atlas, world: World) -> Iterable[Look]:
        return gauge.dial_marks(atlas, world)

    def plates(self, words: Words, world: World) -> Iterable[Plate]:
        return gauge.plates(words, world)

    def day_entries(self, words: Words, world: World, days: range) -> Iterable[DayEntry]:
        return tide_table(words, world.pack, days)

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if not isinstance(event, WashedBack):
            return None
        line = (cycle_at(world.pack, world.state.second) + event.x) % KIND_LINES + 1
        return words.say(f"notice-washed-back-{line}")
