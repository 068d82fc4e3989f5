"""The pack's conversions under given stats, with those that come to the same thing put together."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.game import Stats
from farmtale_core.api.packs import Amounts, Conversion, per_pack, systems_of
from farmtale_core.crafting import MAKING
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.bots.opening import Timetable, confined_to, timetable

_MOST_KNOWN, _MOST_WAYS = 96, 40


class Entry(NamedTuple):
    key: Hashable
    """It is the same under any stats."""
    ways: tuple[Conversion, ...]
    times: tuple[Timetable, ...]
    """For each of the ways."""

    @property
    def conversion(self) -> Conversion:
        return self.ways[0]


class Menu(NamedTuple):
    entries: dict[Hashable, Entry]
    by_kind: dict[str, dict[str, Entry]]
    """And then by subject: the first of each."""
    machines: dict[str, Conversion]
    """By each item that is set up to work, the first thing that it does."""
    confined: tuple[tuple[str, str], ...]
    """Each machine that can do more in a certain room, with that room."""
    tools: tuple[tuple[str, ...], ...]
    """Each group of which some work needs one."""
    sequels: dict[tuple[str, str], Entry]
    """By kind and subject, what can follow that conversion, as regrowing follows growing."""

    def buying(self, item: str) -> Entry | None:
        """The entry for buying an item, or None if no shop has it."""
        return self.entries.get(_key(Conversion(kind=BUYING, subject="", gives=Amounts({item: 1}))))


def menu_for(pack: Pack, stats: Stats) -> Menu:
    known, name = _menus(pack), (*stats.values.values(), *sorted(stats.by_item.items()))
    if name not in known:
        if len(known) >= _MOST_KNOWN:
            known.clear()
        known[name] = _menu(pack, stats)
    return known[name]


@per_pack
def _menus(_: Pack) -> dict[Hashable, Menu]:
    return {}


def _thinned(pack: Pack, conversions: Iterable[Conversion]) -> Iterator[Conversion]:
    """Of a recipe with very many ways, only the cheapest for each thing that can go into it."""
    for name, group in groupby(conversions, key=lambda it: (it.kind, it.subject)):
        ways = list(group)
        if name[0] != MAKING or len(ways) <= _MOST_WAYS:
            yield from ways
            continue
        if name not in (known := _cheapest(pack)):
            costs = [sum(pack.items[i].price * n for i, n in it.takes.goods.items()) for it in ways]
            dearest_first = sorted(range(len(ways)), key=lambda n: -costs[n])
            by_item = {item: n for n in dearest_first for item in ways[n].takes.goods}
            known[name] = sorted(set(by_item.values()))
        yield from (ways[n] for n in known[name])


@per_pack
def _cheapest(_: Pack) -> dict[tuple[str, str], list[int]]:
    return {}


def _key(it: Conversion) -> tuple[Hashable, ...]:
    """The same for conversions that come to the same thing. One shop is as good as another."""
    subject = "" if it.kind in (BUYING, SELLING) else it.subject
    return it.kind, subject, *it.takes.goods, "to", *it.gives.goods, it.unlocks, *it.near


def _menu(pack: Pack, stats: Stats) -> Menu:
    menu: dict[Hashable, Entry] = {}
    when, times = None, timetable(pack, ())
    for it in _thinned(pack, systems_of(pack).conversions(pack, stats)):
        if it.when is not when:
            when, times = it.when, timetable(pack, it.when)
        key = _key(it)
        if it.land and it.spots:
            key += (it.spots[0], it.seasons, times)
        before = menu.get(key, Entry(key, (), ()))
        menu[key] = Entry(key, (*before.ways, it), (*before.times, times))
    by_kind: dict[str, dict[str, Entry]] = {}
    for entry in menu.values():
        by_kind.setdefault(entry.conversion.kind, {}).setdefault(entry.conversion.subject, entry)
    firsts = [entry.conversion for entry in menu.values()]
    machines = {it.machine: it for it in reversed(firsts) if it.machine}
    tools = dict.fromkeys(group for it in firsts for group in it.tools)
    rooms = ((it.machine, confined_to(it.when)) for it in firsts if it.minutes)
    confined = dict.fromkeys((item, room) for item, room in rooms if item and room)
    sequels = {
        (entry.conversion.follows, subject): entry
        for entries in by_kind.values()
        for subject, entry in entries.items()
        if entry.conversion.follows
    }
    return Menu(menu, by_kind, machines, tuple(confined), tuple(tools), sequels)
