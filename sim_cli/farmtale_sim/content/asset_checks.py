"""Text and sprites that a pack needs and lacks, and faults in its looks and its plan of sounds."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import attrs
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from farmtale_core import BadInput, Pack
from farmtale_core.pack import staging
from farmtale_core.pack.steps import PlayMusic, PlaySound
from farmtale_core.pack.things import ItemKind
from farmtale_core.pack.validation import all_steps
from farmtale_core.schema.errors import KeyPath, Problem, unknown
from farmtale_core.schema.names import LineStyle
from farmtale_core.storage.assets import (
    LANGUAGES,
    find_locale_files,
    find_sound_names,
    find_sprites,
)
from farmtale_core.storage.files import lookalike_hint, read_text
from farmtale_core.storage.looks import read_looks
from farmtale_core.storage.packs import rule_files
from farmtale_core.storage.sound_plan import check_places, read_plan
from farmtale_core.storage.toml import read_toml
from farmtale_sim.content.facts import subject

Need = tuple[KeyPath, str]
FACINGS = ("down", "up", "left", "right")
_NAMED = {
    "levels": "level",
    "shops": "shop",
    "regions": "region",
    "people": "speaker",
    "voices": "speaker",
    "hints": "hint",
}
_DESCRIBED = {"items": "item", "tasks": "task"}


def problems(pack: Pack, folders: Sequence[Path]) -> Iterator[Problem]:
    own = {key for _, key in _texts(pack)}  # the others replace the interface's, which has values
    for language in LANGUAGES:
        known, cited = set[str](), list[tuple[str, Problem]]()
        for file in find_locale_files(folders, language):
            yield from _read_keys(file, own, known, cited)
        for name, where in cited:
            if name not in known:
                yield attrs.evolve(where, cause=unknown("message", name, known))
        for path, key in _texts(pack):
            name_is_missing = key.endswith(".description") and key.partition(".")[0] not in known
            if key not in known and not name_is_missing:
                yield Problem(f"no {language} translation of {key!r}", path)
    try:
        sprites, sounds = find_sprites(folders), find_sound_names(folders)
    except BadInput as error:
        yield from error.problems
        return
    try:
        read_looks(folders, sprites, pack)
    except BadInput as error:
        yield from error.problems
    try:
        read_plan(folders, sounds)
        check_places(folders[-1], pack)
    except BadInput as error:
        yield from error.problems
    lacking: dict[KeyPath, list[str]] = {}
    for path, name in _sprites(pack):
        if name not in sprites:
            lacking.setdefault(path, []).append(name)
    for path, names in lacking.items():
        yield Problem(f"no sprite {', '.join(map(repr, names))}", path)
    for path, step in all_steps(pack):
        if isinstance(step, PlayMusic | PlaySound) and (name := str(subject(step))) not in sounds:
            yield Problem(unknown("sound", name, sounds), path)
        for language, voice in step.voice.items() if isinstance(step, staging.Say) else ():
            files = [(folder.resolve(), (folder / voice).resolve()) for folder in folders]
            if not any(file.is_relative_to(root) and file.is_file() for root, file in files):
                yield Problem(f"no file {voice!r} in the pack", (*path, "voice", language))


def _read_keys(
    file: Path, own: set[str], known: set[str], cited: list[tuple[str, Problem]]
) -> Iterator[Problem]:
    try:
        text = read_text(file)
    except BadInput as error:
        yield from error.problems
        return
    line_ends = [found.start() for found in re.finditer("\n", text)]
    for entry in FluentParser().parse(text).body:
        line = bisect_left(line_ends, entry.span.start if entry.span else 0) + 1
        if isinstance(entry, ast.Message):
            known.update([entry.id.name] if entry.value else [])
            known.update(f"{entry.id.name}.{it.id.name}" for it in entry.attributes)
            placeables = _Placeables()
            placeables.visit(entry)
            for name in placeables.variables if entry.id.name in own else ():
                yield Problem(
                    f"the game gives no value for ${name}", (entry.id.name,), str(file), line
                )
            cited += [
                (name, Problem("", (entry.id.name,), str(file), line))
                for name in placeables.messages
            ]
        elif isinstance(entry, ast.Junk):
            cause = f"not valid Fluent: {entry.annotations[0].message}"
            hint = lookalike_hint((entry.content or "").partition("=")[0])
            yield Problem(f"{cause}; {hint}" if hint else cause, (), str(file), line)


class _Placeables(Visitor):
    def __init__(self) -> None:
        self.variables: list[str] = []
        self.messages: list[str] = []

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.append(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.append(node.id.name)


def stray_files(folder: Path) -> Iterator[Problem]:
    """Rules and text that lie where nothing reads them."""
    for file in sorted({*folder.glob("*/*.toml")} - {*rule_files(folder)}):
        with suppress(BadInput):
            tables = read_toml(file).keys()
            in_use = file.parent.name in ("art", "looks", "sound", "lab") or "extend" in tables
            if not in_use and tables & attrs.fields_dict(Pack).keys():
                yield Problem(
                    "is not read: rules go at the top, in levels/ or in story/", file=str(file)
                )
    for language in sorted(folder.glob("locales/*/")):
        if language.name not in LANGUAGES:
            yield Problem(unknown("language", language.name, LANGUAGES), file=str(language))


def _texts(pack: Pack) -> Iterator[Need]:
    for table, prefix in (_NAMED | _DESCRIBED).items():
        for name in getattr(pack, table):
            yield (table, name), f"{prefix}-{name}"
            if table in _DESCRIBED:
                yield (table, name), f"{prefix}-{name}.description"
    for path, step in all_steps(pack):
        if isinstance(step, staging.Say):
            yield path, step.say
        elif isinstance(step, staging.Ask):
            yield path, step.ask
            yield from (((*path, "options", n), it.text) for n, it in enumerate(step.options))


def _sprites(pack: Pack) -> Iterator[Need]:
    for table, prefix in (
        ("items", "item"),
        ("crops", "crop"),
        ("trees", "tree"),
        ("props", "prop"),
        ("terrains", "ground"),
    ):
        yield from (((table, name), f"{prefix}.{name}") for name in getattr(pack, table))
    for name, item in pack.items.items():
        if item.kind is ItemKind.FURNITURE:
            yield ("items", name), f"furniture.{name}"
    for name, tree in pack.trees.items():
        if tree.stump_hits > tree.fall_hits:
            yield ("trees", name), f"stump.{name}"
    for name in pack.people:
        poses = (f"{action}.{facing}" for action in ("idle", "walk") for facing in FACINGS)
        yield from ((("people", name), f"person.{name}.{pose}") for pose in poses)
    for path, step in all_steps(pack):
        if isinstance(step, staging.Background):
            yield path, f"background.{step.background}"
        elif isinstance(step, staging.Show):
            yield path, f"actor.{step.show}.{step.pose or 'neutral'}"
        elif isinstance(step, staging.Say | staging.Ask) and step.who and path[0] == "dialogues":
            if (
                getattr(step, "style", None) or pack.dialogues[str(path[1])].style
            ) is LineStyle.BOX:
                yield path, f"portrait.{step.who}.{step.mood or 'neutral'}"
