"""What each typed line does. Nothing typed is evaluated as code."""

import os
from collections.abc import Callable
from pathlib import Path

from farmtale_core import BadInput, Event, Game
from farmtale_core.api.data import Refusal
from farmtale_core.api.tools import (
    SHARED_METAS,
    Entry,
    History,
    actors_text,
    chains_text,
    help_on,
    line_completions,
    parse_count,
    parse_meta,
    parse_short_form,
    refusal,
    scene_lines,
    spoken_lines,
    state_text,
    usage,
)
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.event_text import event_data
from farmtale_core.storage.files import check_decoded, parse_json
from farmtale_core.storage.logs import Expect, Header, parse_line
from farmtale_core.storage.recorder import recording
from farmtale_presentation.words import Words
from farmtale_sim.console.textmap import LEGEND, text_map
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.terminal.text import counted, event_text, summary_text

_MOST_EVENTS = 40


class Session:
    """Each `meta_` method is a `:command`, whose help is its docstring unless it is shared."""

    def __init__(self, header: Header, game: Game, words: Words) -> None:
        self.header, self.say = header, words.say
        self.history = History(game)
        self.timeline = self.history.at(0)
        self.finished = False
        self._played = 0
        self._refusals: list[Refusal | None] = [None]
        """What `refused` is after each count of entries."""
        self._expects: list[tuple[int, Expect]] = []
        self._saved: set[Path] = set()
        self._metas: dict[str, Callable[[str], str]] = {
            ":" + name.removeprefix("meta_"): getattr(self, name)
            for name in vars(Session)
            if name.startswith("meta_")
        }
        self._help = {
            name: meta.__doc__ or SHARED_METAS[name] for name, meta in self._metas.items()
        }

    @property
    def game(self) -> Game:
        return self.timeline.game

    def enter(self, line: str) -> str:
        """What to print. Bad input raises `BadInput` and changes nothing."""
        if not (line := line.strip()) or line.startswith("#"):
            return ""
        check_decoded(line)
        if line.startswith(":"):
            name, rest = parse_meta(line, self._help)
            return self._metas[name](rest)
        entry = parse_line(parse_json(line)) if line[0] == "{" else parse_short_form(line)
        return self.expect(entry) if isinstance(entry, Expect) else self.play(entry)

    def expect(self, line: Expect, checked: bool = True) -> str:
        """Keep an `expect` line at this point, for `:save` to write."""
        refused = self._refusals[self._played]
        if checked and (unmet := mismatches(line.expect, self.game, refused)):
            return "not kept, as it fails: " + "; ".join(unmet)
        self._expects.append((self._played, line))
        return ""

    def resume(self, entry: Entry) -> list[Event]:
        """Play an entry and keep it, in place of any that were taken back."""
        try:
            events = self.timeline.play(entry)
        except (BadInput, KeyboardInterrupt):
            self.timeline = self.history.at(self._played)  # the game may be left half done
            raise
        self.history.cut(self._played)
        self._expects = [kept for kept in self._expects if kept[0] <= self._played]
        refused = refusal(events)
        self._refusals[self._played + 1 :] = [refused.reason if refused else None]
        self.history.add(entry)
        self._played += 1
        return events

    def play(self, entry: Entry) -> str:
        before = text_map(self.game)
        events = self.resume(entry)
        lines = [f"  {event_text(event_data(event))}" for event in events[-_MOST_EVENTS:]]
        if len(events) > _MOST_EVENTS:
            lines.insert(0, f"  ({len(events) - _MOST_EVENTS:,} earlier events)")
        if (after := text_map(self.game)) != before:
            lines.append(after)
        return "\n".join([*lines, *self.spoken()])

    def spoken(self) -> list[str]:
        return spoken_lines(self.game, self.say)

    def completions(self, line: str) -> list[str]:
        return line_completions(line, self._help, self.game.pack)

    def meta_help(self, name: str) -> str:
        if name:
            return help_on(name, self._help)
        metas = [help_on(meta, self._help) for meta in self._help]
        return "\n".join([*map(usage, self.game.world.systems.commands.values()), "", *metas])

    def meta_state(self, path: str) -> str:
        if not path:
            return summary_text(self.game.summary())
        return state_text(self.game, path, indent=2)

    def meta_scene(self, _: str) -> str:
        level = self.say(f"level-{self.game.state.player.level}")
        chart = text_map(self.game, 19, 15)
        return "\n".join([level, chart, LEGEND, *scene_lines(self.game, self.say)])

    def meta_actors(self, _: str) -> str:
        return actors_text(self.game)

    def meta_chains(self, part: str) -> str:
        return chains_text(self.game, part)

    def meta_back(self, count: str) -> str:
        return self._seek(self._played - parse_count(count))

    def meta_forward(self, count: str) -> str:
        """[N]  Play again what was taken back."""
        return self._seek(self._played + parse_count(count))

    def meta_restart(self, _: str) -> str:
        return self._seek(0)

    def meta_save(self, name: str) -> str:
        """FILE.jsonl [--force]  Write what was played as a log, with its baseline."""
        name, force = name.removesuffix(" --force").strip(), name.endswith(" --force")
        if not name:
            raise BadInput("say where, as in `:save play.jsonl`")
        path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 (Path's own may raise)
        self.save(path, force)
        refused = sum(it is not None for it in self._refusals[: self._played + 1])
        kept = f", with {counted(refused, 'refused command')}" if refused else ""
        return f"wrote {path} and {baseline_of(path).name}{kept}"

    def save(self, path: Path, force: bool | None) -> None:
        """With None for `force`, a refusal does not mention `--force`."""
        if "\0" in str(path):
            raise BadInput("a file's name cannot hold the character U+0000")
        timeline, force = self.history.at(0), path in self._saved or force
        with recording(path, self.header.beside(path), timeline, force) as recorder:
            for count, entry in enumerate([*self.history.entries[: self._played], None]):
                for line in (line for at, line in self._expects if at == count):
                    recorder.expect(line)
                if entry:
                    timeline.play(entry)
                    recorder.flush()
        self._saved.add(path)

    def meta_quit(self, _: str) -> str:
        """Leave. So does Ctrl-D."""
        self.finished = True
        return ""

    def _seek(self, played: int) -> str:
        if not 0 <= played <= len(self.history.entries):
            ahead = len(self.history.entries) - self._played
            raise BadInput(
                f"there are {self._played} commands to go back, and {ahead} to go forward"
            )
        self._played, self.timeline = played, self.history.at(played)
        return "\n".join([f"at command {played}", text_map(self.game), *self.spoken()])
