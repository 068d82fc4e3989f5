"""What happens in the caves."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import LevelId


@define
class RocksShifted(Event):
    """Yesterday's are gone. Each new one is announced as a tree that appeared."""

    level: LevelId
