"""Forestry, as the kernel sees it."""

from collections.abc import Iterator

from farmtale_core.forestry import events, scripting
from farmtale_core.forestry.commands import BLOWS, Chop, Mine, Swing
from farmtale_core.forestry.conversions import conversions
from farmtale_core.forestry.tables import CHOP, MINE, SpawnTree, TreeTables, check_pack
from farmtale_core.forestry.trees import (
    Regrowth,
    Tree,
    TreeMark,
    regrow,
    regrowing_levels,
    regrows,
    spawn_tree,
)
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import POINT, Tile
from farmtale_core.state.state import State


def _never_a_tree(pack: Pack, state: State) -> list[tuple[str, Tile]]:
    """Where one is due to grow back though the level has none."""
    return [
        (level, tile)
        for level, land in state.levels.items()
        for tile in land.parts[Regrowth].regrow_on_day
        if not isinstance(pack.layout(level).fixtures.get(tile), Tree)
    ]


def _check_state(pack: Pack, state: State) -> Iterator[Problem]:
    for level, (x, y) in _never_a_tree(pack, state):
        yield Problem("never had a tree", ("levels", level, "regrow_on_day", f"{x},{y}"))


def _fit(refit: Refit) -> None:
    for level, tile in _never_a_tree(refit.pack, refit.state):
        del refit.state.levels[level].parts[Regrowth].regrow_on_day[tile]


SYSTEM = System(
    "forestry",
    parts=(TreeTables, TreeMark, Regrowth),
    placed=(Tree,),
    commands=(Chop, Mine, Swing),
    offers=scripting.OFFERS,
    events=events_in(events),
    steps={SpawnTree: spawn_tree},
    terms=Terms(
        actions={CHOP: None, MINE: Work(busy_ticks=36, energy=POINT, reach=1, needs_energy=True)},
        uses=(CHOP, MINE, "swing"),
        causes=(CHOP, MINE),
        stats=tuple(BLOWS.values()),
    ),
    overnight=Overnight(regrow, regrows, regrowing_levels),
    check_pack=check_pack,
    check_state=_check_state,
    fit=_fit,
    conversions=conversions,
)
