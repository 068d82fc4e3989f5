"""How a comparison, a tuning and experiments are laid out as pages."""

from collections.abc import Mapping, Sequence

from farmtale_sim.lab.comparison import CONFIDENCE, Comparison, Difference
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.experiments import Verdict
from farmtale_sim.lab.output.page import (
    BOUND_NOTE,
    Bars,
    Chart,
    Curve,
    Figure,
    Page,
    Table,
    percent,
    text,
)
from farmtale_sim.lab.tuning import Tuning
from farmtale_sim.terminal.text import counted


def comparison_page(title: str, result: Comparison) -> Page:
    found = result.differences
    sentences = [_verdict(name, it) for name, it in found.items()]
    rows = [
        (name, *(Figure(text(cell)) for cell in (it.a, it.b, it.change, it.low, it.high)))
        for name, it in found.items()
    ]
    columns = ("metric", "A", "B", "B - A", "at least", "at most")
    note = f"Each interval has {CONFIDENCE:.0%} confidence, from {result.pairs} paired seeds."
    if any(0 < side.reached < 1 for it in found.values() for side in (it.a, it.b)):
        note += f" {BOUND_NOTE}"
    changes, intervals = {}, {}
    for name, it in found.items():
        if it.a.value and it.change is not None and it.low is not None and it.high is not None:
            scale = 100 / abs(it.a.value)
            changes[name], intervals[name] = it.change * scale, (it.low * scale, it.high * scale)
    chart = Bars("B against A, in %, with confidence intervals", changes, intervals)
    tables, answer = [Table("Means", columns, rows, note)], sentences or ["Too few runs finished."]
    return Page(title, answer, tables, [chart] * bool(changes), result.failures.lines())


def _verdict(name: str, it: Difference) -> str:
    if it.verdict == "never":
        return f"{name} is never reached, in A or in B: add --days."
    if it.change is None:
        said = "cannot be compared" if it.verdict == "unknown" else f"is {it.verdict} in B"
        shares = f"{percent(it.a.reached)} of A's runs and {percent(it.b.reached)} of B's"
        return f"{name} {said}. It is reached in {shares}: add --days to measure the difference."
    if it.verdict == "same":
        return f"{name} is the same on every seed."
    if it.verdict == "noise":
        return f"The difference in {name} is noise: these runs cannot tell A from B."
    share = f" ({abs(it.change / it.a.value):.1%})" if it.a.value else ""
    return f"{name} is {it.verdict} in B, by {text(abs(it.change))}{share}."


def tuning_page(title: str, result: Tuning, written: str | None) -> Page:
    best, tried = result.best, counted(len(result.attempts), "attempt")
    means = best.means, result.recheck.means
    rows = [(it.text, *(found.get(it.metric) for found in means)) for it in result.targets]
    tables = [
        Table(
            "Values" if result.met else "Nearest values", ("path", "value"), [*best.values.items()]
        ),
        Table("Targets", ("target", "mean", "on fresh seeds"), rows),
    ]
    answer = [f"Not met in {tried}, so nothing was written. Widen the ranges or add --attempts."]
    if result.met:
        answer = [f"Met after {tried}. Wrote {written}."]
        if result.recheck.miss:
            answer.append("Fresh seeds miss a target, so luck played a part: try more --runs.")
    answer += _shortfalls(best.means, "the runs: add --days")
    answer += _shortfalls(result.recheck.means, "the runs on fresh seeds")
    return Page(title, answer, tables, _attempt_charts(result), result.failures.lines())


def _attempt_charts(result: Tuning) -> list[Chart]:
    """An attempt in which a run never reached the milestone has no mean to draw."""
    charts = list[Chart]()
    for path in result.best.values:
        for metric in result.best.means:
            known = [it for it in result.attempts if it.means and it.means[metric].exact]
            x, y = [it.values[path] for it in known], [it.means[metric].at_least for it in known]
            if x and all(type(value) in (int, float) for value in x):
                charts.append(Curve(f"{metric} by {path}", path, x, y, joined=False))
    return charts


def experiments_page(verdicts: Sequence[Verdict]) -> Page:
    tables = []
    for it in verdicts:
        rows = [
            ("ok" if target.met_by(found) else "FAIL", target.text, text(found))
            for target, found in it.checks
        ]
        measured = {target.metric: found for target, found in it.checks if found}
        note = "\n".join([str(it.file), *_shortfalls(measured, "the runs")])
        tables.append(Table(it.claim, ("", "assertion", "measured"), rows, note))
    failed = sum(not it.ok for it in verdicts)
    answer = [f"{counted(len(verdicts), 'experiment')}, {failed} failed."]
    failures = [line for it in verdicts for line in it.failures.lines()]
    return Page("Experiments", answer, tables, (), failures)


def _shortfalls(means: Mapping[str, Estimate], runs: str) -> list[str]:
    short = {name: it.reached for name, it in means.items() if not it.exact}
    return [f"{name} is reached in {percent(share)} of {runs}." for name, share in short.items()]
