"""Tidy CSV: one measurement to a row, written as it comes."""

import csv
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from farmtale_core.storage.files import replacing
from farmtale_sim.sheets.formulas import guarded

AddRow = Callable[..., None]


@contextmanager
def tidy_csv(path: Path | None, columns: Sequence[str]) -> Iterator[AddRow]:
    """With no path, the rows go nowhere."""
    if path is None:
        yield lambda *row: None
        return
    with replacing(path) as file:
        writer = csv.writer(file, lineterminator="\n")

        def add(*row: object) -> None:
            writer.writerow(map(_cell, row))

        add(*columns)
        yield add


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return guarded(value) if isinstance(value, str) else value
