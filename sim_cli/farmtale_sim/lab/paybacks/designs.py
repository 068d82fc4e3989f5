"""How each investment is put to the test: what the two farms of a pair are handed."""

from math import inf

import attrs

from farmtale_core import Pack
from farmtale_core.animals import husbandry
from farmtale_core.api.game import stats_with
from farmtale_core.api.packs import Conversion, leaves, systems_of, tools_for
from farmtale_core.api.packs import conditions as c
from farmtale_core.building import insides_of
from farmtale_core.crafting import MAKING
from farmtale_core.farming import PLOT, farm_uses, tiles_in_reach
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING, sell_price
from farmtale_sim.bots.jobs.plots import improvers
from farmtale_sim.lab.investments import Investment, investments_of
from farmtale_sim.lab.paybacks.forks import Equipment

_FLOCK = 4
"""Animals and trees are tried so many at a time, which lifts their gain clear of the noise."""
_SPRINKLED_PLOTS = 40
"""And as many sprinklers as water about so many plots."""
_IMPROVERS = 2
"""And so many of what raises the quality of the crops around it."""
_STEADY_WEIGHT = 2
"""A machine is supplied by a sideline only if it then adds so many times as much, since that
sideline's luck makes the gain harder to measure."""


@attrs.frozen
class Design:
    without: Equipment
    with_it: Equipment
    cost: float
    count: int = 1
    """How many the one farm has more than the other."""
    seasons: frozenset[str] = frozenset()
    """Those in which it is tried and counted on to earn, if not all."""
    note: str = ""
    needs: frozenset[str] = frozenset()
    """The kinds of work by which it earns."""
    through_crops: bool = False
    """It works the field, or is fed by it."""
    runs_out: bool = False
    """All its work uses up something that never comes back."""

    def for_both(self, plots: int | None, skips: tuple[str, ...], days: int) -> "Design":
        pair = self.without, self.with_it
        both = (attrs.evolve(it, plots=plots, skips=skips, days=days) for it in pair)
        return attrs.evolve(self, without=next(both), with_it=next(both))


def sidelines(pack: Pack) -> frozenset[str]:
    """Kinds of work whose luck would drown a small gain: outings, one-off rewards and perks."""
    every = systems_of(pack).conversions(pack)
    outings = (it for it in every if _is_outing(pack, it))
    lumpy = (it for it in every if it.at_most or it.kind == "choose_perk")
    steady = {BUYING, MAKING, *SALES}
    return frozenset(it.kind for it in (*outings, *lumpy)) - steady


def _is_outing(pack: Pack, job: Conversion) -> bool:
    """Whether it takes what the land offers at certain spots, as foraging and mining do. What is
    done with the hoe is part of making a field."""
    return bool(job.spots and job.land) and tools_for(pack, "hoe") not in job.tools


def design(pack: Pack, it: Investment) -> Design | None:
    """The pair of farms that tests an investment, or None if it is not meant to earn."""
    if it.ability:
        plan = _of_ability(pack, it.ability, it.cost)
    elif it.kind == "building":
        plan = _of_building(pack, it)
    else:
        plan = _of_tool(pack, it) if it.kind == "tool" else _of_producer(pack, it)
    if not plan or not (plan.through_crops or works_the_field(pack, it)):
        return plan
    crops = [job for job in systems_of(pack).conversions(pack) if job.land == PLOT]
    in_the_open = it.kind in ("tool", "machine")
    seasons = plan.seasons or _seasons_of(pack, crops if in_the_open else [])
    return attrs.evolve(plan, seasons=seasons, through_crops=True)


def _of_ability(pack: Pack, ability: str, cost: float) -> Design | None:
    if not _changes_work(pack, ability):
        return None
    return Design(Equipment(), Equipment(abilities=(ability,)), cost)


