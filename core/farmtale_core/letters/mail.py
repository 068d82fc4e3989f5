"""Letters: each comes once, on a morning when its conditions hold, and waits to be read."""

from enum import StrEnum, auto

from farmtale_core.letters.events import LetterCame, LetterOpened
from farmtale_core.letters.tables import LetterId, letters_of, mail_of
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.system import Sieve, Systems
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import DAY, Refusal
from farmtale_core.state.player import Player
from farmtale_core.state.state import State
from farmtale_core.story.conditions import all_hold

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


class _Post:
    """Most wait for a flag or a friend. They are filed under it, and not read until it is there."""

    def __init__(self, pack: Pack, systems: Systems) -> None:
        self._letters, self._others = letters_of(pack), set[str]()
        self._filed: dict[Sieve, dict[object, list[str]]] = {}
        for name, letter in self._letters.items():
            if (when := letter.when) and (sieve := systems.sieves.get(type(when[0]))):
                by_id = self._filed.setdefault(sieve, {})
                by_id.setdefault(getattr(when[0], sieve.field), []).append(name)
            else:
                self._others.add(name)

    def due(self, world: World, bag: MailState) -> list[str]:
        likely = self._others.copy()
        for (_, ids_now), by_id in self._filed.items():
            for it in by_id.keys() & ids_now(world):
                likely.update(by_id[it])
        likely.difference_update(bag.letters_read, bag.unread)
        return sorted([name for name in likely if all_hold(self._letters[name].when, world)])


_post = per_pack_and_args(_Post)


def _deliver(world: World, most: int) -> None:
    world.set_timer(world.state.tick + DAY, _DELIVERY, _deliver, most)
    bag = postbag_of(world.state)
    for name in _post(world.pack, world.systems).due(world, bag)[:most]:
        bag.unread += (name,)
        world.emit(LetterCame(world.tick, name))
