"""What happens to trees and blades."""

from farmtale_core.forestry.tables import TreeId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import LevelId


@define
class TreeAppeared(Event):
    level: LevelId
    x: int
    y: int
    tree: TreeId


@define
class TreeHit(Event):
    x: int
    y: int
    tree: TreeId
    hits: int


@define
class TreeFell(Event):
    x: int
    y: int
    tree: TreeId


@define
class TreeRemoved(Event):
    """Its stump is gone too."""

    x: int
    y: int
    tree: TreeId


@define
class SwordSwung(Event):
    pass
