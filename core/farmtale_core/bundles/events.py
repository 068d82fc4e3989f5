"""What is brought to a bundle."""

import attrs

from farmtale_core.bundles.tables import BundleId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemQuery


@attrs.define
class Contributed(Event):
    bundle: BundleId
    want: ItemQuery


@attrs.define
class BundleFinished(Event):
    bundle: BundleId
