"""Finding logs, and replaying or approving each to a result."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import companion, find_files
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import PackNames, find_packs, relative_names
from farmtale_sim.replay.approval import approve
from farmtale_sim.replay.diagnosis import diagnose
from farmtale_sim.replay.failures import APPROVE_OR_REPAIR, Divergence, Failure
from farmtale_sim.replay.playing import Crashed
from farmtale_sim.replay.verify import verify


@attrs.frozen
class Result:
    file: Path
    failure: Failure | None = None
    error: str | None = None
    """Bad input, which kept the log from being judged."""
    note: str = ""
    """What an approval changed, or how a check that passed fell short of a whole one."""

    @classmethod
    def lost(cls, file: Path, why: str) -> "Result":
        return cls(file, error=f"{file}: {why}")

    @property
    def ok(self) -> bool:
        return not (self.failure or self.error)

    def text(self) -> str:
        if self.failure:
            return f"{self.file}:{self.failure.line}: {self.failure.text()}"
        return self.error or f"{self.file}{': ' * bool(self.note)}{self.note}"

    def data(self) -> dict[str, Any]:
        line = self.failure.line if self.failure else None
        found = {"file": str(self.file), "ok": self.ok, "line": line, "message": self.text()}
        return found | (self.failure.data() if self.failure else {})


def find_logs(paths: Iterable[Path]) -> list[Path]:
    """The files named, and every .jsonl under the folders named."""
    found: dict[Path, Path] = {}
    for path in paths:
        path = companion(path, ".jsonl") if path.suffix.lower() == ".baseline" else path
        with reporting(path):
            path.stat()
            found |= {log.resolve(): log for log in (_logs_in(path) if path.is_dir() else [path])}
    return list(found.values())


def _logs_in(folder: Path) -> list[Path]:
    """A baseline whose log was lost stands for that log, or it would pass in silence."""
    if not (logs := find_files(folder, "**/*.jsonl")):
        raise BadInput("no logs (.jsonl) in this folder").at(folder)
    known = set(map(baseline_of, logs))
    lost = (it.with_suffix(".jsonl") for it in find_files(folder, "**/*.baseline"))
    return logs + [it for it in lost if baseline_of(it) not in known]


def pack_name(names: PackNames) -> PackNames:
    """Each as a bundled name, or a path from the working folder, however it was spelt."""
    return relative_names(Path.cwd(), find_packs(names))


@attrs.define
class Replayer:
    choice: PackChoice = attrs.Factory(PackChoice)
    _latest: tuple[str, Pack] | None = attrs.field(default=None, init=False)

    def check(self, path: Path) -> Result:
        return self._judge(path, self._check)

    def approve(self, path: Path, allow_refusals: bool = False, force: bool = False) -> Result:
        return self._judge(path, partial(approve, allow_refusals=allow_refusals, force=force))

    def repair(self, path: Path, approved: bool = False) -> Result:
        from farmtale_sim.replay.repair.repairing import repair  # a plain replay starts without it

        return self._judge(path, partial(repair, choice=self.choice, approved=approved))

    def _check(self, log: Log, pack: Pack) -> Failure | str:
        failure = verify(log, pack)
        if failure:
            from farmtale_sim.replay.repair.advice import repair_could_help  # as in `repair`

            diagnose(failure, log, self.choice, pack)
            if isinstance(failure, Divergence) and repair_could_help(
                failure, log, pack, self.choice
            ):
                failure.advice = APPROVE_OR_REPAIR
            return failure
        if not baseline_of(log.path).exists():
            return "it has no baseline, so only its expect lines were checked"
        return "" if any(log.lines()) else "it holds no command, so only its start is checked"

    def _judge(self, path: Path, work: Callable[[Log, Pack], Failure | str]) -> Result:
        try:
            log = Log.open(path)
            outcome = work(log, self.pack_for(log))
        except BadInput as error:
            return Result(path, error=str(error))
        except Crashed as crash:
            return Result(path, Failure.of_crash(crash))
        return Result(path, note=outcome) if isinstance(outcome, str) else Result(path, outcome)

    def pack_for(self, log: Log) -> Pack:
        """Logs that lie together mostly share their pack, which costs more than a short replay."""
        key = json.dumps([log.header_under(self.choice).pack, log.header.set])
        if not self._latest or self._latest[0] != key:
            self._latest = key, log.pack_source(self.choice).build()
        return self._latest[1]
