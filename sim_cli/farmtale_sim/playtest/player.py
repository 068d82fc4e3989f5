"""All that is known of one player, and what they can be compared with."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import Game, Pack
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import per_pack
from farmtale_core.storage.overrides import as_options
from farmtale_core.storage.packs import PackNames, joined
from farmtale_core.storage.saves.format import rules_hash
from farmtale_sim.playtest.moments import Refusals, Stall

_USUAL_SCENARIO = "farm"
_rules_hash = per_pack(rules_hash)


@attrs.frozen
class Setting:
    """Players are reported together if they have the same rules and the same start."""

    pack: PackNames
    scenario: str
    bots_scenario: str
    rules_hash: str
    _overrides: str = attrs.field(eq=False)
    """As JSON. Other overrides, or these in another order, may give the same rules."""

    @classmethod
    def of(
        cls, names: PackNames, overrides: dict[str, Any], pack: Pack, scenario: str, for_bots: str
    ) -> "Setting":
        """`pack` is what those names and overrides build."""
        return cls(names, scenario, for_bots, _rules_hash(pack), json.dumps(overrides, default=str))

    @property
    def overrides(self) -> dict[str, Any]:
        return dict(json.loads(self._overrides))

    @property
    def label(self) -> str:
        return f"{joined(self.pack)}, {self.scenario} {as_options(self.overrides)}".strip()


def scenario_of(game: Game) -> str:
    """The scenario at whose start a game stands, or else the usual one. Snapshots name none."""
    player, known = game.state.player, game.pack.scenarios
    usual = _USUAL_SCENARIO if _USUAL_SCENARIO in known else next(iter(known))
    starts = {name: (it.start.level, (it.start.x, it.start.y)) for name, it in known.items()}
    here = (name for name in (usual, *known) if starts[name] == (player.level, player.tile))
    return usual if game.state.tick else next(here, usual)


@attrs.frozen
class Skipped:
    path: Path
    why: str
    """It names the file."""


@attrs.frozen
class Player:
    path: Path
    setting: Setting
    days: int
    from_the_start: bool
    """False if the log begins in the middle of a game, which nothing else can be compared with."""
    metrics: dict[str, float | None]
    """None for a milestone that never came."""
    daily: list[dict[str, float]]
    funnel: dict[str, int]
    ticks: Counter[tuple[str, str]]
    """By level and activity."""
    heat: dict[str, Counter[Tile]]
    stalls: list[Stall]
    """The longest."""
    stall_count: int
    refusals: dict[tuple[str, str], Refusals]
    refused_at: dict[str, Counter[Tile]]
    caveats: list[str]
