"""The mailbox, while it is in view."""

from typing import Self

from farmtale_core.letters.mail import ReadLetter, postbag_of
from farmtale_core.letters.tables import mail_of
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile


@define
class MailWaiting(Sight):
    mail_at: Tile | None
    """The mailbox, if a letter waits in it."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        mail = mail_of(world.pack) if postbag_of(world.state).unread else None
        return cls(
            (mail.box.x, mail.box.y) if mail and world.is_near(mail.box, window.radius) else None
        )


OFFERS: dict[type[Command], Offer] = {
    ReadLetter: Offer(lambda world, _: [ReadLetter()] if postbag_of(world.state).unread else ())
}
