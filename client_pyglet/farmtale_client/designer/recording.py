"""A log read into a history, so that any of its lines can be shown."""

from bisect import bisect_right
from contextlib import suppress
from heapq import merge
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from farmtale_core import BadInput, Command, Game
from farmtale_core.api.data import Refusal
from farmtale_core.api.tools import History, refusal
from farmtale_core.storage.attempts import Attempt, attempts_in
from farmtale_core.storage.baselines import describe
from farmtale_core.storage.files import numbered_lines
from farmtale_core.storage.logs import Expect, Log, PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook

NOTE_MARK, MOST_NOTE_LINES = "#note ", 20


class RefusedLine(NamedTuple):
    """A command that was refused when it was played, or an attempt that the window noted."""

    line: int
    command: Command
    reason: Refusal


class Recording:
    """A place in it is a count of the entries played, from 0 to its length."""

    def __init__(self, path: Path, choice: PackChoice, up_to_line: int | None = None) -> None:
        """It is played through once, so that a bad line is refused before any window opens."""
        log = Log.open(path)
        header = log.header_under(choice)
        self.path, self.choice = path, choice
        self.rulebook = Rulebook.of(PackChoice(header.pack, header.set), log.pack_source(choice))
        self.history = History(log.start(self.rulebook.pack))
        self._lines, self._last_line = [log.header_line], log.header_line
        self.fault: Exception | None = None
        """What the game itself raised. A crash's log can be watched up to the line that did it."""
        self.refusals: dict[int, RefusedLine] = {}
        """By line."""
        notes = (it for _, it in numbered_lines(path, comments=True) if it.startswith(NOTE_MARK))
        self.note = [it.removeprefix(NOTE_MARK) for it in islice(notes, MOST_NOTE_LINES)]
        """What its comments say to whoever opens it at a line."""
        timeline = self.history.at(0)
        for number, entry in merge(log.lines(), attempts_in(path)):
            self._last_line = number
            if up_to_line is not None and number > up_to_line:
                break
            if isinstance(entry, Expect):
                continue
            if isinstance(entry, Attempt):
                self._note(number, entry, timeline.game)
                continue
            try:
                if (refused := refusal(timeline.play(entry))) and isinstance(entry, Command):
                    self.refusals[number] = RefusedLine(number, entry, refused.reason)
            except BadInput as error:
                raise error.at(path, number) from None
            except Exception as error:
                error.add_note(f"at {path}:{number}")
                self.fault = error
                break
            self.history.add(entry)
            self.history.mark(len(self), timeline)
            self._lines.append(number)

    def __len__(self) -> int:
        return len(self.history.entries)

    def line_at(self, place: int) -> int:
        """The number of the line that was played last; at the start, the header's."""
        return self._lines[place]

    def command_at(self, place: int) -> str:
        return describe(self.history.entries[place - 1]) if place else ""

    def noted_after(self, place: int) -> RefusedLine | None:
        """The last attempt between this place's command and the next."""
        end = self._lines[place + 1] if place < len(self) else self._last_line + 1
        between = range(end - 1, self._lines[place], -1)
        return next((self.refusals[it] for it in between if it in self.refusals), None)

    def place_of(self, line: int) -> int:
        """Where the game stands once that line has been played."""
        if line > self._last_line:
            raise BadInput(f"there is no line {line}; the last is {self._last_line}").at(self.path)
        return max(0, bisect_right(self._lines, line) - 1)

    def _note(self, line: int, attempt: Attempt, game: Game) -> None:
        """One that today's rules would refuse for another reason, or allow, is passed over."""
        with suppress(BadInput):
            if (reason := game.check(attempt.command)) and reason == attempt.reason:
                self.refusals[line] = RefusedLine(line, attempt.command, reason)
