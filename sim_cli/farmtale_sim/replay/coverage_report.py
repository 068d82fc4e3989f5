"""Coverage as text and as data, held to the thresholds that were asked for."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import shown, unknown
from farmtale_sim.replay.coverage import CODE_KINDS, PACK_KINDS, Coverage, Tally
from farmtale_sim.terminal.text import counted

OPTION = "--fail-under"
_THRESHOLD = re.compile(r"(?:(?:(.+)\.)?(\w+)\s*=\s*)?([0-9]{1,3}(?:\.[0-9]+)?)%?")
_KINDS = (*CODE_KINDS, *PACK_KINDS)
_MOST_NAMED = 10


@attrs.frozen
class Threshold:
    text: str
    pack: str | None
    kind: str | None
    percent: float

    @classmethod
    def parse(cls, text: str) -> "Threshold":
        if not (found := _THRESHOLD.fullmatch(text.strip())) or float(found[3]) > 100:
            cause = f"expected a percentage, as in 80 or commands=100, not {shown(text)}"
            raise BadInput(cause).at(OPTION)
        pack, kind, percent = found.groups()
        if kind and kind not in (kinds := PACK_KINDS if pack else _KINDS):
            noun = "kind for one pack" if pack else "kind"
            raise BadInput(unknown(noun, kind, kinds)).at(OPTION)
        return cls(text.strip(), pack, kind, float(percent))

    def shortfalls(self, coverage: Coverage) -> Iterator[str]:
        """One that no log speaks to is not met, or a misspelt pack would pass."""
        held = [
            (pack, kind, tally)
            for pack, kind, tally in _rows(coverage)
            if self.kind in (None, kind) and self.pack in (None, pack)
        ]
        if not held:
            packs = ", ".join(sorted({pack for pack, _ in coverage.tallies if pack}))
            under = f" under the pack {self.pack}, only under {packs}" if packs else ""
            yield f"no log passed{under}"
        elif not any(tally.known for _, _, tally in held):
            yield f"{_label(self.pack, self.kind or 'all kinds')}: there are none to count"
        for pack, kind, tally in held:
            if 100 * len(tally.exercised) < self.percent * len(tally.known):
                yield f"{_label(pack, kind)}: {tally.percent:g}% is under {self.percent:g}%"


@attrs.frozen
class CoverageReport:
    coverage: Coverage
    thresholds: Sequence[Threshold] = ()

    @property
    def shortfalls(self) -> list[str]:
        return list(
            dict.fromkeys(s for it in self.thresholds for s in it.shortfalls(self.coverage))
        )

    def data(self) -> dict[str, Any]:
        found: dict[str, Any] = {"logs": self.coverage.logs, "packs": {}}
        for pack, kind, tally in _rows(self.coverage):
            (found["packs"].setdefault(pack, {}) if pack else found)[kind] = {
                "percent": tally.percent,
                "exercised": tally.exercised,
                "missing": tally.missing,
            }
        return found | {"shortfalls": self.shortfalls}

    def lines(self) -> Iterator[str]:
        yield f"Coverage of the {counted(self.coverage.logs, 'log')} that passed:"
        rows = [(_label(pack, kind), it) for pack, kind, it in _rows(self.coverage) if it.known]
        width = max((len(label) for label, _ in rows), default=0)
        for label, tally in rows:
            share = f"{len(tally.exercised):,} of {len(tally.known):,}"
            yield f"  {label:{width}} {share:>14} {tally.percent:5.1f}%{_missing(tally)}"
        if any(len(tally.missing) > _MOST_NAMED for _, tally in rows):
            yield "--json lists all that is missing."
        yield from (f"FAIL coverage: {it}" for it in self.shortfalls)


def _rows(coverage: Coverage) -> list[tuple[str | None, str, Tally]]:
    keys = sorted(coverage.tallies, key=lambda it: (it[0] or "", _KINDS.index(it[1])))
    return [(*key, coverage.tallies[key]) for key in keys]


def _label(pack: str | None, kind: str) -> str:
    return f"{pack}.{kind}" if pack else kind


def _missing(tally: Tally) -> str:
    names, rest = tally.missing[:_MOST_NAMED], len(tally.missing) - _MOST_NAMED
    return f"  missing: {', '.join(names)}{f' and {rest:,} more' * (rest > 0)}" if names else ""
