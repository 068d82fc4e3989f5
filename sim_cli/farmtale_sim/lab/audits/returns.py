"""Investments that could not repay their cost even if all went as well as it can."""

from collections.abc import Iterable, Iterator

from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion, Modifier
from farmtale_core.farming import PLOT, farm_uses, tiles_in_reach
from farmtale_sim.lab.advantages import Advantages, paired
from farmtale_sim.lab.audits.best_year import BestYear
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.investments import Investment, costs_of, days_a_year, investments_of

_DAY_MINUTES = DAY // MINUTE


def findings(best: Advantages, uses: Uses) -> Iterator[Finding]:
    year = BestYear(best, uses)
    for it in investments_of(best.pack).values():
        if it.id in best.items:
            if it.kind == "tool":
                evidence = _against_tool(best, year, it)
            else:
                evidence = _against_machine(uses, year, it)
            if evidence:
                yield Finding("never_pays", it.id, evidence)
    for name in best.items:
        if farm_uses(best.pack, name).fertiliser and (evidence := _against_fertiliser(uses, name)):
            yield Finding("never_pays", name, evidence)


def _against_machine(uses: Uses, year: BestYear, investment: Investment) -> str | None:
    """Or an animal or a tree. It has a year, in which it is never idle in its seasons."""
    by_year = []
    for it in (it for it in uses.conversions if it.machine == investment.id):
        days = days_a_year(uses.pack, it.seasons)
        by_year.append(uses.gain(it) * days * _DAY_MINUTES / max(1, it.minutes))
    if not by_year:
        passive = farm_uses(uses.pack, investment.id)
        if reach := max(passive.waters, passive.improves.tiles if passive.improves else 0):
            plots = tiles_in_reach(uses.pack, investment.id, reach)
            return _too_dear(investment, year.of_plots(plots), f"its {plots} plots earn")
        if investment.kind == "building" or passive.improves:
            return None
        return "nothing that it needs for its work can be had"
    if (most := max(by_year)) <= 0:
        return "all that it gives is worth no more than what it takes"
    return _too_dear(investment, most, "earns")


def _too_dear(investment: Investment, most: float, earns: str) -> str | None:
    if most < investment.cost:
        return f"it costs {investment.cost:,.0f} gold, and at best {earns} {most:,.0f} in a year"
    return None


def _against_tool(best: Advantages, year: BestYear, investment: Investment) -> str | None:
    """It is held against each cheaper tool of its use or, if there is none, against having none."""
    pack, tool = best.pack, investment.id
    use, price = pack.tool_uses.get(tool), pack.items[tool].price
    others = [it for it in best.items if use and pack.tool_uses.get(it) == use]
    if not (rivals := [it for it in others if pack.items[it].price < price]):
        if not use or _changes_more_than_strokes(use, pack.items[tool].modifiers):
            return None
        return _too_dear(investment, year.of_tool(tool, None), "earns")
    for rival in rivals:
        own, other = (best.conversions(best.stats([it])) for it in (tool, rival))
        changes = {m for m in pack.items[tool].modifiers if m not in pack.items[rival].modifiers}
        if _changes_more_than_strokes(use, changes):
            continue
        work = [(a, b) for a, b in paired(own, other) if any(tool in g for g in a.tools)]
        if changes and not any(use in a.takes.strokes for a, _ in work):
            continue  # what it changes is not a matter of effort
        if not any(_is_better(a, b, rival, tool) for a, b in work):
            return f"{rival} costs less, and does all its work with no more energy or time"
        if evidence := _too_dear(investment, year.of_tool(tool, rival), f"beats {rival} by"):
            return evidence
    return None


def _changes_more_than_strokes(use: str | None, changes: Iterable[Modifier]) -> bool:
    """No conversion shows what the rest is worth."""
    return any(not it.stat.startswith(f"{use}_") or it.stat == f"{use}_reach" for it in changes)


def _is_better(own: Conversion, other: Conversion, rival: str, tool: str) -> bool:
    only_with_it = any(tool in group and rival not in group for group in own.tools)
    less = own.takes.energy_units < other.takes.energy_units or own.takes.ticks < other.takes.ticks
    return only_with_it or less or own.gives != other.gives


def _against_fertiliser(uses: Uses, item: str) -> str | None:
    """Over a month of one plot, for the crop that it helps most."""
    crops = {(it.kind, it.subject): it for it in uses.conversions if it.land == PLOT}
    again = {(it.follows, it.subject): it for it in crops.values() if it.follows}
    costs, month = costs_of(uses.pack), max(uses.pack.calendar.month_days) * _DAY_MINUTES

    def by_minute(it: Conversion) -> float:
        def sold(of: Conversion) -> float:
            return sum(uses.paid(name) * n for name, n in of.gives.goods.items()) * of.multiple

        gold = sold(it) - sum(costs[name] * count for name, count in it.takes.goods.items())
        if (later := again.get((it.kind, it.subject))) and month > it.minutes:
            return (gold + sold(later) * (month - it.minutes) / later.minutes) / month
        return gold / it.minutes

    sown = [it for it in crops.values() if not it.follows]
    plain = {it.subject: by_minute(it) for it in sown if len(it.takes.goods) == 1}
    fed = [it for it in sown if item in it.takes.goods and it.subject in plain]
    if fed and all(by_minute(it) <= plain[it.subject] for it in fed):
        return f"it costs {costs[item]:,.1f} gold, and adds less than that to every crop"
    return None
