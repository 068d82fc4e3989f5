"""Goods for the story: what a hinted person asks to see, and what the open bundles want."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

import attrs

from farmtale_core import Command, Game, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY
from farmtale_core.api.packs import (
    Carrying,
    Condition,
    Conversion,
    Goto,
    per_pack,
    steps_ahead,
    systems_of,
)
from farmtale_core.api.story import all_hold
from farmtale_core.bundles import brought_to, bundles_of, still_wanted
from farmtale_core.crafting import MAKING
from farmtale_core.farming import PLOT
from farmtale_core.people import people_of
from farmtale_core.trade import BUYING
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.pastimes.projects import Project
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry

_LUCK = {"forage": 40, "cast": 120, "expedition": 250}
"""The kinds of conversion that nobody can count on, with the trouble of one find, in gold."""
_WAITING_GOLD, _WAITING_SHARE = 300, 0.5
"""What it would pay not to wait for something to grow: so much, and this share of its purse."""
_PATIENCE_DAYS = 7
"""Each time that a bundle drags on so long, it takes up one more of its wants."""


class Want(NamedTuple):
    asker: str
    """A bundle, or a person."""
    query: str
    number: int


class _Way(NamedTuple):
    cost: float
    item: str = ""
    entry: Entry | None = None
    luck: str = ""


@attrs.define
class Collecting:
    hand: Farmhand
    aside: Counter[str] = attrs.Factory(Counter)
    """What it holds on to if it comes by any, since something open wants it."""
    sought: dict[str, set[str]] = attrs.Factory(dict)
    """What it is looking out for, by the kind of conversion that may bring it."""
    _since: dict[str, int] = attrs.Factory(dict)

    def plan(self, today: Project, purse: float) -> None:
        """Add to the day's project the easiest of what is wanted, as far as the purse goes."""
        game, stock = self.hand.game, today.means.stock
        self.aside, self.sought = Counter(), {}
        lists = [([it], 1) for it in _asked_by_people(game)] + list(_open_bundles(game))
        for wants, left in lists:
            day = game.state.second // DAY
            left += (day - self._since.setdefault(wants[0].asker, day)) // _PATIENCE_DAYS
            for want in wants:
                short = want.number - _share(game.pack, want, stock).total()
                for item in game.pack.items_matching[want.query]:
                    self.aside[item] = max(self.aside[item], min(want.number, stock[item] + short))
            ways = sorted(((self._easiest(today, it), it) for it in wants), key=lambda it: it[0][0])
            for way, want in ways[:left]:
                held = _share(game.pack, want, stock - today.kept)
                today.kept.update(held)
                if way.luck:
                    matching = game.pack.items_matching[want.query]
                    self.sought.setdefault(way.luck, set()).update(matching)
                elif way.entry:
                    count, gold = len(today.orders), today.gold
                    _work_for(today, way.item, way.entry, want.number - held.total())
                    if today.gold > max(gold, purse):
                        today.put_off(count, gold)

    def _easiest(self, today: Project, want: Want) -> _Way:
        game, means = self.hand.game, today.means
        spare, items, best = means.stock - today.kept, game.pack.items, _Way(inf)
        if not (short := want.number - _share(game.pack, want, spare).total()):
            return _Way(0)
        waiting = _WAITING_GOLD + _WAITING_SHARE * game.state.player.money
        for item in game.pack.items_matching[want.query]:
            for it in _by_luck(game.pack).get(item, ()):
                near = not it.spots or it.spots[0].level in self.hand.open_levels
                if near and _LUCK[it.kind] * short < best.cost and survey.is_in_season(game, it):
                    if survey.has_tools(game, it):
                        best = _Way(_LUCK[it.kind] * short, item, luck=it.kind)
            for entry in means.sources.get(item, ()):
                if _work_for(alone := Project(means, kept=today.kept.copy()), item, entry, short):
                    used = (alone.kept - today.kept).items()
                    cost = alone.gold + sum(items[it].price * n for it, n in used) / 4
                    if alone.waits:
                        cost += waiting
                    if cost < best.cost:
                        best = _Way(cost, item, entry)
        return best

    def bring(self) -> Iterator[Command]:
        """Hand in whatever it has enough of."""
        hand, game = self.hand, self.hand.game
        people = _asked_by_people(game)
        for want in [*people, *(it for wants, _ in _open_bundles(game) for it in wants)]:
            goods = _share(game.pack, want, hand.stores.stock())
            if goods.total() < want.number or not survey.has_time_to_go_out(game):
                continue
            if want in people:
                if (yield from hand.stores.fetch(goods)):
                    yield from errands.talk(game, want.asker)
            elif want.query in still_wanted(game.world, want.asker):
                at = bundles_of(game.pack)[want.asker].at
                if (yield from hand.stores.fetch(goods)):
                    yield from errands.go_near(game, at, game.pack.reach["talk"])
                    yield from errands.send(game, c.Contribute(want.asker, want.query))

    def put_away(self, in_use: Counter[str]) -> Iterator[Command]:
        """Put what is set aside into the chests, so that it does not crowd the bag."""
        stores = self.hand.stores
        for spot, _ in stores.chests():
            bag = self.hand.game.state.player.slots.values()
            if stores.free_slots() < len(bag):
                idle = [it for it in bag if self.aside[it.item] and it.item not in in_use]
                yield from stores.put(spot, idle)


