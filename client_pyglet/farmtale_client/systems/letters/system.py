"""Letters, as the client sees them."""

from collections.abc import Iterator
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.framework.pages import Page
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.viewport import Point
from farmtale_client.systems.letters.panel import MailPanel
from farmtale_client.world import depth
from farmtale_client.world.bubbles import UNLIT, bob
from farmtale_client.world.tiles import foot_of
from farmtale_core import Command, Event
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.commands import ReadLetter
from farmtale_core.letters import letters_of, mail_of, postbag_of
from farmtale_core.letters.events import LetterCame
from farmtale_presentation.words import Words

FLAG, BOX_HEIGHT = "prop.mailbox_flag", 25


class Flag(WorldLayer):
    """Stands on the mailbox while a letter waits. A bubble shows too, until the hint does."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._foot: Point | None = None
        self._is_far = False

    def watch(self, world: World) -> None:
        mail = mail_of(world.pack)
        waits = mail and mail.box.level == world.here.name and postbag_of(world.state).unread
        self._foot = foot_of(mail.box.x, mail.box.y) if mail and waits else None
        self._is_far = not (mail and world.is_near(mail.box, world.pack.reach["talk"]))

    def things(self) -> Iterator[Quad]:
        if self._foot and FLAG in self._atlas:
            yield depth.thing(self._atlas[FLAG], self._foot)

    def overlay(self, seconds: float) -> Iterator[Quads]:
        if self._foot and self._is_far:
            x, y = self._foot[0], self._foot[1] - BOX_HEIGHT + bob(seconds)
            yield as_array([self._atlas["ui.letter_waits"].on(x, y, tint=UNLIT)])


class Letters(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.MAIL,
            "ui.letter",
            MailPanel,
            lambda pack: bool(letters_of(pack)),
            has_begun=lambda world: bool(postbag_of(world.state).letters_read),
            has_button=False,
        ),
    )

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Flag(atlas)

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        """An empty box is offered only from beside it, or it would get in the way of farm work."""
        reach = world.pack.reach["talk"] if postbag_of(world.state).unread else 1
        if (mail := mail_of(world.pack)) and world.is_near(mail.box, reach):
            yield (mail.box.x, mail.box.y), ReadLetter()

    def verb_of(self, world: World, command: Command) -> str | None:
        empty = isinstance(command, ReadLetter) and not postbag_of(world.state).unread
        return "check_mail" if empty else None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if not isinstance(event, LetterCame):
            return None
        sender = letters_of(world.pack)[event.letter].from_
        return words.say("notice-letter", name=words.name("speaker", sender))
