"""Where a study's results go. They reach the terminal even if their files cannot be written."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import attrs
import click

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.output import Output
from farmtale_sim.lab.output.csv_rows import AddRow, tidy_csv
from farmtale_sim.lab.output.page import Page


@attrs.define
class Outputs:
    as_json: bool
    csv: Path | None
    html: Path | None
    force: bool
    files: Output
    _trouble: BadInput | None = None

    @contextmanager
    def rows(self, *columns: str) -> Iterator[AddRow]:
        """With no `--csv`, or once the disk is full, the rows go nowhere."""
        path, write = self.csv, None
        if path:
            with self.writing(path):
                write = tidy_csv(self.files.open(path), columns)

        def add(*row: object) -> None:
            if path and write and not self._trouble:
                with self.writing(path):
                    write(*row)

        yield add

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        """A failure within the block is told only after the results have been shown."""
        try:
            with reporting(path):
                yield
        except BadInput as error:
            self._trouble = self._trouble or error

    def deliver(self, page: Page, data: dict[str, Any]) -> None:
        try:
            if self._trouble:
                raise self._trouble
            if self.html:
                from farmtale_sim.lab.output.report import report_html

                command = shlex.join(["farmtale-sim", *sys.argv[1:]])
                self.files.write(self.html, report_html(page, command))
            self.files.commit()
        finally:
            if self.as_json:
                _print_json(data)
            else:
                from farmtale_sim.lab.output.terminal import show

                show(page)

    def finish(self, page: Page, data: dict[str, Any], ok: bool = True) -> None:
        self.deliver(page, data)
        raise click.exceptions.Exit(int(not ok))


def _print_json(data: dict[str, Any]) -> None:
    """A value that is an iterator is printed as a list, without ever being held whole."""
    click.echo("{", nl=False)
    for place, (key, value) in enumerate(data.items()):
        click.echo(f"{', ' * bool(place)}{json.dumps(key)}: ", nl=False)
        if not isinstance(value, Iterator):
            click.echo(json.dumps(value), nl=False)
            continue
        click.echo("[", nl=False)
        for number, element in enumerate(value):
            click.echo(", " * bool(number) + json.dumps(element), nl=False)
        click.echo("]", nl=False)
    click.echo("}")
