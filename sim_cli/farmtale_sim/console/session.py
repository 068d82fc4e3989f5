"""What each typed line does. Nothing typed is evaluated as code."""

import json
from collections.abc import Callable
from pathlib import Path

from farmtale_core import BadInput, Event, Game
from farmtale_core.commands import BY_NAME
from farmtale_core.history import History
from farmtale_core.rules.people import whereabouts
from farmtale_core.schema.errors import shown, unknown
from farmtale_core.schema.lookup import part_at
from farmtale_core.shorthand import completions, parse_short_form, usage
from farmtale_core.storage.baselines import baseline_of, event_data
from farmtale_core.storage.files import parse_json
from farmtale_core.storage.logs import Expect, Header, parse_line
from farmtale_core.storage.recorder import Recorder
from farmtale_core.storage.words import Words
from farmtale_core.story import dialogue
from farmtale_core.story.inspection import chain_reports
from farmtale_core.timeline import Entry, refusal
from farmtale_sim.console.textmap import LEGEND, text_map
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.wording import command_help, event_text, summary_text

_MOST_EVENTS = 40


class Session:
    """Each `meta_` method is a `:command`, and its docstring is its help."""

    def __init__(self, header: Header, game: Game, words: Words) -> None:
        self.header, self.say = header, words.say
        self.history = History(game)
        self.timeline = self.history.at(0)
        self.finished = False
        self._played = 0
        self._refused: str | None = None
        self._expects: list[tuple[int, Expect]] = []
        self._saved: set[Path] = set()
        self._metas: dict[str, Callable[[str], str]] = {
            ":" + name.removeprefix("meta_"): getattr(self, name)
            for name in vars(Session)
            if name.startswith("meta_")
        }

    @property
    def game(self) -> Game:
        return self.timeline.game

    def enter(self, line: str) -> str:
        """What to print. Bad input raises `BadInput` and changes nothing."""
        if not (line := line.strip()) or line.startswith("#"):
            return ""
        if line.startswith(":"):
            name, _, rest = line.partition(" ")
            if name.lower() not in self._metas:
                raise BadInput(unknown("command", name, self._metas))
            return self._metas[name.lower()](rest.strip())
        entry = parse_line(parse_json(line)) if line[0] == "{" else parse_short_form(line)
        return self.expect(entry) if isinstance(entry, Expect) else self.play(entry)

    def expect(self, line: Expect, checked: bool = True) -> str:
        """Keep an `expect` line at this point, for `:save` to write."""
        if checked and (unmet := mismatches(line.expect, self.game, self._refused)):
            return "not kept, as it fails: " + "; ".join(unmet)
        self._expects.append((self._played, line))
        return ""

    def resume(self, entry: Entry) -> list[Event]:
        """Play an entry and keep it, in place of any that were taken back."""
        try:
            events = self.timeline.play(entry)
        except BadInput:
            self.timeline = self.history.at(self._played)  # a story loop leaves a game half done
            raise
        self.history.cut(self._played)
        self._expects = [kept for kept in self._expects if kept[0] <= self._played]
        self._refused = refused.reason.value if (refused := refusal(events)) else None
        self.history.add(entry)
        self._played += 1
        return events

    def play(self, entry: Entry) -> str:
        before = text_map(self.game)
        events = self.resume(entry)
        lines = [f"  {event_text(event_data(event))}" for event in events[-_MOST_EVENTS:]]
        if len(events) > _MOST_EVENTS:
            lines.insert(0, f"  ({len(events) - _MOST_EVENTS:,} earlier events)")
        changed = text_map(self.game) != before
        return "\n".join([*lines, *[text_map(self.game)] * changed, *self.spoken()])

    def spoken(self) -> list[str]:
        if not (step := dialogue.showing(self.game.world)) or not self.game.state.scene:
            return []
        name = f"{self.say(f'speaker-{step.who}')}: " if step.who else ""
        options = dialogue.options(self.game.world)
        answers = [f"  choose {n}: {self.say(option.text)}" for n, option in enumerate(options)]
        return [
            name + self.say(self.game.state.scene.history[-1].key),
            *(answers or ["  (next, or skip)"]),
        ]

    def completions(self, line: str) -> list[str]:
        if line.startswith(":") and " " not in line:
            return [name for name in self._metas if name.startswith(line)]
        return completions(line.removeprefix(":help "), self.game.pack)

    def meta_help(self, name: str) -> str:
        """[COMMAND]  List the commands, or explain one."""
        if name in self._metas:
            return f"{name} {self._metas[name].__doc__}"
        if name and name not in BY_NAME:
            raise BadInput(unknown("command", name, [*BY_NAME, *self._metas]))
        if name:
            return f"{usage(BY_NAME[name])}\n  {command_help(BY_NAME[name])}"
        metas = [f"{name} {meta.__doc__}" for name, meta in self._metas.items()]
        return "\n".join([*map(usage, BY_NAME.values()), "", *metas])

    def meta_state(self, path: str) -> str:
        """[PATH]  The summary, or part of the snapshot, as in `:state player.slots`."""
        if not path:
            return summary_text(self.game.summary())
        return json.dumps(part_at(self.game.snapshot(), path), indent=2, ensure_ascii=False)

    def meta_scene(self, _: str) -> str:
        """The map of the level, and the open dialogue with its stage."""
        lines = [
            self.say(f"level-{self.game.state.player.level}"),
            text_map(self.game, 19, 15),
            LEGEND,
        ]
        if (scene := self.game.state.scene) and scene.showing:
            at = f"dialogue {scene.showing.dialogue}, step {scene.showing.step + 1}"
            lines.append(at + (f", background {scene.background}" if scene.background else ""))
        return "\n".join(lines + self.spoken())

    def meta_actors(self, _: str) -> str:
        """Where everybody is, in the world and on stage."""
        player, scene = self.game.state.player, self.game.state.scene
        lines = [f"{'(you)':18}{player.level} {player.tile[0]},{player.tile[1]}"]
        for name in sorted(self.game.pack.people):
            where = whereabouts(self.game.world, name)
            x, y = where.tile
            lines.append(f"{name:18}{where.level} {x},{y}{' walking' * where.walking}")
        for name, actor in sorted(scene.actors.items()) if scene else ():
            looks = f"{actor.pose}, scale {actor.scale}%, opacity {actor.opacity}%"
            lines.append(f"{name:18}on stage at {actor.at}%: {looks}")
        return "\n".join(lines)

    def meta_chains(self, part: str) -> str:
        """[TEXT]  Where each chain stands, or those with this in their id."""
        return "\n".join(r.text() for r in chain_reports(self.game.world) if part in r.chain)

    def meta_back(self, count: str) -> str:
        """[N]  Take back the last commands."""
        return self._seek(self._played - _count(count))

    def meta_forward(self, count: str) -> str:
        """[N]  Play again what was taken back."""
        return self._seek(self._played + _count(count))

    def meta_restart(self, _: str) -> str:
        """Go back to the start."""
        return self._seek(0)

    def meta_save(self, name: str) -> str:
        """FILE.jsonl  Write what was played as a log, with its baseline."""
        if not name:
            raise BadInput("say where, as in `:save play.jsonl`")
        path = Path(name.strip("\"'"))
        timeline = self.history.at(0)
        recorder = Recorder(path, self.header.beside(path), timeline, replace=path in self._saved)
        for count, entry in enumerate([*self.history.entries[: self._played], None]):
            for line in (line for at, line in self._expects if at == count):
                recorder.expect(line)
            if entry:
                timeline.play(entry)
                recorder.flush()
        recorder.close()
        self._saved.add(path)
        return f"wrote {path} and {baseline_of(path).name}"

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


def _count(text: str) -> int:
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadInput(f"expected a count, not {shown(text)}")
    return int(text or 1)
