"""Faults in a pack's pictures and sounds, found by the code with which the window reads them."""

from collections.abc import Iterator
from pathlib import Path

from farmtale_core import Pack
from farmtale_core.api.data import KeyPath, LineStyle, Problem, noting, shown, unknown
from farmtale_core.api.packs import ItemKind, PlayMusic, PlaySound, all_steps, staging
from farmtale_core.storage.packs import PackSource
from farmtale_presentation.assets import find_sprites
from farmtale_presentation.folders import over_classic, voice_file
from farmtale_presentation.languages import languages_of
from farmtale_presentation.layers import read_cell, rows_of
from farmtale_presentation.looks import read_looks
from farmtale_presentation.packing import lay_out
from farmtale_presentation.sheets import read_sheet
from farmtale_presentation.sound_plan import check_places, read_plan
from farmtale_presentation.sounds import read_sounds
from farmtale_presentation.variants import matched, packs_of
from farmtale_presentation.wav import read_wav
from farmtale_sim.content.facts import subject
from farmtale_sim.systems.bundled import ADAPTERS

Need = tuple[KeyPath, str]


def problems(pack: Pack, source: PackSource) -> list[Problem]:
    found: list[Problem] = []
    for check in (_check_pictures, _check_sounds, _check_voices):
        with noting(found):
            check(pack, over_classic(source.folders), found)
    for top in source.tops:
        with noting(found):
            check_places(top.folder, pack)
    return [*found, *_art_layers(pack)]


def _check_pictures(pack: Pack, folders: list[Path], found: list[Problem]) -> None:
    sprites = find_sprites(folders)
    with noting(found):
        shown_while = read_looks(folders, sprites, pack).shown_while
        for name, prop in pack.props.items():
            if prop.solid and f"prop.{name}" in shown_while:
                cause = "needs solid = false, or it blocks the way while `shown_while` hides it"
                found.append(Problem(cause, ("props", name)))
    lacking: dict[KeyPath, list[str]] = {}
    for path, name in _sprites(pack):
        if name not in sprites:
            lacking.setdefault(path, []).append(name)
    for path, names in lacking.items():
        found.append(Problem(f"no sprite {', '.join(map(repr, names))}", path))
    for sheet in lay_out(matched(sprites, packs_of(sprites))).sheets:
        with noting(found):
            read_sheet(sheet)


def _check_sounds(pack: Pack, folders: list[Path], found: list[Problem]) -> None:
    sounds = read_sounds(folders)
    for file in (file for it in sounds.values() if isinstance(it, list) for file in it):
        with noting(found):
            read_wav(file)
    for path, step in all_steps(pack):
        if isinstance(step, PlayMusic | PlaySound) and (name := str(subject(step))) not in sounds:
            found.append(Problem(unknown("sound", name, sounds), path))
    read_plan(folders, sounds)


def _check_voices(pack: Pack, folders: list[Path], found: list[Problem]) -> None:
    languages = languages_of(folders)
    for path, step in all_steps(pack):
        for language, voice in step.voice.items() if isinstance(step, staging.Say) else ():
            key = (*path, "voice", language)
            if language not in languages:
                found.append(Problem(unknown("language", language, languages), key))
            elif file := voice_file(folders, voice):
                with noting(found):
                    read_wav(file)
            else:
                found.append(Problem(f"no file {voice!r} in the pack", key))


def _art_layers(pack: Pack) -> Iterator[Problem]:
    """The first cell of each that the window would show as a placeholder."""
    for name, level in pack.levels.items():
        for index, layer in enumerate(level.art):
            for word in dict.fromkeys(word for row in rows_of(layer) for word in row):
                if word != "." and not read_cell(word, layer):
                    cause = f"{shown(word)} is not `.` or TILESET:FRAME of one of its tilesets"
                    if word.startswith("@"):
                        cause = f"{shown(word)} needs an animation with milliseconds for each tile"
                    yield Problem(cause, ("levels", name, "art", index, "cells"))
                    break


def _sprites(pack: Pack) -> Iterator[Need]:
    for table, prefix in ("items", "item"), ("props", "prop"), ("terrains", "ground"):
        yield from (((table, name), f"{prefix}.{name}") for name in pack.tables[table])
    for name, item in pack.items.items():
        if item.kind is ItemKind.FURNITURE:
            yield ("items", name), f"furniture.{name}"
    yield from (need for adapter in ADAPTERS for need in adapter.sprites(pack))
    for name, level in pack.levels.items():
        for index, layer in enumerate(level.art):
            yield from ((("levels", name, "art", index, "tilesets"), it) for it in layer.tilesets)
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
