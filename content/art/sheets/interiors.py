"""Floors, walls and props for the levels that are indoors."""

from art.entry import Entry
from art.rooms import attic, cabin, guild, hall, openings, rugs, shell


def sprites() -> dict[str, Entry]:
    found = {f"ground.{name}": entry for name, entry in shell.terrains().items()}
    for module in (openings, rugs, attic, hall, guild, cabin):
        found |= {f"prop.{name}": entry for name, entry in module.props().items()}
    return found
