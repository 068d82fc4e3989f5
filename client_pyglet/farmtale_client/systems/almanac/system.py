"""The almanac's page, which a pack has if its calendar has weekdays."""

from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import Page
from farmtale_client.framework.system import ClientSystem
from farmtale_client.systems.almanac.panel import AlmanacPanel


class Almanac(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.ALMANAC,
            "ui.calendar",
            lambda ctx, playthrough, _: AlmanacPanel(ctx, playthrough.world),
            lambda pack: bool(pack.calendar.weekdays),
        ),
    )
