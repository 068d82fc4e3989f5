"""What happens to trees and blades."""

import attrs

from farmtale_core.forestry.tables import TreeId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import LevelId


@attrs.define
class TreeAppeared(Event):
    level: LevelId
    x: int
    y: int
    tree: TreeId


@attrs.define
class TreeHit(Event):
    x: int
    y: int
    tree: TreeId
    hits: int


@attrs.define
class TreeFell(Event):
    x: int
    y: int
    tree: TreeId


@attrs.define
class TreeRemoved(Event):
    """Its stump is gone too."""

    x: int
    y: int
    tree: TreeId


@attrs.define
class SwordSwung(Event):
    pass
