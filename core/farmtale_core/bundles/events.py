"""What is brought to a bundle."""

from farmtale_core.bundles.tables import BundleId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemQuery


@define
class Contributed(Event):
    bundle: BundleId
    want: ItemQuery


@define
class BundleFinished(Event):
    bundle: BundleId