def _of_tool(pack: Pack, it: Investment) -> Design:
    """A tool is set against the one that it replaces, or else the cheapest below it, or none."""
    use, every = pack.tool_uses.get(it.id), systems_of(pack).conversions(pack)
    rivals = [name for name in pack.tool_uses if pack.tool_uses[name] == use] or [it.id]
    cheaper = [name for name in rivals if pack.items[name].price < pack.items[it.id].price]
    old = it.replaces or min(cheaper, key=lambda name: pack.items[name].price, default=None)
    before = Equipment(without=tuple(rivals)).plus({old: 1} if old else {})
    jobs = [job for job in every if any(it.id in group for group in job.tools)]
    return Design(
        before,
        before.plus({it.id: 1}),
        it.cost,
        note=f"against {old or 'none'}",
        needs=frozenset(job.kind for job in jobs),
        runs_out=_runs_out(pack, jobs),
    )


def _of_producer(pack: Pack, it: Investment) -> Design:
    """For an animal, a tree, a machine or a sprinkler. Both farms are handed what it depends on:
    an animal's home, or the source of a machine's ingredients."""
    jobs = [job for job in systems_of(pack).conversions(pack) if job.machine == it.id]
    count, needs = _count(pack, it), {job.kind for job in jobs}
    suppliers: list[Conversion] = []
    if home := next((job.home for job in jobs if job.home), None):
        both, count = _housing(pack, home), min(count, husbandry(pack).room[home])
    else:
        both, outings = _supplies(pack, suppliers := _suppliers(pack, jobs))
        needs |= outings
    given = ", ".join(name if n == 1 else f"{n} {name}" for name, n in both.items)
    return Design(
        both,
        both.plus({it.id: count}),
        it.cost,
        count,
        _seasons_of(pack, jobs),
        note=f"given {given}" if given else "",
        needs=frozenset(needs),
        through_crops=any(supplier.land == PLOT for supplier in suppliers),
        runs_out=_runs_out(pack, jobs),
    )


def _runs_out(pack: Pack, jobs: list[Conversion]) -> bool:
    """Whether each uses up its land, or takes goods that come only from work that does."""
    every = systems_of(pack).conversions(pack)
    scarce = {item for it in every if it.minutes == inf for item in it.gives.goods}
    scarce -= {item for it in every if it.minutes != inf for item in it.gives.goods}
    return bool(jobs) and all(it.minutes == inf or scarce & it.takes.goods.keys() for it in jobs)


def _supplies(pack: Pack, suppliers: list[Conversion]) -> tuple[Equipment, set[str]]:
    """What a farm must have to do this work, and which of the `sidelines` it must then keep."""
    equipment, kinds = Equipment(), set[str]()
    for supplier in suppliers:
        if supplier.home and supplier.machine:
            herd = min(_FLOCK, husbandry(pack).room[supplier.home])
            equipment = _housing(pack, supplier.home).plus({supplier.machine: herd})
        elif supplier.kind in sidelines(pack):
            tools = [min(it, key=lambda name: pack.items[name].price) for it in supplier.tools]
            equipment = Equipment(without=tuple(tools)).plus(dict.fromkeys(tools, 1))
            kinds.add(supplier.kind)
        elif supplier.kind == MAKING and supplier.machine:
            equipment = equipment.plus({supplier.machine: 1})
    return equipment, kinds


def _seasons_of(pack: Pack, jobs: list[Conversion]) -> frozenset[str]:
    """The seasons in which any of these jobs can be done, or none if that is all year."""
    seasons = frozenset(season.value for job in jobs for season in job.seasons)
    year = {season.value for season in pack.calendar.month_seasons}
    return frozenset() if seasons >= year or not all(job.seasons for job in jobs) else seasons


def _count(pack: Pack, it: Investment) -> int:
    """How many are tried at a time."""
    if reach := farm_uses(pack, it.id).waters:
        return max(1, round(_SPRINKLED_PLOTS / tiles_in_reach(pack, it.id, reach)))
    if it.id in improvers(pack):
        return _IMPROVERS
    return 1 if it.kind == "machine" else _FLOCK


