"""What a pack's fishing must keep to, and what a saved line must."""

from collections.abc import Iterator

from farmtale_core.fishing.fight import next_change
from farmtale_core.fishing.state import FishingState, line_in
from farmtale_core.fishing.tables import fishing_tables
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.fitting import Refit
from farmtale_core.schema.errors import Problem
from farmtale_core.state.state import State
from farmtale_core.tides.tables import Tidal


def check_pack(pack: Pack) -> Iterator[Problem]:
    tables = fishing_tables(pack)
    for name, turns in tables.manners.items():
        moves = [tables.fish_moves.get(it.move) for it in turns]
        if not any(it is None or (it.gain and not it.takes) for it in moves):
            yield Problem("needs a move that gains line and takes none", ("manners", name))
    for name, fish in tables.fishes.items():
        if not fish.waters:
            yield Problem("needs at least one", ("fishes", name, "waters"))
    for name in tables.pots:
        item = pack.items.get(name)
        if item and not (item.kind is ItemKind.FURNITURE and item.parts[Tidal].tidal):
            yield Problem(f'{name!r} needs kind = "furniture" and tidal = true', ("pots", name))


def check_state(pack: Pack, state: State) -> Iterator[Problem]:
    if not (line := line_in(state)):
        return
    if line.fish not in fishing_tables(pack).fishes:
        yield Problem(f"{line.fish!r} is no fish", ("player", "line"))
    elif next_change(pack, line) <= state.tick or (
        line.fight and line.fight.since_tick > state.tick
    ):
        yield Problem("does not fit the tick", ("player", "line"))


def reel_in_if_unfit(refit: Refit) -> None:
    """A line that the changed rules cannot go on with is taken out, which loses nothing."""
    if any(check_state(refit.pack, refit.state)):
        refit.state.player.parts[FishingState].line = None
