"""Letters: each comes once, on a morning when its conditions hold, and waits to be read."""

from enum import StrEnum, auto
from functools import lru_cache

from farmtale_core.letters.events import LetterCame, LetterOpened
from farmtale_core.letters.tables import LetterId, letters_of, mail_of
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.system import Systems
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import DAY, Refusal
from farmtale_core.state.player import Player
from farmtale_core.state.state import State
from farmtale_core.story.conditions import Poll

_DELIVERY = Alarm(Phase.WORLD, "mail")


class MailReason(StrEnum):
    NO_MAIL = auto()


@define
class MailState(Part):
    holder = Player
    unread: tuple[LetterId, ...] = ()
    letters_read: tuple[LetterId, ...] = ()


def postbag_of(state: State) -> MailState:
    return state.player.parts[MailState]


@frozen
class ReadLetter(Command):
    """Open the oldest letter in the mailbox."""

    def check(self, world: World) -> Refusal | None:
        mail = mail_of(world.pack)
        if not mail or not world.is_near(mail.box, world.pack.reach["talk"]):
            return Reason.OUT_OF_REACH
        return None if postbag_of(world.state).unread else MailReason.NO_MAIL

    def perform(self, world: World) -> None:
        bag = postbag_of(world.state)
        name, bag.unread = bag.unread[0], bag.unread[1:]
        bag.letters_read += (name,)
        world.emit(LetterOpened(world.tick, name))


def set_timers(world: World) -> None:
    if mail := mail_of(world.pack):
        second = next_time(world.state.second, mail.comes_at)
        world.set_calendar_timer(second, _DELIVERY, _deliver, mail.per_day)


@per_pack_and_args
def _all_letters(pack: Pack, systems: Systems) -> Poll[str]:
    return Poll(systems, ((name, it.when) for name, it in sorted(letters_of(pack).items())))


@lru_cache(maxsize=16)
def _unsent(pack: Pack, systems: Systems, sent: tuple[str, ...]) -> Poll[str]:
    return _all_letters(pack, systems).without(set(sent))


def _deliver(world: World, most: int) -> None:
    world.set_timer(world.state.tick + DAY, _DELIVERY, _deliver, most)
    bag = postbag_of(world.state)
    unsent = _unsent(world.pack, world.systems, bag.letters_read + bag.unread)
    for name in unsent.those_that_hold(world)[:most]:
        bag.unread += (name,)
        world.emit(LetterCame(world.tick, name))
