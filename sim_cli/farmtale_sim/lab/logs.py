"""Keeping a run as a log that can be watched, and a count of the runs that failed."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import attrs

from farmtale_core import Command, Pack, Timeline
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.logs import Expect, Header, format_line
from farmtale_core.storage.output import Output, free_name
from farmtale_core.storage.recorder import Recorder
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.subject import Run

_FAILURES_KEPT = 10


def write_log(
    folder: Path, name: str, header: Header, lines: Iterable[Command | Expect], note: str = ""
) -> Path:
    """Under the first free name, so that no file is overwritten."""
    path = free_name(folder / f"{name}.jsonl")
    with Output(within=folder) as output:
        file = output.open(path)
        file.write(format_line(header.beside(path)))
        file.writelines(f"# {line}\n" for line in note.splitlines())
        file.writelines(map(format_line, lines))
    return path


def write_recording(
    folder: Path, name: str, header: Header, pack: Pack, commands: Iterable[Command]
) -> None:
    """As the window records: with a baseline, and ending with what was achieved."""
    names = (folder / f"{name}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
    path = next(it for it in names if not any(map(os.path.lexists, (it, baseline_of(it)))))
    timeline = Timeline(header.start(pack))
    with Output(within=folder) as output:
        recorder = Recorder(path, header.beside(path), timeline, output)
        for command in commands:
            timeline.play(command)
        recorder.close(expect_achieved=True)


@attrs.frozen
class Failure:
    seed: int
    error: str
    log: str | None

    def __str__(self) -> str:
        return f"FAIL seed {self.seed}: {self.error}" + (f"\n    {self.log}" if self.log else "")


@attrs.define
class Failures:
    """All are counted, and the first few are kept with their logs."""

    folder: Path | None
    count: int = 0
    first: list[Failure] = attrs.Factory(list)

    def add(self, setup: Setup, seed: int, run: Run) -> None:
        self.count += 1
        if len(self.first) < _FAILURES_KEPT:
            log, error = None, run.error or ""
            if self.folder and run.scenario:
                header = setup.header(run.scenario, seed)
                log = str(write_log(self.folder, f"failed-seed{seed}", header, run.commands, error))
            self.first.append(Failure(seed, error, log))

    def data(self) -> dict[str, object]:
        return {"failed": self.count, "failures": [attrs.asdict(it) for it in self.first]}

    def lines(self) -> list[str]:
        more = self.count - len(self.first)
        return [*map(str, self.first), *[f"and {more:,} more failed runs"] * bool(more)]
