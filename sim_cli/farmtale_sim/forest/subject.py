"""The Dark Forest as a subject: a bot plays one expedition."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

import attrs

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import Amount, Seed, plain, unknown
from farmtale_core.commands import Embark
from farmtale_core.forest import Difficulty, Mode, Outcome
from farmtale_sim.forest.expedition import SCENARIO, TICKS_PER_REAL_MINUTE, play_expedition, set_out
from farmtale_sim.forest.strategies import STRATEGIES
from farmtale_sim.lab.subject import Run

METRICS = {
    "survival": "1 if the player escaped and otherwise 0, so its mean is a share.",
    "loot_gold": "What a shop would pay for the finds that came home.",
    "stages": "Its length in stages.",
    "kills": "Foes defeated.",
    "real_minutes": "Its length in real time.",
    "health": "Health on coming home.",
    "fell": "1 if the player fell.",
    "lost": "1 if the last stage ended with the player still in the forest.",
    "worth_gold": "As `loot_gold`, with each seed at what its first harvest sells for.",
    "hours": "The game hours that it took, travel included.",
    "gold_an_hour": "`worth_gold` divided by `hours`.",
}


@attrs.frozen
class Forest:
    keys: ClassVar[tuple[str, ...]] = (
        "mode",
        "difficulty",
        "strategy",
        "map_seed",
        "scenario",
        "leader",
        "hasty",
        "travel_minutes",
    )
    headline: ClassVar[tuple[str, ...]] = tuple(METRICS)[:4]
    default_runs: ClassVar[int] = 100
    """An expedition is quick and turns on luck, so a handful would say nothing."""

    mode: Mode = Mode.POLLING
    """`polling`, `sync`, `async` or `own_clock`."""
    difficulty: Difficulty = Difficulty.NORMAL
    """`easy`, `normal` or `hard`."""
    strategy: str = "careful"
    """`careful`, `hunter`, `rush` or `lurk`."""
    map_seed: Seed | None = None
    """With none, each run's seed draws its map too."""
    scenario: str = SCENARIO
    """Decides what the bot brings."""
    leader: str | None = None
    """The actor that takes the farthest monster's place."""
    hasty: bool = False
    """The bot takes at most a second over any decision."""
    travel_minutes: Amount = 0
    """The way there and back, which `hours` and `gold_an_hour` count too."""

    @classmethod
    def of(cls, parameters: Mapping[str, Any]) -> Self:
        return plain.read(dict(parameters), cls)

    @classmethod
    def claims(cls, name: str) -> bool:
        head = name.partition(".")[0]
        own = head in (*cls.keys, *METRICS) and head != "scenario"
        return own or head.partition("_")[0] == "forest"

    def check(self, pack: Pack) -> None:
        if self.strategy not in STRATEGIES:
            raise BadInput(unknown("strategy", self.strategy, STRATEGIES))
        if self.scenario not in pack.scenarios:
            raise BadInput(unknown("scenario", self.scenario, pack.scenarios))
        set_out(
            Game.new(pack, self.scenario, debug=True),
            Embark(self.mode, self.difficulty, 0, 0, leader=self.leader),
        )

    def metric_names(self, pack: Pack) -> list[str]:
        return list(METRICS)

    def run(self, pack: Pack, seed: int) -> Run:
        map_seed = seed if self.map_seed is None else self.map_seed
        trip = play_expedition(
            pack,
            self.mode,
            self.difficulty,
            self.strategy,
            map_seed,
            seed,
            self.scenario,
            self.leader,
            self.hasty,
        )
        hours = (trip.farm_minutes + self.travel_minutes) / 60
        return Run(
            {
                "survival": int(trip.survived),
                "loot_gold": trip.loot_gold,
                "stages": trip.stages,
                "kills": trip.kills,
                "real_minutes": trip.ticks / TICKS_PER_REAL_MINUTE,
                "health": trip.health,
                "fell": int(trip.outcome == Outcome.FELL.value),
                "lost": int(trip.outcome == Outcome.LOST.value),
                "worth_gold": trip.worth_gold,
                "hours": hours,
                "gold_an_hour": trip.worth_gold / hours,
            }
        )
