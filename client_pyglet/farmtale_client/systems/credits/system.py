"""What the credits add to the client."""

from collections.abc import Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.system import ClientSystem, OpenPanel, Refusing
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.credits.panel import CreditsPanel
from farmtale_core import Event
from farmtale_core.api.events import PanelShown


def _open(
    ctx: Context, playthrough: Playthrough, refuse: Refusing, shown: PanelShown
) -> CreditsPanel | None:
    return CreditsPanel(ctx, playthrough) if shown.panel == "credits" else None


class Credits(ClientSystem):
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {PanelShown: _open}
