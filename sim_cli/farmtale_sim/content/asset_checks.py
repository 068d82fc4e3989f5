"""Text and sprites that a pack needs and lacks."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fluent.syntax import FluentParser, ast

from farmtale_core import BadInput, Pack
from farmtale_core.pack import staging
from farmtale_core.pack.things import ItemKind
from farmtale_core.pack.validation import all_steps
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.names import LineStyle
from farmtale_core.storage.assets import LANGUAGES, find_locale_files, find_sprites
from farmtale_core.storage.files import read_text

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
    for language in LANGUAGES:
        known: set[str] = set()
        for file in find_locale_files(folders, language):
            yield from _read_keys(file, known)
        for path, key in _texts(pack):
            if key not in known and (key.partition(".")[0] in known or "." not in key):
                yield Problem(f"no {language} translation of {key!r}", path)
    try:
        sprites = find_sprites(folders)
    except BadInput as error:
        yield from error.problems
        return
    lacking: dict[KeyPath, list[str]] = {}
    for path, name in _sprites(pack):
        if name not in sprites:
            lacking.setdefault(path, []).append(name)
    for path, names in lacking.items():
        yield Problem(f"no sprite {', '.join(map(repr, names))}", path)
    for path, step in all_steps(pack):
        for language, voice in step.voice.items() if isinstance(step, staging.Say) else ():
            files = [(folder.resolve(), (folder / voice).resolve()) for folder in folders]
            if not any(file.is_relative_to(root) and file.is_file() for root, file in files):
                yield Problem(f"no file {voice!r} in the pack", (*path, "voice", language))


def _read_keys(file: Path, known: set[str]) -> Iterator[Problem]:
    try:
        text = read_text(file)
    except BadInput as error:
        yield from error.problems
        return
    for entry in FluentParser().parse(text).body:
        if isinstance(entry, ast.Message):
            known.update(
                [entry.id.name], (f"{entry.id.name}.{it.id.name}" for it in entry.attributes)
            )
        elif isinstance(entry, ast.Junk) and entry.span:
            cause = f"not valid Fluent: {entry.annotations[0].message}"
            yield Problem(cause, file=str(file), line=text.count("\n", 0, entry.span.start) + 1)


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
