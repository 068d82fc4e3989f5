"""Command logs: a header, then commands, `expect` lines and `back` lines, read as a stream."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.engine.summary import summarise
from farmtale_core.pack.pack import Pack
from farmtale_core.playback.timeline import Back, Entry
from farmtale_core.schema import plain
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, Problem, shown, unknown
from farmtale_core.schema.kinds import Seed
from farmtale_core.storage.files import MAX_LINE_CHARS, numbered_lines, parse_json, reporting
from farmtale_core.storage.overrides import option_words
from farmtale_core.storage.packs import (
    GivenPacks,
    PackNames,
    PackSource,
    bundled_packs,
    each_name,
    find_packs,
    option_names,
    pack_names,
    read_pack,
    relative_names,
)
from farmtale_core.storage.packs.names import CUSTOM, WrittenNames
from farmtale_core.story.tracing import Tracer
from farmtale_core.systems.commands import command_data, parse_command

FORMAT = 1
_CHUNK_BYTES = 1 << 16
_REMEMBERED_LINES = 4096


class Hold(StrEnum):
    """How closely a log is held to its baseline."""

    TICKS = auto()
    OUTCOMES = auto()


@frozen
class Header:
    farmtale: int
    pack: WrittenNames = "classic"
    scenario: str = "new_game"
    seed: Seed = 0
    debug: bool = False
    set: dict[str, Any] = attrs.Factory(dict)
    snapshot: dict[str, Any] | None = None
    """Start from here, and not from the scenario."""
    rules: str | None = None
    """In a save's journal, a hash of the rules that it was played under."""
    baseline: bool = False
    """A baseline belongs beside this log, and a replay fails without it."""
    hold: Hold = Hold.TICKS

    @classmethod
    def of(cls, choice: "PackChoice", scenario: str, seed: int, debug: bool) -> "Header":
        return cls(FORMAT, choice.pack or "classic", scenario, seed, debug, dict(choice.overrides))

    def beside(self, log: Path) -> "Header":
        """As written in that log: a pack's folder is named from the log's, not the working one."""
        bundled, folder = bundled_packs(), log.resolve().parent
        names = [
            name if name in bundled else each_name(relative_names(folder, [_found(name)]))[0]
            for name in each_name(self.pack)
        ]
        return attrs.evolve(self, pack=pack_names(names))

    def start(self, pack: Pack, tracer: Tracer | None = None) -> Game:
        if self.snapshot is None:
            return Game.new(pack, self.scenario, self.seed, self.debug, tracer)
        try:
            game = Game.restore(pack, self.snapshot)
        except BadInput as error:
            raise error.under("snapshot") from None
        game.story.tracer = tracer
        return game


def _found(name: str) -> Path:
    """A log is still written if its pack has gone during play."""
    with suppress(BadInput):
        return find_packs(name)[0]
    return Path(name)


@frozen
class Expect:
    """What the summary must show at this point."""

    expect: dict[str, Any]

    @classmethod
    def achieved(cls, game: Game) -> "Expect":
        """What play has come to, but not the timings and energy that most tuning would move."""
        summary = summarise(game.world)
        made = {"tasks": summary["tasks"]}
        for system in game.world.systems.all:
            made |= system.achievements(game.world)
        kept = ("year", "month", "day", "level", "money", "items", "story_stage")
        return cls({key: summary[key] for key in kept} | {k: v for k, v in made.items() if v})


def _chosen(given: GivenPacks | None) -> PackNames | None:
    return None if given is None or (names := pack_names(given)) == () else names


@frozen
class PackChoice:
    """A user's `--pack` and `--set`, which win over a log's header."""

    pack: PackNames | None = attrs.field(default=None, converter=_chosen)
    overrides: Mapping[str, object] = attrs.Factory(dict)

    def source(self) -> PackSource:
        try:
            source = read_pack("classic" if self.pack is None else self.pack)
        except BadInput as error:
            raise error.at("--pack") from None
        return source.overridden(self.overrides)

    def words(self) -> list[str]:
        """As they are typed."""
        packs = [word for name in each_name(self.pack) for word in ("--pack", name)]
        return [*packs, *option_words(self.overrides)]


