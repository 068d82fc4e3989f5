"""What nobody can get, and states from which nobody can go on."""

from collections.abc import Iterator

import attrs

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.game import ENERGY_MAX, stat
from farmtale_core.farming import FarmTables, crops_of
from farmtale_core.storage.logs import Header
from farmtale_sim.bots import errands, market, provisioning, survey
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.simple.field import find_field
from farmtale_sim.bots.valuation import cheapest_tool
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.lab.audits.finding import Demonstration, Finding
from farmtale_sim.lab.progress import asked_by
from farmtale_sim.systems.bundled import ADAPTERS


def unobtainable(reach: Reachability) -> Iterator[Finding]:
    pack = reach.pack
    lent = {item for adapter in ADAPTERS for item in adapter.lent_items(pack)}
    lacking = [it for it in pack.items if ("item", it) not in reach.facts and it not in lent]
    for name in (it for it in lacking if ("fixture", it) not in reach.facts):
        evidence = "no shop in reach sells it, and no work, task or script gives it"
        yield Finding("unobtainable_item", name, evidence)
    for name, task in pack.tasks.items():
        missing = [it for it in asked_by(task) if set(pack.items_matching[it]) <= set(lacking)]
        if ("task", name) in reach.facts and missing:
            yield Finding("dead_end", name, f"the task asks for {missing[0]}, which nobody can get")


def ruin(header: Header, start: Game) -> Iterator[Finding]:
    """Take everything from a player in the field, and see whether they can get back to farming."""
    pack, game = start.pack, start.fork()
    if not survey.beds(game):
        yield Finding("dead_end", "no_bed", "there is no bed to walk to, so fatigue never clears")
    if not crops_of(pack):
        return
    for patch in find_field(game).first(1):
        carry_out(game, errands.go_near(game, patch.stand))
    player = game.state.player
    player.money, player.slots, player.fatigue_units = 0, {}, stat(game.world, ENERGY_MAX)
    snapshot = game.snapshot()
    sold = market.on_sale(game) & pack.parts[FarmTables].crop_of_seed.keys()
    seed = min(
        sorted(sold or pack.parts[FarmTables].crop_of_seed), key=lambda name: pack.items[name].price
    )
    needs = [it for it in (cheapest_tool(pack, "hoe"), cheapest_tool(pack, "water"), seed) if it]
    header = attrs.evolve(header, snapshot=snapshot)
    trial = Demonstration(header, Game.restore(pack, snapshot))
    trial.play(provisioning.obtain(trial.game, dict.fromkeys(needs, 1)))
    if missing := [name for name in needs if name not in trial.game.summary()["items"]]:
        show = Demonstration(header, Game.restore(pack, snapshot))
        show.play(errands.send(show.game, c.AdvanceTime(days=7)))
        show.expect("money", "items", "ground")
        evidence = (
            f"with no gold, items or energy, {provisioning.MOST_DAYS} days of gathering and "
            f"selling do not bring {' or '.join(missing)}"
        )
        yield Finding("dead_end", "penniless", evidence, show.proof)