def _work_for(project: Project, item: str, entry: Entry, count: int) -> bool:
    """Add what it takes to get so many more of an item in that way. False if it cannot be done."""
    it = entry.conversion
    if count <= 0:
        return True
    if it.kind in (BUYING, MAKING):
        project.kept[item] += count
        project.waits |= bool(it.minutes)
        return project.do(entry, ceil(count / it.gives.goods[item]))
    if it.machine and not project.set_up(it, 1):
        return False
    project.waits = True
    project.kept[item] += count
    if it.spots and it.land and not it.machine and it.land != PLOT:
        project.gather(entry, count)
        return it.gives.goods[item] >= 1 / 4
    project.gold += 0 if it.machine else it.takes.gold
    return survey.is_in_season(project.means.hand.game, it) and (
        bool(it.machine) or _can_sow(project, it)
    )


def _can_sow(project: Project, it: Conversion) -> bool:
    means = project.means
    return bool(it.takes.goods) and all(
        means.stock[item]
        or any(way.conversion.kind == BUYING for way in means.sources.get(item, ()))
        for item in it.takes.goods
    )


def _share(pack: Pack, want: Want, stock: Counter[str]) -> Counter[str]:
    """As much of a want as this stock meets, with the cheapest goods."""
    found, held = Counter[str](), (it for it in pack.items_matching[want.query] if stock[it] > 0)
    for item in sorted(held, key=lambda it: pack.items[it].price):
        found[item] = min(stock[item], want.number - found.total())
    return +found


def _open_bundles(game: Game) -> Iterator[tuple[list[Want], int]]:
    """What each still wants, and how many of those must be met."""
    for name, it in bundles_of(game.pack).items():
        if (wants := still_wanted(game.world, name)) and all_hold(it.when, game.world):
            left = it.choose - len(brought_to(game.world, name))
            yield [Want(name, *want) for want in wants.items()], left


def _asked_by_people(game: Game) -> list[Want]:
    """What anyone to whom a hint points would now notice in the player's bag."""
    return [
        Want(person, need.carrying, need.count)
        for person in survey.hinted_people(game)
        for need, others in _noticed(game.pack)[person]
        if all_hold(others, game.world)
    ]


@per_pack
def _noticed(pack: Pack) -> dict[str, list[tuple[Carrying, list[Condition]]]]:
    return {
        name: [
            (it, [other for other in step.when if other is not it])
            for step in steps_ahead(pack, [person.dialogue])
            for it in step.when
            if isinstance(it, Carrying) and isinstance(step, Goto)
        ]
        for name, person in people_of(pack).items()
    }


@per_pack
def _by_luck(pack: Pack) -> dict[str, list[Conversion]]:
    found: dict[str, list[Conversion]] = {}
    for it in systems_of(pack).conversions(pack):
        for item in it.gives.goods if it.kind in _LUCK else ():
            found.setdefault(item, []).append(it)
    return found
