"""What a line typed into the window's console does. Nothing typed is evaluated as code."""

from os.path import commonprefix
from typing import Protocol

from farmtale_client.designer.rewind import Rewind
from farmtale_client.framework.context import Context
from farmtale_client.paint.colours import CREAM, GOLD, Colour
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import BadInput, Event
from farmtale_core.api.data import plain
from farmtale_core.api.packs import BY_NAME
from farmtale_core.api.story import as_written
from farmtale_core.api.tools import (
    SHARED_METAS,
    actors_text,
    chains_text,
    help_on,
    line_completions,
    parse_count,
    parse_meta,
    parse_short_form,
    scene_lines,
    state_text,
)

TYPED, ANSWER, WRONG = GOLD, CREAM, (1.0, 0.6, 0.55, 1.0)
MOST_ROWS, MOST_EVENTS = 2000, 40
METAS = {**SHARED_METAS, ":clear": " Empty the console."}


class Host(Protocol):
    ctx: Context
    rewind: Rewind

    def go_back(self, commands: int | None) -> str:
        """With None, to the start. Returns what to say of it."""


class Console:
    """It outlives any one game, so that what was typed can be recalled after a reload."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.line, self.cursor = "", 0
        self.rows: list[tuple[str, Colour]] = []
        self._entered: list[str] = []
        self._recalled = 0

    def say(self, text: str, colour: Colour = ANSWER) -> None:
        self.rows = [*self.rows, *((row, colour) for row in text.splitlines())][-MOST_ROWS:]

    def insert(self, text: str) -> None:
        self.line = self.line[: self.cursor] + text + self.line[self.cursor :]
        self.cursor += len(text)

    def erase(self, way: int) -> None:
        if (at := self.cursor + min(way, 0)) >= 0:
            self.line, self.cursor = self.line[:at] + self.line[at + 1 :], at

    def move(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self.line)))

    def recall(self, way: int) -> None:
        self._recalled = max(0, min(self._recalled + way, len(self._entered)))
        self.line = [*self._entered, ""][self._recalled]
        self.cursor = len(self.line)

    def complete(self, playthrough: Playthrough) -> None:
        """Finish the word before the cursor as far as it is certain, and else list the choices."""
        text = self.line[: self.cursor]
        found = line_completions(text, METAS, playthrough.game.pack)
        rest = commonprefix(found)[len(text.rpartition(" ")[2]) :]  # noqa: RUF071 (not paths)
        if len(found) == 1:
            self.insert(rest if found[0].endswith("=") else f"{rest} ")
        elif rest:
            self.insert(rest)
        else:
            self.say(", ".join(found))

    def enter(self, playthrough: Playthrough) -> None:
        line, self.line, self.cursor = self.line.strip(), "", 0
        if line:
            self._entered = [*(it for it in self._entered if it != line), line]
            self.say(f"> {line}", TYPED)
            try:
                (self._explain if line.startswith(":") else self._play)(line, playthrough)
            except BadInput as error:
                self.say(str(error), WRONG)
        self._recalled = len(self._entered)

    def _play(self, line: str, playthrough: Playthrough) -> None:
        command = parse_short_form(line)
        # Tried on a copy first, since a story that loops would leave the game half changed.
        events = playthrough.game.fork().apply(command)
        self._host.rewind.typing = True
        reason = playthrough.attempt(command)
        self._host.rewind.typing = False
        if reason:
            self.say(f"refused: {reason.value}", WRONG)
            return
        if len(events) > MOST_EVENTS:
            self.say(f"({len(events) - MOST_EVENTS:,} earlier events)")
        self.say("\n".join(map(_event_row, events[-MOST_EVENTS:])) or "done")

    def _explain(self, line: str, playthrough: Playthrough) -> None:
        match parse_meta(line, METAS):
            case ":help", "":
                self.say(", ".join(BY_NAME))
                self.say("\n".join(help_on(meta, METAS) for meta in METAS))
            case ":help", topic:
                self.say(help_on(topic, METAS))
            case ":state", path:
                self.say(state_text(playthrough.game, path))
            case ":chains", part:
                self.say(chains_text(playthrough.game, part))
            case ":scene", _:
                words, game = self._host.ctx.words, playthrough.game
                self.say(words.name("level", game.state.player.level))
                self.say("\n".join(scene_lines(game, words.say)) or "no dialogue is open")
            case ":actors", _:
                self.say(actors_text(playthrough.game))
            case ":back", count:
                self.say(self._host.go_back(parse_count(count)))
            case ":restart", _:
                self.say(self._host.go_back(None))
            case ":clear", _:
                self.rows = []


def _event_row(event: Event) -> str:
    return f"{event.kind} {as_written(plain.write(event))}"
