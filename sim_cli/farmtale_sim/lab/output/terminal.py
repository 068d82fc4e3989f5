"""A page in the terminal. Every cell is plain text, whatever brackets it holds."""

import errno
import sys

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from farmtale_core.storage.safe_output import printable, unguarded
from farmtale_sim.lab.output.page import Page

_PIPED_WIDTH = 100


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to click. rich's own way needs a `fileno`, which guarded output lacks."""
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


def show(page: Page) -> None:
    width = None if sys.stdout.isatty() else _PIPED_WIDTH
    console = _Console(file=unguarded(sys.stdout), width=width, highlight=False)
    console.print(_text(page.title, "bold"))
    for table in (it for it in page.tables if it.rows):
        drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        if table.commands:
            drawn.add_column("", justify="right")
        for number, name in enumerate(table.columns):
            numeric = number in table.numeric_columns()
            drawn.add_column(_text(name), justify="right" if numeric else "left", overflow="fold")
        for number, row in enumerate(table.texts(), 1):
            drawn.add_row(*[f"{number}."] * bool(table.commands), *map(_text, row))
        console.print(_text(f"\n{table.title}", "bold green"))
        console.print(drawn)
        for number, command in enumerate(table.commands, 1):
            console.print(_text(f"{number:2}. {command}"), soft_wrap=True)
        if table.note:
            console.print(_text(table.note, "dim"))
    console.print()
    for line in page.failures:
        console.print(_text(line, "red"), soft_wrap=True)
    for line in page.answer:
        console.print(_text(line))


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
