"""What `pack check` says of packs that set the same thing, neither extending the other."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast, parse

from farmtale_core import BadInput
from farmtale_core.api.data import KeyPath, as_given
from farmtale_core.storage.files import read_text
from farmtale_core.storage.packs import MAX_LINES_FOUND, Layer, PackSource, files_in, last_to_set
from farmtale_core.storage.packs.conflicts import Clash, Conflict, conflicts, strangers
from farmtale_core.storage.toml import read_toml
from farmtale_presentation.languages import find_locale_files, languages_in

_SENTENCES = {
    Clash.SETS: "is set by {loser} and by {winner}",
    Clash.RESTORES: "is removed by {loser}, and set again by {winner}",
    Clash.REPLACES: "is added to by {loser}, and replaced by {winner}",
    Clash.REMOVES: "is set by {loser}, and removed by {winner}",
}


class Side(NamedTuple):
    pack: str
    place: str

    def __str__(self) -> str:
        return f"{self.pack} ({self.place})"


class Overlap(NamedTuple):
    key: str
    clash: Clash
    loser: Side
    winner: Side
    is_list: bool = False

    def __str__(self) -> str:
        what = _SENTENCES[self.clash].format(loser=self.loser, winner=self.winner)
        advice = "; to keep both, use [add]" if self.is_list else ""
        return f"{self.key} {what}; {self.winner.pack} wins{advice}"

    def as_data(self) -> dict[str, object]:
        sides = {"loser": self.loser._asdict(), "winner": self.winner._asdict()}
        return {"key": self.key, "kind": self.clash, **sides}


def overlaps(source: PackSource) -> Iterator[Overlap]:
    for index, it in enumerate(conflicts(source.layers)):
        loser, winner = (_side(it, side, index < MAX_LINES_FOUND) for side in (it.loser, it.winner))
        yield Overlap(it.key, it.clash, loser, winner, it.is_list)
    shown_by = cache(_sprites_and_texts)
    for earlier, later in strangers(source.layers):
        lost, won = shown_by(earlier.folder), shown_by(later.folder)
        for key in sorted(lost.keys() & won.keys()):
            sides = Side(earlier.name, as_given(lost[key])), Side(later.name, as_given(won[key]))
            yield Overlap(key, Clash.SETS, *sides)


def _side(conflict: Conflict, layer: Layer, with_line: bool) -> Side:
    """Wherever the pack has that key: among its rules, under `add` or in `remove`."""
    removals = layer.about.get("remove", [])
    ways: list[KeyPath] = [conflict.path, ("add", conflict.key), ("add", *conflict.path)]
    ways += [("remove", removals.index(conflict.key))] if conflict.key in removals else []
    held = ((way, *last_to_set(way, layer.origins)) for way in ways)
    for origin, path in ((origin, path) for way, origin, path in held if path == way):
        line = origin.line(path) if with_line else None
        return Side(layer.name, as_given(f"{origin.source}:{line}" if line else str(origin.source)))
    return Side(layer.name, str(layer.path))


def _sprites_and_texts(folder: Path) -> dict[str, str]:
    """The file of each. What cannot be read is for other checks to report."""
    found = {}
    with suppress(BadInput, TypeError):
        for file in files_in(folder, "art/*.toml"):
            index = read_toml(file)
            for name in (*index.get("sprites", ()), *index.get("like", ())):
                found[f"the sprite {name}"] = str(file)
        for language in languages_in(folder):
            for file in find_locale_files([folder], language):
                for entry in parse(read_text(file), with_spans=False).body:
                    if isinstance(entry, ast.Message):
                        found[f"the {language} text {entry.id.name}"] = str(file)
    return found
