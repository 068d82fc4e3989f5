"""Listing the commands that the player can do now, from the systems' offers."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import Any, NamedTuple

import attrs

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.command import ANY_ACTIVITY, IN_THE_WORLD, Command
from farmtale_core.rules.offers import UNLISTED, Nearby, Offer, Proposer
from farmtale_core.rules.system import Systems
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Names, Range, Tile
from farmtale_core.schema.references import mark_of
from farmtale_core.state.placed import Placed

_FEW = 16
_MOST_GUESSES = 2000
_GUESSED = Offer()
_Proposers = tuple[tuple[Proposer, bool], ...]


class Choice(NamedTuple):
    """All the forms of one command that can ever be listed, tiles and counts aside."""

    kind: type[Command]
    fields: tuple[str, ...]
    values: tuple[tuple[Any, ...], ...]


def listed(world: World, aim: Tile | None, waits: bool | None) -> list[Command]:
    """The allowed commands whose `waits` is as given or, for None, all that are allowed."""
    doing = world.activity.name if world.activity else IN_THE_WORLD
    near, found = Nearby(world, aim), list[Command]()
    case = doing, bool(world.state.scene), waits, not aim or bool(world.here.thing_at(*aim))
    if case not in (known := _known_proposers(world.pack)):
        known[case] = _proposers(world, *case)
    for propose, sure in known[case]:
        if proposed := propose(world, near):
            found += proposed if sure else [it for it in proposed if not it.check(world)]
    return found


def choices(systems: Systems, pack: Pack) -> list[Choice]:
    """A fixed table of all that might be listed, for an agent that needs to number its actions."""
    found = []
    for kind, offer in _offers(systems).items():
        ranges = {it.name: _values(pack, it.type) for it in attrs.fields(kind)}
        fields = offer.by or tuple(it for it in _required(kind) if ranges[it] is not None)
        if offer.among:
            values = [it if isinstance(it, tuple) else (it,) for it in offer.among(pack)]
        else:
            values = list(product(*(ranges[it] or () for it in fields)))
        found.append(Choice(kind, fields, tuple(dict.fromkeys(values))))
    return found


def _offers(systems: Systems) -> dict[type[Command], Offer]:
    offers = ((kind, it.offers.get(kind, _GUESSED)) for it in systems.all for kind in it.commands)
    return {kind: it for kind, it in offers if it is not UNLISTED and not kind.debug_only}


@per_pack
def _known_proposers(_: Pack) -> dict[object, _Proposers]:
    return {}


def _proposers(
    world: World, doing: str, talking: bool, waits: bool | None, thing: bool
) -> _Proposers:
    """Only of the commands that the game's own gate would let through."""
    return tuple(
        (offer.propose or _guesser(kind), offer.sure)
        for kind, offer in _offers(world.systems).items()
        if kind.activity in (doing, ANY_ACTIVITY) and (kind.in_dialogue or not talking)
        if waits in (None, kind.waits) and (thing or not offer.at_thing)
        if not offer.among or list(offer.among(world.pack))
    )


def _required(kind: type[Command]) -> dict[str, Any]:
    return {it.name: it.type for it in attrs.fields(kind) if it.default is attrs.NOTHING}


def _values(pack: Pack, kind: Any) -> Sequence[object] | None:
    """All that a field can hold, if they can be listed."""
    mark = mark_of(kind)
    if isinstance(mark, Names):
        return list(pack.ids(mark))
    if isinstance(mark, Range) and mark.high - mark.low < _FEW:
        return range(mark.low, mark.high + 1)
    if kind is bool:
        return False, True
    return list(kind) if hasattr(kind, "__members__") else None


def _guesser(kind: type[Command]) -> Proposer:
    if _required(kind):
        return partial(_guess, kind)
    only = (kind(),)
    return lambda *_: only


def _guess(kind: type[Command], world: World, near: Nearby) -> list[Command]:
    """What the things in reach suggest, then each tile in reach with each likely value."""
    reach = max([*world.pack.reach.values(), *(it.reach for it in world.stats.work.values())])
    suggested = (it for it in _suggestions(world, near, reach) if type(it) is kind)
    return list(dict.fromkeys([*filter(None, suggested), *_by_fields(kind, world, near, reach)]))


def _suggestions(world: World, near: Nearby, reach: int) -> Iterator[Command | None]:
    for x, y, thing in near.things(world, Placed, reach):
        anchor = world.here.anchor_of(x, y)
        yield thing.use(world, *anchor)
        yield from (thing.offer(world, *anchor, it) for it in world.player.slots.values())


def _by_fields(kind: type[Command], world: World, near: Nearby, reach: int) -> Iterator[Command]:
    fields, columns = dict(_required(kind)), list[list[dict[str, Any]]]()
    if "x" in fields and "y" in fields:
        del fields["x"], fields["y"]
        columns.append([{"x": x, "y": y} for x, y in near.tiles(world, reach)])
    for name, its_kind in fields.items():
        is_item = getattr(mark_of(its_kind), "table", None) == "items"
        values = near.carried if is_item else _values(world.pack, its_kind) or ()
        columns.append([{name: it} for it in values])
    for parts in product(*columns) if prod(map(len, columns)) <= _MOST_GUESSES else ():
        try:
            yield kind(**{name: it for part in parts for name, it in part.items()})
        except BadInput:
            continue  # its `validate` does not let these values go together
