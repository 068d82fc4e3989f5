"""Experiments: TOML files that state what must be true of a pack's balance."""

import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Count, Problem, Range, plain, unknown
from farmtale_core.farming import crops_of
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import GivenPacks, WrittenNames, find_packs, option_names
from farmtale_core.storage.toml import locating, read_toml
from farmtale_sim.lab.audits import audit
from farmtale_sim.lab.audits.finding import KINDS
from farmtale_sim.lab.comparison import Difference, compare
from farmtale_sim.lab.crops import MERITS, best_at, measure_crops
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.farm import DEFAULT_DAYS
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.parsing import Target, dotted
from farmtale_sim.lab.paybacks.metrics import days_to_repay, payback_names, split_paybacks
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.simulation import simulate
from farmtale_sim.lab.workers import Workers


@attrs.frozen
class _File:
    claim: str
    assert_: tuple[str, ...]
    pack: WrittenNames = "classic"
    subject: str = "farm"
    runs: Count = 5
    seed: Annotated[int, Range(0, 2**63)] = 0
    set: dict[str, Any] = attrs.Factory(dict)
    change: dict[str, Any] = attrs.Factory(dict)
    rivals: dict[str, dict[str, Any]] = attrs.Factory(dict)


@attrs.frozen
class Verdict:
    file: Path
    claim: str
    checks: list[tuple[Target, Estimate | None]]
    """Each assertion, with what was measured."""
    failures: Failures

    @property
    def ok(self) -> bool:
        return not self.failures.count and all(it.met_by(value) for it, value in self.checks)


def find_experiments(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files named and those under the folders named; and the other TOML files met there.

    A subfolder may hold the pack that an experiment plays, so there a file's keys decide.
    """
    found, others = list[Path](), list[Path]()
    for path in paths:
        before = len(found)
        for file in find_files(path, "**/*.toml") if path.is_dir() else [path]:
            ours = path in (file, file.parent) or _is_experiment(file)
            (found if ours else others).append(file)
        if len(found) == before:
            raise BadInput("there is no .toml file of an experiment there").at(path)
    return found, others


def _is_experiment(file: Path) -> bool:
    return any(key.lower() in ("claim", "assert") for key in read_toml(file))


def run_experiment(
    file: Path,
    workers: Workers | None = None,
    pack: GivenPacks | None = None,
    values: dict[str, Any] | None = None,
) -> Verdict:
    """`pack` and `values` win over the file's."""
    workers = workers or Workers(0)
    with locating(file):
        plan = plain.read(read_toml(file), _File)
        if pack is None:
            pack = option_names(find_packs(plan.pack, file.parent))
        setup = Setup(pack, dotted(plan.set) | (values or {}), plan.subject)
        try:
            targets = _targets(plan, setup)
            measured, failures = _measure(plan, setup, [it.metric for it in targets], workers)
        except BadInput as error:
            own = [
                it for it in error.problems if it.file == "--set" and it.key not in (values or {})
            ]
            moved = [Problem(f"{it.key}: {it.cause}", ("set",)) for it in own]
            raise BadInput(*(moved or error.problems)) from None
    return Verdict(file, plan.claim, [(it, measured.get(it.metric)) for it in targets], failures)


def _targets(plan: _File, setup: Setup) -> list[Target]:
    if not plan.assert_:
        raise BadInput(Problem("an experiment needs at least one assertion", ("assert",)))
    pack, targets = setup.build(), []
    played = setup.subject.metric_names(pack)
    known = [*played, *(f"{name}.{end}" for name in played for end in ("least", "most"))]
    known += [f"audit.{kind}" for kind in ("findings", *KINDS)]
    known += [f"crops.{name}.{it}" for name in crops_of(pack) for it in (*MERITS, "best_at")]
    known += [f"change.{name}" for name in played if plan.change]
    known += [f"lead.{name}" for name in played if plan.rivals]
    known += [f"share.{rival}.{name}" for name in played for rival in plan.rivals]
    known += payback_names(setup)
    for index, text in enumerate(plan.assert_):
        try:
            targets.append(target := Target.parse(text))
            if target.metric.startswith("change.") and not plan.change:
                raise BadInput(f"{target.metric} needs a [change] table to compare against")
            if target.metric.startswith(("lead.", "share.")) and not plan.rivals:
                raise BadInput(f"{target.metric} needs [rivals] to compare against")
            if target.metric not in known:
                raise BadInput(unknown("metric", target.metric, known))
        except BadInput as error:
            raise error.under("assert", index) from None
    return targets


def _measure(
    plan: _File, setup: Setup, names: list[str], workers: Workers
) -> tuple[dict[str, Estimate], Failures]:
    """Only what the assertions ask about is run."""
    figures, failures = dict[str, float | None](), Failures(None)
    heads = {name.partition(".")[0] for name in names}
    if "audit" in heads:
        start = setup.values.get("scenario", "farm")
        kinds = Counter(it.kind for it in audit(setup, start) if not it.accepted)
        figures["audit.findings"] = kinds.total()
        figures |= {f"audit.{it}": kinds[it] for it in KINDS}
    if "crops" in heads:
        crops = measure_crops(setup, setup.values.get("days", DEFAULT_DAYS))
        for name, crop in crops.items():
            figures |= {f"crops.{name}.{merit}": getattr(crop, merit) for merit in MERITS}
            figures[f"crops.{name}.best_at"] = len(best_at(crops, name))
    _, paybacks = split_paybacks(names)
    figures |= days_to_repay(setup, paybacks, plan.runs, plan.seed, workers).metrics
    found = {name: Estimate(value) for name, value in figures.items() if value is not None}
    if changes := [name.removeprefix("change.") for name in names if name.startswith("change.")]:
        other = setup.changed(dotted(plan.change))
        compared = compare(setup, other, changes, plan.runs, plan.seed, workers)
        failures = compared.failures
        found |= {f"change.{name}": _change(it) for name, it in compared.differences.items()}
    if heads - {"audit", "crops", "change", "payback", "share"} and not failures.count:
        played = simulate(setup, plan.runs, plan.seed, workers)
        failures = played.failures
        for name, it in played.metrics.items():
            found |= {name: it.estimate, f"{name}.least": it.least, f"{name}.most": it.most}
    if heads & {"lead", "share"} and not failures.count:
        ratios, failures = _against_rivals(plan, setup, found, workers)
        found |= ratios
    return found, failures


def _against_rivals(
    plan: _File, setup: Setup, own: dict[str, Estimate], workers: Workers
) -> tuple[dict[str, Estimate], Failures]:
    """Each mean over the best rival's. There is no ratio unless that is known, and above 0."""
    means, ratios = dict[str, dict[str, float | None]](), dict[str, Estimate]()
    for rival, values in plan.rivals.items():
        played = simulate(setup.changed(dotted(values)), plan.runs, plan.seed, workers)
        if played.failures.count:
            return {}, played.failures
        for name, it in played.metrics.items():
            means.setdefault(name, {})[rival] = it.mean
    for name, by_rival in means.items():
        known = {f"share.{rival}.{name}": it for rival, it in by_rival.items() if it is not None}
        if len(known) == len(plan.rivals) and (best := max(known.values())) > 0:
            if name in own and own[name].exact:
                known[f"lead.{name}"] = own[name].at_least
            ratios |= {key: Estimate(mean / best) for key, mean in known.items()}
    return ratios, Failures(None)


def _change(gap: Difference) -> Estimate:
    if gap.change is None:  # it could be anything, so it meets no target
        return Estimate(-math.inf, (gap.a.reached + gap.b.reached) / 2)
    return Estimate(0 if gap.verdict == "noise" else gap.change)
