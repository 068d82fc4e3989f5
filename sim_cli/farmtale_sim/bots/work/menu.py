"""The pack's conversions under given stats, with those that come to the same thing put together."""

from collections.abc import Hashable
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.game import Stats
from farmtale_core.api.packs import Conversion, per_pack, systems_of
from farmtale_sim.bots.opening import Timetable, timetable

_MOST_KNOWN = 96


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
    tools: tuple[tuple[str, ...], ...]
    """Each group of which some work needs one."""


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


def _menu(pack: Pack, stats: Stats) -> Menu:
    menu: dict[Hashable, Entry] = {}
    when, times = None, timetable(pack, ())
    for it in systems_of(pack).conversions(pack, stats):
        if it.when is not when:
            when, times = it.when, timetable(pack, it.when)
        subject = "" if it.kind in ("buy", "sell") else it.subject
        key = it.kind, subject, *it.takes.goods, "to", *it.gives.goods, it.unlocks, *it.near
        before = menu.get(key, Entry(key, (), ()))
        menu[key] = Entry(key, (*before.ways, it), (*before.times, times))
    by_kind: dict[str, dict[str, Entry]] = {}
    for entry in menu.values():
        by_kind.setdefault(entry.conversion.kind, {}).setdefault(entry.conversion.subject, entry)
    firsts = [entry.conversion for entry in menu.values()]
    machines = {it.machine: it for it in reversed(firsts) if it.machine}
    tools = dict.fromkeys(group for it in firsts for group in it.tools)
    return Menu(menu, by_kind, machines, tuple(tools))
