"""How the crops' figures are laid out as a page."""

from collections.abc import Mapping, Sequence

from farmtale_sim.lab.crops import MERITS, CropFigures, best_at
from farmtale_sim.lab.output.page import Bars, Page, Table, text


def crops_page(title: str, crops: Mapping[str, CropFigures], notes: Sequence[str]) -> Page:
    rows = [
        (name, it.harvests, *(getattr(it, merit) for merit in MERITS)) for name, it in crops.items()
    ]
    labels = ("gold/day", "gold/energy", "gold/action", "energy back", "ripe in days", "seed")
    note = "Energy back is what eating the harvest restores, for each point that growing it took."
    niches = []
    for name, figures in crops.items():
        wins = [
            _words(merit) + ("" if len(when) == len(figures.seasons) else f" in {', '.join(when)}")
            for merit, when in best_at(crops, name).items()
        ]
        seasons = "all" if len(figures.seasons) == 4 else ", ".join(figures.seasons)
        niches.append((name, seasons, figures.sale_price, "; ".join(wins) or "nothing"))
    ripe = {name: it.gold_per_day for name, it in crops.items() if it.gold_per_day is not None}
    answer = [f"{name} gives no harvest in that time." for name in crops if name not in ripe]
    if scarce := [name for name, it in crops.items() if not it.seed_on_sale]:
        answer.append(f"Passed over, as the seed is not on sale when needed: {', '.join(scarce)}.")
    if rivals := {name: gold for name, gold in ripe.items() if name not in scarce}:
        best = [name for name, gold in rivals.items() if gold == max(rivals.values())]
        answer.append(f"The most gold per day is {text(ripe[best[0]])}, from {', '.join(best)}.")
    charts = [
        Bars(_words(merit).capitalize(), {name: getattr(crops[name], merit) or 0 for name in ripe})
        for merit in list(MERITS)[:4]
        if ripe
    ]
    tables = [
        Table("One plot, no rain", ("crop", "harvests", *labels), rows, note),
        Table(
            "What each is best at, in its seasons",
            ("crop", "seasons", "sells for", "best at"),
            niches,
        ),
    ]
    return Page(title, [*answer, *notes] or ["The pack has no crops."], tables, charts)


def _words(name: str) -> str:
    return name.replace("_", " ")
