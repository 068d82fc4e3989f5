"""The Mods screen, over a mods folder that is made up for the picture."""

import os
from collections.abc import Iterator
from contextlib import chdir
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import tomli_w

from farmtale_core.storage.mod_list import ModList, save_mod_list
from farmtale_core.storage.packs import mods_folder

if TYPE_CHECKING:
    from retake import Sitting

MODS = {
    "Gentle days": (
        "1.2",
        "More energy, and a bigger purse to begin with. For those who would rather garden than"
        " race the clock.",
        {"extend": "island", "energy": {"max": 90}, "scenarios": {"farm": {"money": 900}}},
    ),
    "Long afternoons": (
        "2.0",
        "Dusk falls two hours later, and you have the energy to make the most of it.",
        {"extend": "island", "calendar": {"night_starts": "23:00"}, "energy": {"max": 70}},
    ),
    "Dry summers": ("0.3", "No rain.", {"extend": "island", "rain": {"percent": {"summer": 0}}}),
    "Old orchard": ("0.1", "Dear apples.", {"extend": "classic", "items": {"aple": {"price": 9}}}),
    "Hard winter": ("1.0", "A lean year on the island.", {"extend": "seasons", "game": True}),
}  # fmt: skip


def install() -> None:
    for name, (version, description, rules) in MODS.items():
        (folder := mods_folder() / name).mkdir(parents=True)
        about = {"name": name, "version": version, "author": "Farmtale", "description": description}
        (folder / "pack.toml").write_text(tomli_w.dumps(about | rules), encoding="utf-8")
    save_mod_list(ModList(on=tuple(MODS)[:2], order=tuple(MODS)))


def scenes(it: "Sitting") -> Iterator[str]:
    it.show_title()
    # A home that is named from the working folder keeps this computer's paths out of the picture.
    with TemporaryDirectory() as scratch, chdir(scratch):
        home, os.environ["FARMTALE_HOME"] = os.environ["FARMTALE_HOME"], "Farmtale"
        install()
        it.tap("up", "up", "up", "enter", "down")
        it.run(2)
        yield "mods"
        os.environ["FARMTALE_HOME"] = home
