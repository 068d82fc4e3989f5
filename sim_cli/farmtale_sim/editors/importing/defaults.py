"""What a map leaves unsaid, chosen from the pack unless the mapping file says."""

from collections import Counter

from farmtale_core import Pack
from farmtale_sim.editors.importing.mapping import NOTHING, Mapping, Meaning

_STONES = ("rock", "stone", "boulder")


def ground_and_void(pack: Pack, mapping: Mapping, indoors: bool) -> tuple[Meaning, Meaning]:
    """What a plain tile is, and what lies where there is none."""
    rooms = [name for name, level in pack.levels.items() if level.indoors and indoors]
    inside = Counter(it for name in rooms for row in pack.layout(name).terrain for it in row)
    liked = ("wall_dark",) if indoors else ("grass", "water")
    usual = sorted(pack.terrains, key=lambda it: (it not in liked, -inside[it]))
    solids = [it for it in usual if pack.terrains[it].solid]
    floors = [it for it in usual if it not in solids and (inside[it] or pack.terrains[it].tillable)]
    ground = Meaning((floors or usual)[0]) | mapping.ground
    if mapping.empty != NOTHING:
        return ground, ground | mapping.empty
    return ground, Meaning(solids[0]) if solids else ground | Meaning(solid=True)


def walls(pack: Pack) -> set[str]:
    """The solid terrains that only rooms are made of."""
    used = [
        (it.indoors, cell.terrain) for it in pack.levels.values() for cell in it.legend.values()
    ]
    outside = {terrain for indoors, terrain in used if not indoors}
    return {terrain for _, terrain in used if pack.terrains[terrain].solid} - outside


def obstacle(pack: Pack, mapping: Mapping) -> Meaning:
    """What shows the player that a tile is solid, when the map has no picture there."""
    if mapping.unseen != NOTHING:
        return mapping.unseen
    small = [name for name, it in pack.props.items() if it.solid and it.width == it.height == 1]
    stones = (name for word in _STONES for name in small if word in name.split("_"))
    return Meaning(prop=next(stones, None))