def works_the_field(pack: Pack, it: Investment) -> bool:
    """Whether what it gains depends on how many plots there are."""
    if it.ability:
        return bool(pack.perks.get(it.ability))
    uses, inside = farm_uses(pack, it.id), insides_of(pack).get(it.id)
    crops = (job for job in systems_of(pack).conversions(pack) if job.land == PLOT)
    is_tool = any(it.id in group for job in crops for group in job.tools)
    has_soil = inside and any(pack.layout(inside.level).tillable)
    return bool(is_tool or has_soil or uses.waters or it.id in improvers(pack))


def _of_building(pack: Pack, it: Investment) -> Design | None:
    """A home is filled with its cheapest animal. Soil indoors adds to the bot's plots."""
    level, every = insides_of(pack)[it.id].level, systems_of(pack).conversions(pack)
    lodgers = {job.machine for job in every if job.home == level}
    if animal := next((one for one in investments_of(pack).values() if one.id in lodgers), None):
        room = husbandry(pack).room[level]
        equipment, cost = Equipment(((it.id, 1), (animal.id, room))), it.cost + room * animal.cost
        return Design(
            Equipment(), equipment, cost, note=f"with {room} {animal.id}, counted in its cost"
        )
    if not any(pack.layout(level).tillable):
        return None
    return Design(Equipment(), Equipment(((it.id, 1),)), it.cost)


def _housing(pack: Pack, level: str) -> Equipment:
    return Equipment(tuple((name, 1) for name, it in insides_of(pack).items() if it.level == level))


def _suppliers(pack: Pack, jobs: list[Conversion]) -> list[Conversion]:
    """What gives the goods that the machine adds most to, and then any other machine that they
    pass through."""
    lucky, every = sidelines(pack), systems_of(pack).conversions(pack)
    at_hand = (it for it in every if not it.machine or it.machine in investments_of(pack))
    raw = [it for it in at_hand if it.kind not in (MAKING, BUYING)]
    raw.sort(key=lambda it: it.kind not in lucky)
    sources = {item: it for it in raw for item in it.gives.goods}

    own = {it.machine for it in jobs}
    for it in (it for it in every if it.kind == MAKING and it.minutes and it.machine not in own):
        if it.takes.goods and all(sources.get(item, it).kind != MAKING for item in it.takes.goods):
            sources = dict.fromkeys(it.gives.goods, it) | sources

    def source(job: Conversion) -> Conversion:
        goods = job.takes.goods
        return sources[max(goods, key=lambda item: goods[item] * sell_price(pack, item))]

    def merit(job: Conversion) -> tuple[float, bool]:
        is_steady = source(job).kind not in lucky
        return _added(pack, job) * (_STEADY_WEIGHT if is_steady else 1), is_steady

    priced = (it for it in jobs if not any(pack.items[name].worth for name in it.gives.goods))
    supplied = [it for it in priced if it.takes.goods and it.takes.goods.keys() <= sources.keys()]
    if not supplied:
        return []
    nearest = source(max(supplied, key=merit))
    return [source(nearest), nearest] if nearest.kind == MAKING else [nearest]


def _added(pack: Pack, job: Conversion) -> float:
    """What its goods sell for, less what those that it takes would have."""
    sides = ((job.gives, 1), (job.takes, -1))
    goods = (sign * n * sell_price(pack, it) for of, sign in sides for it, n in of.goods.items())
    return job.gives.gold + sum(goods)


def _changes_work(pack: Pack, ability: str) -> bool:
    """Whether it changes any yield, price or effort, or opens anything."""
    systems = systems_of(pack)
    plain, better = (stats_with(systems, pack, it) for it in ((), pack.perks.get(ability, ())))
    before, after = (systems.conversions(pack, it) for it in (plain, better))
    whens = [it.when for it in before if not it.unlocks] + [it.when for it in pack.chains.values()]
    return (
        before != after
        or (plain.energy_max, plain.walk_speeds) != (better.energy_max, better.walk_speeds)
        or any(c.HasAbility(ability) in leaves(when) for when in whens)
    )
