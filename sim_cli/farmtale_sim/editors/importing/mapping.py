"""What a layer, tile or object can mean, and the file that adapts another project's names."""

from pathlib import Path

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import (
    Amount,
    DialogueId,
    DoorId,
    ItemId,
    PropId,
    TerrainId,
    TimeOfDay,
    keys_of,
    plain,
    unknown_ids,
)
from farmtale_core.forestry import TreeId
from farmtale_core.storage.toml import locating, read_toml
from farmtale_core.trade import ShopId


@attrs.frozen(cache_hash=True)
class Meaning:
    """Each field is a property that a designer can set; None says nothing."""

    terrain: TerrainId | None = None
    tillable: bool | None = None
    solid: bool | None = None
    legend_key: str | None = None
    """Tells apart two keys of a legend that mean the same."""

    tree: TreeId | None = None
    furniture: ItemId | None = None
    prop: PropId | None = None
    brush: bool | None = None
    look: DialogueId | None = None

    start: str | None = None
    """The scenario that starts here; empty for the level's own."""
    person: str | None = None
    from_: TimeOfDay | None = None
    also: bool | None = None
    dialogue: DialogueId | None = None
    shop: ShopId | None = None
    exit: str | None = None
    to: str | None = None
    door: DoorId | None = None
    dock: str | None = None
    minutes: Amount | None = None
    area: str | None = None

    art: bool | None = None
    above: bool | None = None
    ignore: bool | None = None

    def __or__(self, over: "Meaning") -> "Meaning":
        if over == NOTHING:
            return self
        said = {k: it for k, it in attrs.asdict(over, recurse=False).items() if it is not None}
        # One thing stands on a tile, so a nearer word for it silences the others.
        cleared = dict.fromkeys(STANDING) if over.stands else {}
        return attrs.evolve(self, **cleared | said)

    @property
    def stands(self) -> bool:
        return bool(self.tree or self.furniture or self.prop or self.brush)

    @property
    def shapes_land(self) -> bool:
        return self.stands or (self.terrain, self.tillable, self.solid) != (None, None, None)

    @property
    def is_place(self) -> bool:
        places = self.start, self.person, self.exit, self.to, self.dock, self.area
        return any(it is not None for it in places)

    @property
    def says_what(self) -> bool:
        return self.shapes_land or self.is_place or bool(self.ignore)


STANDING = ("tree", "furniture", "prop", "brush")
NOTHING = Meaning()


@attrs.frozen
class Mapping:
    """Names are matched in any case, and `*` stands for anything."""

    ground: Meaning = NOTHING
    """What a tile is unless something says otherwise."""
    empty: Meaning = NOTHING
    """Where no layer has a tile."""
    unseen: Meaning = NOTHING
    """What stands on a solid tile that would look like open ground."""
    keys: dict[str, str] = attrs.Factory(dict)
    """Their names for properties, and ours."""
    values: dict[str, str] = attrs.Factory(dict)
    """Their names for terrains, trees, people and so on, and our ids; or theirs for yes and no."""
    layers: dict[str, Meaning] = attrs.Factory(dict)
    tiles: dict[str, Meaning] = attrs.Factory(dict)
    objects: dict[str, Meaning] = attrs.Factory(dict)


def read_mapping(file: Path, pack: Pack) -> Mapping:
    with locating(file):
        mapping = plain.read(read_toml(file), Mapping)
        for theirs, ours in mapping.keys.items():
            try:
                plain.check_keys({ours: None}, keys_of(Meaning), "property")
            except BadInput as error:
                raise BadInput(error.problems[0].cause).under("keys", theirs) from None
        if problems := list(unknown_ids(mapping, pack)):
            raise BadInput(*problems)
    return mapping
