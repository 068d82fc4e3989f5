"""Hens, ducks, goats, sheep and cats, in three coats each, and their icons."""

from art.entry import Entry, still
from art.livestock.beasts import CAT, GOAT, SHEEP
from art.livestock.birds import DUCK, HEN
from art.livestock.rig import animations, icon

BREEDS = (HEN, DUCK, GOAT, SHEEP, CAT)


def sprites() -> dict[str, Entry]:
    entries = {name: entry for breed in BREEDS for name, entry in animations(breed).items()}
    icons = {f"item.{breed.kind}": still(icon(breed)) for breed in BREEDS}
    return entries | animations(SHEEP, "_shorn") | icons
