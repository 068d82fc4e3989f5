"""Maps in, an overlay pack out. Nothing is written unless the pack loads."""

from collections.abc import Sequence
from pathlib import Path

import attrs
import tomli_w

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Problem
from farmtale_core.people import people_of
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import read_pack
from farmtale_presentation.languages import OWN_LANGUAGES
from farmtale_sim.content.check import check_pack
from farmtale_sim.editors.drawing import Drawing
from farmtale_sim.editors.dumps import kind_of
from farmtale_sim.editors.importing import from_godot, from_tiled, overlay
from farmtale_sim.editors.importing.base_pack import find_base_pack
from farmtale_sim.editors.importing.destination import Files, check_folder, write_pack
from farmtale_sim.editors.importing.drafting import draft_level
from farmtale_sim.editors.importing.ids import check_id, slug, unused
from farmtale_sim.editors.importing.mapping import Mapping, read_mapping
from farmtale_sim.editors.importing.merging import MergedLevel, merge_level
from farmtale_sim.editors.sprites import Sprites


@attrs.frozen
class ImportOptions:
    root: Path | None = None
    mapping: Path | None = None
    level: str | None = None
    titles: dict[str, str] = attrs.Factory(dict)
    """By language."""
    overwrite: bool = False


@attrs.frozen
class Outcome:
    levels: list[MergedLevel]
    problems: list[Problem]
    """What `pack check` finds in the new pack, and not in the one below."""
    notes: list[str]
    """On files that were in the folder already."""


def import_maps(
    maps: Sequence[Path], choice: PackChoice, out: Path, options: ImportOptions
) -> Outcome:
    check_folder(out, options.overwrite)
    host = find_base_pack(out, choice)
    pack, data = host.pack, host.data
    mapping = read_mapping(options.mapping, pack) if options.mapping else Mapping()
    sprites = Sprites(pack, host.below.folders)
    drawings: dict[str, Drawing] = {}
    found: list[MergedLevel] = []
    file = out
    try:
        for file in maps:
            drawing = _read(file, options.root)
            drawings[_level_id(drawing, options.level, pack, drawings)] = drawing
        for name, drawing in drawings.items():
            file = drawing.file
            draft = draft_level(name, drawing, pack, mapping)
            found.append(merge_level(draft, pack, data, [*pack.levels, *drawings]))
            data = found[-1].data
    except BadInput as error:
        raise error.at(file) from None

    found = [_noting_takeovers(it, pack, data) for it in _noting_ways_back(found, data)]
    files = _assets(found, pack, data, sprites, options.titles)
    for name in drawings:
        files[Path("levels", f"{name}.toml")] = overlay.level_file(name, data["levels"][name])

    def files_for(folder: Path) -> Files:
        rules = overlay.rules_file(host.extend(folder), host.before, data, list(drawings))
        return files | {host.rules_path: rules}

    notes = write_pack(out, files_for, blamed=maps[0])
    problems = check_pack(read_pack(out))
    old = {(it.path, it.cause) for it in check_pack(host.below)} if problems else set()
    return Outcome(found, [it for it in problems if (it.path, it.cause) not in old], notes)


def _read(file: Path, root: Path | None) -> Drawing:
    if (kind := kind_of(file)) == "tileset":
        raise BadInput("is a tileset, not a map")
    return (from_godot.read_drawing if kind == "godot" else from_tiled.read_drawing)(file, root)


def _level_id(drawing: Drawing, wished: str | None, pack: Pack, others: dict[str, Drawing]) -> str:
    """A level of the pack is replaced only by a map that names it, or when asked."""
    if name := wished or str(drawing.properties.get("level") or ""):
        if name in others:
            raise BadInput(f"{others[name].file} is the level {name!r} already")
        return check_id(name)
    own = slug(drawing.file.stem, "level")
    if (name := unused(own, [*pack.levels, *others])) != own and own in pack.levels:
        drawing.notes.append(f"the pack has a level {own!r}; `--level {own}` would replace it")
    return name


def _noting_ways_back(found: list[MergedLevel], data: overlay.Data) -> list[MergedLevel]:
    ways = (way for level in data["levels"].values() for way in level.get("exits", {}).values())
    entered = {way["to"]["level"] for way in ways}
    entered |= {dock["level"] for dock in data.get("docks", {}).values()}
    note = "no exit leads here, so whoever leaves cannot come back"
    return [
        attrs.evolve(it, notes=(*it.notes, note))
        if it.level.exits and it.draft.name not in entered
        else it
        for it in found
    ]


def _noting_takeovers(merged: MergedLevel, pack: Pack, data: overlay.Data) -> MergedLevel:
    """A copy of an export still names the level that it came from, and all that was in it."""
    name = merged.draft.name
    notes = [f"it replaces the pack's level {name!r}"] if name in pack.levels else []
    for key, scenario in pack.scenarios.items():
        if data["scenarios"][key]["start"]["level"] == name != scenario.start.level:
            notes.append(f"it moves the start of {key!r} here from {scenario.start.level!r}")
    for key, person in people_of(pack).items():
        was = [post.level for post in person.schedule]
        posts = data["people"].get(key, {}).get("schedule", ())  # another map may have removed them
        if name not in was and any(it["level"] == name for it in posts):
            notes.append(f"it moves {key!r} here from {was[0]!r}")
    for table in ("docks", "areas"):
        for key, it in pack.tables[table].items():
            if it.level != name and data[table].get(key, {}).get("level") == name:
                notes.append(f"it moves {table}.{key} here from {it.level!r}")
    return attrs.evolve(merged, notes=(*merged.notes, *notes))


def _assets(
    found: list[MergedLevel],
    pack: Pack,
    data: overlay.Data,
    sprites: Sprites,
    titles: dict[str, str],
) -> Files:
    files: Files = {}
    newcomers = [name for name in data.get("people", ()) if name not in people_of(pack)]
    for it in found:
        for sprite, image in it.draft.sheets.items():
            files |= overlay.sheet_files(sprite, image)
    models = [name for name in people_of(pack) if f"person.{name}.idle.down" in sprites]
    present = {place.meaning.person for it in found for place in it.draft.places}
    models.sort(key=present.__contains__)  # so that nobody stands beside their twin
    if models and (bare := [it for it in newcomers if f"person.{it}.idle.down" not in sprites]):
        like = {f"person.{it}": f"person.{models[n % len(models)]}" for n, it in enumerate(bare)}
        files[Path("art", "newcomers.toml")] = tomli_w.dumps({"like": like}).encode()
    for language in OWN_LANGUAGES:
        messages = {f"speaker-{it}": _titled(it) for it in newcomers if it not in pack.voices}
        for it in found:
            name, given = it.draft.name, it.draft.drawing.properties
            own = titles.get(language) or given.get(f"title_{language[:2]}")
            title = str(own or titles.get("en") or given.get("title") or "").strip()
            if title or name not in pack.levels:
                messages[f"level-{name}"] = title or _titled(it.draft.drawing.file.stem)
        if messages:
            files[Path("locales", language, "imported.ftl")] = overlay.fluent_file(messages)
    return files


def _titled(name: str) -> str:
    return name.replace("_", " ").strip().title() or name
