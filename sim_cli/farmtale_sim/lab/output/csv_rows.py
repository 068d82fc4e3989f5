"""Tidy CSV: one measurement to a row, written as it comes."""

import csv
import json
from collections.abc import Callable, Sequence
from typing import TextIO

from farmtale_sim.sheets.formulas import escape_formula

AddRow = Callable[..., None]


def tidy_csv(file: TextIO, columns: Sequence[str]) -> AddRow:
    writer = csv.writer(file, lineterminator="\n")

    def add(*row: object) -> None:
        writer.writerow(map(_cell, row))

    add(*columns)
    return add


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return escape_formula(value) if isinstance(value, str) else value
