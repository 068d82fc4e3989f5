"""The casual bot among people: a word in passing, a present, the post and the board of orders."""

from collections import Counter
from collections.abc import Iterator
from random import Random

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.api.game import totals
from farmtale_core.api.packs import ItemKind
from farmtale_core.friends import Taste, friends_of, friendship_with, is_a_gift, is_birthday
from farmtale_core.letters import mail_of, postbag_of
from farmtale_core.orders import board_of, orders_of, posted_in
from farmtale_core.people import whereabouts
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.work.farmhand import Farmhand

_STOPS_TO_TALK, _GIVES = 0.4, 0.4
_KINDS_OF_PRESENT, _DEAREST_PRESENT = 2, 120
_DAYS_TO_FILL, _DAYS_BETWEEN_VISITS = 14, 4
_WELCOME = (Taste.LOVED, Taste.LIKED)


@attrs.define
class Neighbours:
    hand: Farmhand
    random: Random
    presents: Counter[str] = attrs.Factory(Counter)
    """What it carries to give away."""
    _seen_on: dict[str, int] = attrs.Factory(dict)
    """The day on which it last came by each friend."""
    _posted_on: dict[str, int] = attrs.Factory(dict)

    @property
    def _today(self) -> int:
        return self.hand.game.state.second // DAY

    def ordered(self) -> Counter[str]:
        game, found = self.hand.game, Counter[str]()
        for name, item in posted_in(game.state).items():
            found[item] += orders_of(game.pack)[name].count
        return found

    def read_letters(self) -> Iterator[Command]:
        game = self.hand.game
        if (mail := mail_of(game.pack)) and postbag_of(game.state).unread:
            yield from errands.go_near(game, mail.box, game.pack.reach["talk"])
            while (yield from errands.send(game, c.ReadLetter())):
                pass

    def pack_presents(self, spare: Counter[str]) -> Iterator[Command]:
        """Fetch small things that it can spare, for choice those that someone is known to like."""
        pack, stores = self.hand.game.pack, self.hand.stores
        small = [
            item
            for item in sorted(spare)
            if is_a_gift(pack, item) and pack.items[item].price <= _DEAREST_PRESENT
            if pack.items[item].kind not in (ItemKind.FURNITURE, ItemKind.SEED)
        ]
        self.random.shuffle(small)
        small.sort(
            key=lambda it: all(self._known(who, it) not in _WELCOME for who in friends_of(pack))
        )
        if friends_of(pack) and not self.presents & _bag(self.hand):
            self.presents = Counter({it: min(3, spare[it]) for it in small[:_KINDS_OF_PRESENT]})
            yield from stores.fetch(self.presents)

    def call_round(self, spare: Counter[str]) -> Iterator[Command]:
        """A trip to fill an order, or else to see whoever it has missed longest."""
        game, board = self.hand.game, board_of(self.hand.game.pack)
        ready = {item: n for item, n in self.ordered().items() if spare[item] >= n}
        if board and ready and board.at.level in self.hand.open_levels:
            yield from self.hand.stores.fetch(ready)
            yield from self._see_the_board()
        elif friends := sorted(friends_of(game.pack), key=lambda it: self._seen_on.get(it, 0)):
            if self._today - self._seen_on.get(friends[0], 0) >= _DAYS_BETWEEN_VISITS:
                yield from self._greet(friends[0])

    def look_in(self, levels: list[str]) -> Iterator[Command]:
        """See the board and some friends, on its way out of these levels."""
        game, board = self.hand.game, board_of(self.hand.game.pack)
        if board and board.at.level in levels:
            yield from self._see_the_board()
        where = {name: whereabouts(game.world, name) for name in friends_of(game.pack)}
        here = [name for name, it in where.items() if it.level in levels and not it.walking]
        for name in sorted(here, key=lambda it: where[it].level):
            if self._seen_on.get(name) != self._today and survey.has_time_to_go_out(game):
                self._seen_on[name] = self._today
                if is_birthday(game.world, name) or self.random.random() < _STOPS_TO_TALK:
                    yield from self._greet(name)

    def _greet(self, name: str) -> Iterator[Command]:
        game = self.hand.game
        self._seen_on[name] = self._today
        if not (yield from errands.talk(game, name)):
            return
        held = self.presents & _bag(self.hand)
        fit = [it for it in held if self._known(name, it) in (*_WELCOME, None)]
        if fit and (is_birthday(game.world, name) or self.random.random() < _GIVES):
            item = max(fit, key=lambda it: self._known(name, it) is not None)
            if (yield from errands.send(game, c.Gift(name, item))):
                self.presents[item] -= 1

    def _known(self, name: str, item: str) -> Taste | None:
        game = self.hand.game
        is_known = item in friendship_with(game.state, name).known_tastes
        return friends_of(game.pack)[name].taste_for(game.pack, item) if is_known else None

    def _see_the_board(self) -> Iterator[Command]:
        """It fills what it can, and takes down what it has long been unable to."""
        game, board, bag = self.hand.game, board_of(self.hand.game.pack), _bag(self.hand)
        for name, item in sorted(posted_in(game.state).items()):
            fills = bag[item] >= orders_of(game.pack)[name].count
            stale = self._today - self._posted_on.setdefault(name, self._today) > _DAYS_TO_FILL
            if board and (fills or stale):
                yield from errands.go_near(game, board.at, game.pack.reach["talk"])
                if (yield from errands.send(game, (c.Deliver if fills else c.Decline)(name))):
                    del self._posted_on[name]


def _bag(hand: Farmhand) -> Counter[str]:
    return Counter(totals(hand.game.state.player.slots))
