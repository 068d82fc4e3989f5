"""Works out what each layer, tile and object means, and keeps a list of what means nothing.

The mapping file has the last word, then properties; a name is a guess, for when both are silent.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import keys_of, plain, shown, unknown, unknown_ids
from farmtale_core.api.packs import ID, ItemKind
from farmtale_core.building import furnishing
from farmtale_core.forestry import trees_of
from farmtale_core.people import people_of
from farmtale_sim.editors.drawing import Layer, Marker, Properties, TileKind
from farmtale_sim.editors.importing.mapping import NOTHING, Mapping, Meaning

KEYS = tuple(keys_of(Meaning))
SYNONYMS = {"tellable": "brush", "npc": "person", "guide": "ignore", "terrain_type": "terrain"}
SYNONYMS |= dict.fromkeys(("farmable", "farmland", "can_hoe"), "tillable")
SYNONYMS |= dict.fromkeys(("collides", "collision", "collidable", "blocked", "wall"), "solid")
_QUALITIES = ("tillable", "solid", "brush")
_SWITCHES = (*_QUALITIES, "also", "art", "above", "ignore")
_NAMES = ("start", "exit", "dock", "area", "person")
_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_STARTS = ("player", "start", "spawn", "spawn_point", "spawnpoint", "player_start", "player_spawn")
_PERSON = re.compile(r"(npc|person|people|villager)[\W_0-9]*", re.IGNORECASE)


def words_of(name: str) -> list[str]:
    """`SmallTree2` is small and tree."""
    return [it.lower() for it in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


class MeaningReader:
    def __init__(self, pack: Pack, mapping: Mapping) -> None:
        self._pack, self._mapping = pack, mapping
        self._keys = SYNONYMS | {key.lower(): ours for key, ours in mapping.keys.items()}
        self._values = {key.lower(): ours for key, ours in mapping.values.items()}
        self._read: dict[tuple[str, str], tuple[Meaning, str]] = {}
        self.unmapped: Counter[tuple[str, str, str]] = Counter()
        """By kind, name and reason."""

    def skip(self, kind: str, name: str, why: str, times: int = 1) -> None:
        self.unmapped[kind, name, why] += times

    def key(self, name: str) -> str:
        return self._keys.get(name := name.strip().lower(), name)

    def answer(self, value: object) -> object:
        """True or false for a way to spell them, which the mapping may add to."""
        word = shown(value).strip("'").strip().lower()
        return _ANSWERS.get(self._values.get(word, word).lower(), value)

    def layer(self, layer: Layer) -> Meaning:
        said = self._stated(layer.properties, "layer", layer.path)
        said |= _match(self._mapping.layers, (layer.path, *layer.names))
        return (
            said if said.says_what or said.art is not None else self._by_words(layer.names) | said
        )

    def tile(self, kind: TileKind, layer: Meaning) -> Meaning:
        label = f"{kind.tileset}:{kind.id}"
        said = self._stated(kind.properties, "tiles", kind.tileset, every_key=True)
        if (
            not (said | layer).stands
            and layer.tillable is None
            and "tillable" in map(self.key, kind.unticked)
        ):
            said |= Meaning(tillable=False)
        said |= _match(self._mapping.tiles, (label, *kind.names, kind.tileset))
        if said.says_what or layer.says_what:
            return layer | said
        return layer | self._by_words(kind.names) | said

    def marker(self, marker: Marker) -> Meaning:
        holder = marker.layer.rpartition("/")[2]
        said = _match(self._mapping.layers, (marker.layer, holder))
        said |= self._stated(marker.properties, "object", marker.path)
        said |= _match(self._mapping.objects, (marker.path, *marker.names))
        if said.says_what:
            return said
        guesses = [self._by_name(name, marker) for name in marker.names]
        kind = holder.removesuffix("s")
        if not marker.plain or marker.picture:
            guesses.append(self._by_name(kind, marker))
        if marker.outline:
            guesses.append(self._by_words([holder]))
        if not marker.plain and any(map(_PERSON.fullmatch, (*marker.names, kind))):
            guesses.append(Meaning(person=""))
        return next((it for it in guesses if it != NOTHING), NOTHING) | said

    def _by_words(self, names: Iterable[str]) -> Meaning:
        for name in names:
            for word in words_of(name):
                for it in (word, word.removesuffix("s")):
                    if (terrain := self._values.get(it, it)) in self._pack.terrains:
                        return Meaning(terrain)
                    if self.key(it) in _QUALITIES:
                        return plain.read({self.key(it): True}, Meaning)
                if word in ("ground", "floor"):
                    return Meaning("")
        return NOTHING

    def _by_name(self, name: str, marker: Marker) -> Meaning:
        pack, words = self._pack, words_of(name)
        for it in (self._values.get(name.lower(), name.lower()), "_".join(words)):
            if it in _STARTS:
                return Meaning(start="")
            if it in people_of(pack):
                return Meaning(person=it)
            if it in pack.items and pack.items[it].kind is ItemKind.FURNITURE:
                return Meaning(furniture=it)
            if it in pack.props and not marker.picture:
                return Meaning(prop=it)
            if self.key(it) in _QUALITIES and (marker.outline or not marker.plain):
                return plain.read({self.key(it): True}, Meaning)
        if "tree" in words and trees_of(pack):
            sizes = (*words, str(marker.properties.get("size")), "medium", *trees_of(pack))
            return Meaning(tree=next(it for it in sizes if it in trees_of(pack)))
        if words == ["bed"]:
            return Meaning(
                furniture=next((it for it in pack.items if furnishing(pack, it).bed), None)
            )
        return Meaning(exit="") if words == ["exit"] else NOTHING

    def _stated(
        self, properties: Properties, kind: str, owner: str, every_key: bool = False
    ) -> Meaning:
        said = NOTHING
        for name, value in properties.items():
            asked = name, repr(value) if isinstance(value, str) else shown(value)
            if asked not in self._read:
                self._read[asked] = self._property(self.key(name), value)
            meaning, fault = self._read[asked]
            said |= meaning
            if fault or (every_key and self.key(name) not in KEYS):
                self.skip(kind, owner, f"{name}: {fault or 'no such property'}")
        return said

    def _property(self, key: str, value: object) -> tuple[Meaning, str]:
        """What it says, or else what is wrong with it."""
        if key not in KEYS:
            slip = get_close_matches(key[:60], KEYS, n=1, cutoff=0.8)
            return NOTHING, unknown("property", key, slip) if slip else ""
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if key in _SWITCHES:
            value = self.answer(value)
        elif value is False or value == "":
            return NOTHING, ""
        elif value is True and key in _NAMES:
            value = ""
        elif isinstance(value, str):
            value = self._values.get(value.strip().lower(), value.strip())
            value = int(value[:20]) if key == "minutes" and value.isdecimal() else value
        if key in _NAMES and value and not ID.fullmatch(str(value)):
            return NOTHING, "an id is 1 to 64 letters, digits, '_' or '-'"
        try:
            meaning = plain.read({key: value}, Meaning)
        except BadInput as error:
            return NOTHING, error.problems[0].cause
        if not (fault := next(iter(unknown_ids(meaning, self._pack)), None)):
            if key == "furniture" and self._pack.items[str(value)].kind is not ItemKind.FURNITURE:
                return NOTHING, f"{value!r} is not furniture"
            return meaning, ""
        lowered = plain.read({key: str(value).lower()}, Meaning)
        return (NOTHING, fault.cause) if any(unknown_ids(lowered, self._pack)) else (lowered, "")


def fits(pattern: str, names: Iterable[str]) -> bool:
    return any(fnmatchcase(name.lower(), pattern.lower().replace("[", "[[]")) for name in names)


def _match(table: dict[str, Meaning], names: Sequence[str]) -> Meaning:
    """All that fit, with the later entries over the earlier."""
    found = NOTHING
    for pattern, meaning in table.items():
        if fits(pattern, names):
            found |= meaning
    return found
