"""What is made, and what machines do."""

from farmtale_core.crafting.tables import RecipeId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId, LevelId
from farmtale_core.trade.tables import ShopId


@define
class Crafted(Event):
    recipe: RecipeId
    count: int
    at: ItemId | None = None
    shop: ShopId | None = None


@define
class MachineStarted(Event):
    level: LevelId
    x: int
    y: int
    recipe: RecipeId
    machine: ItemId


@define
class MachineFinished(Event):
    level: LevelId
    x: int
    y: int


@define
class MachineEmptied(Event):
    level: LevelId
    x: int
    y: int
    machine: ItemId


@define
class RecipesOpened(Event):
    at: ItemId
