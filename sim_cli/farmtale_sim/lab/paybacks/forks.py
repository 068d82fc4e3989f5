"""A farm that is played on from where another run ended, with something added or taken away."""

from collections.abc import Mapping
from typing import Any

import attrs

from farmtale_core import Game, Pack
from farmtale_core import commands as c
from farmtale_core.crafting import recipes_of
from farmtale_sim.lab.farm import Farm
from farmtale_sim.lab.investments import investments_of
from farmtale_sim.lab.setup import Setup, Trial
from farmtale_sim.lab.subject import Run

_OUT_OF_REACH = 10**7
Snapshot = dict[str, Any]


@attrs.frozen
class Equipment:
    """What a farm is handed, and what is taken from it."""

    items: tuple[tuple[str, int], ...] = ()
    abilities: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    plots: int | None = None
    """For its bot, in place of the setup's."""
    skips: tuple[str, ...] = ()
    """Kinds of work that its bot leaves alone."""
    days: int | None = None
    """For which it is played, in place of the setup's."""

    def plus(self, items: Mapping[str, int]) -> "Equipment":
        return attrs.evolve(self, items=(*self.items, *items.items()))


@attrs.frozen
class Fork(Farm):
    start: Snapshot | None = None
    equipment: Equipment = Equipment()
    goes_on: bool = False
    """Others will start where it ends, so its run's `detail` is that snapshot. Otherwise that is
    its gold and stock as each day ends."""

    def run(self, pack: Pack, seed: int) -> Run:
        game = Game.restore(pack, self.start) if self.start else Game.new(pack, self.scenario, seed)
        game = _equipped(game, self.equipment)
        run = self.play(game, seed, self.days if self.goes_on else 0)
        if run.error:
            return Run(error=run.error)
        worths = [day.gold + day.stock for day in run.detail.days]
        return Run(run.metrics, detail=game.snapshot() if self.goes_on else worths)


def _equipped(game: Game, equipment: Equipment) -> Game:
    """A new game that starts as this one stands, but with this equipment.

    This is not play, so it edits the state and sends no commands: a debug command would need a
    debug game, and the run must be an ordinary one. Restoring the snapshot checks the edited state
    and works out the stats afresh. The old game must not be used again.
    """
    player = game.state.player
    player.slots = {at: it for at, it in player.slots.items() if it.item not in equipment.without}
    for item, count in equipment.items:
        c.Give(item, count).perform(game.world)
    game.state.story.abilities.update(equipment.abilities)
    return Game.restore(game.pack, game.snapshot())


def with_investments_frozen(setup: Setup) -> Setup:
    """A setup in which no investment can be bought, made or sold, only handed to a farm."""
    pack, values = setup.build(), dict[str, Any]()
    frozen = investments_of(pack)
    for it in (it for it in frozen.values() if not it.ability):
        values[f"items.{it.id}.price"] = pack.items[it.id].price + _OUT_OF_REACH
        values[f"items.{it.id}.sell_price"] = 0
    for name, recipe in recipes_of(pack).items():
        upgrade = name in frozen and frozen[name].ability
        if not recipe.needs_machine and (upgrade or recipe.makes.keys() & frozen.keys()):
            values[f"recipes.{name}.gold"] = _OUT_OF_REACH
    return setup.changed(values)


def trial(
    setup: Setup, seed: int, start: Snapshot | None, equipment: Equipment, keep: bool = False
) -> Trial:
    farm = setup.subject
    assert isinstance(farm, Farm)
    fork = Fork(**attrs.asdict(farm, recurse=False), start=start, equipment=equipment, goes_on=keep)
    fork = attrs.evolve(fork, days=equipment.days or farm.days)
    if equipment.plots is not None:
        fork = attrs.evolve(fork, bot_parameters=farm.bot_parameters | {"plots": equipment.plots})
    if equipment.skips:
        fork = attrs.evolve(fork, bot_parameters=fork.bot_parameters | {"without": equipment.skips})
    return attrs.evolve(setup.trial(seed, detail=True), subject=fork)