@frozen
class Log:
    path: Path
    header: Header
    header_line: int

    @classmethod
    def open(cls, path: Path) -> "Log":
        for number, text in numbered_lines(path):
            try:
                return cls(path, parse_header(parse_json(text)), number)
            except BadInput as error:
                raise error.at(path, number) from None
        raise BadInput('the log is empty; it must begin with a header: {"farmtale": 1}').at(path, 1)

    def held_to(self, hold: Hold) -> "Log":
        return attrs.evolve(self, header=attrs.evolve(self.header, hold=hold))

    def packs(self) -> Sequence[Path]:
        """The header's, found from the log's folder or in the mods folder."""
        try:
            if not any(it.startswith(CUSTOM) for it in each_name(self.header.pack)):
                return find_packs(self.header.pack, self.path.parent)
            from farmtale_core.storage.packs.labels import find_labelled  # a save's journal

            return find_labelled(self.header.pack, self.header.rules or "")
        except BadInput as error:
            raise error.at(self.path, self.header_line) from None

    def pack_source(self, choice: PackChoice) -> PackSource:
        if choice.pack is not None:
            source = PackChoice(choice.pack).source()
        else:
            try:
                source = read_pack(self.packs())
            except BadInput as error:
                raise error.at(self.path, self.header_line) from None
        by_header = source.overridden(self.header.set, f"{self.path}:{self.header_line}")
        return by_header.overridden(choice.overrides)

    def header_under(self, choice: PackChoice) -> Header:
        """A header for other play from this start, with the user's choices in it.

        Any folder is named from the working one.
        """
        pack = choice.pack or option_names(self.packs())
        overrides = self.header.set | dict(choice.overrides)
        return attrs.evolve(self.header, pack=pack, set=overrides, baseline=False)

    def start(self, pack: Pack, tracer: Tracer | None = None) -> Game:
        try:
            return self.header.start(pack, tracer)
        except BadInput as error:
            raise error.at(self.path, self.header_line) from None

    def may_go_back(self) -> bool:
        """False only if no line is a `back`. It is far quicker than reading the lines."""
        with reporting(self.path), self.path.open("rb") as file:
            while text := file.read(_CHUNK_BYTES) + file.readline(MAX_LINE_CHARS):
                if b'"back"' in text or b"\\u" in text or len(text) > MAX_LINE_CHARS:
                    return True
        return False

    def lines(self) -> Iterator[tuple[int, Entry | Expect]]:
        """Everything after the header. Play repeats itself, so recent lines are parsed once."""
        recent: dict[str, Entry | Expect] = {}
        stream = numbered_lines(self.path)
        next(stream, None)
        for number, text in stream:
            if (line := recent.get(text)) is None:
                try:
                    line = parse_line(parse_json(text))
                except BadInput as error:
                    raise error.at(self.path, number) from None
                if len(recent) >= _REMEMBERED_LINES:
                    recent.clear()
                if len(text) < 200:
                    recent[text] = line
            yield number, line


def parse_header(data: dict[str, Any]) -> Header:
    if "cmd" in data or "expect" in data:
        raise BadInput('the log must begin with a header, such as {"farmtale": 1}')
    if type(version := data.get("farmtale")) is int and version != FORMAT:
        cause = f"this log has format {shown(version)}, but this version reads format {FORMAT}"
        raise BadInput(Problem(cause, ("farmtale",)))
    return plain.read(data, Header)


def parse_line(data: dict[str, Any]) -> Entry | Expect:
    if "cmd" in data:
        return parse_command(data)
    if "expect" in data:
        return plain.read(data, Expect)
    if "back" in data:
        return plain.read(data, Back)
    if "farmtale" in data:
        raise BadInput("a log has only one header")
    raise BadInput(unknown("kind of line", next(iter(data), ""), ("cmd", "expect", "back")))


def format_line(line: Header | Entry | Expect) -> str:
    data = plain.write(line) if isinstance(line, Header | Back | Expect) else command_data(line)
    return json.dumps(data, ensure_ascii=False) + "\n"
