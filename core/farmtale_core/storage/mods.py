"""The user's mods folder: what is in it, and which of that a game is played with."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.mod_list import load_mod_list, save_mod_list
from farmtale_core.storage.packs.files import unwrapped
from farmtale_core.storage.packs.layers import Layer, layers_of, read_layer
from farmtale_core.storage.packs.lookup import (
    BUNDLED,
    find_pack,
    installed_as,
    mods_folder,
    readable_packs_in,
    stem_of,
)
from farmtale_core.storage.packs.manifest import Manifest
from farmtale_core.storage.packs.merging import merged_layers
from farmtale_core.storage.packs.source import PackSource

USUAL_GAME = BUNDLED / "island"
"""What a mod that extends nothing is tried on."""
_ARCHIVES = (".7z", ".gz", ".rar", ".tar", ".tgz")
Trial = Callable[[PackSource], object]
"""Raises `BadInput` unless those packs can be played."""


def game_to_try_on(pack: str | Path) -> tuple[str, ...]:
    """The usual game for a mod that fits any, and none for a pack that can be read by itself."""
    with suppress(BadInput):  # loading it says why
        if (path := find_pack(pack)).parent != BUNDLED:
            layer = read_layer(path)
            return () if layer.is_game or "extend" in layer.about else (USUAL_GAME.name,)
    return ()


class Mod(NamedTuple):
    """A folder or zip in the mods folder, which may be a whole game."""

    file: str
    path: Path
    about: Manifest
    is_game: bool = False
    games: tuple[Layer, ...] = ()
    """Those that it extends, the topmost last. With none, it fits any game."""
    error: BadInput | None = None
    """Why it cannot even be read."""


class Lineup(NamedTuple):
    """A game, and what became of the mods that are on."""

    packs: list[Path]
    used: list[Mod]
    unfit: list[Mod]
    """They are for another game."""
    broken: list[Mod]
    """Each has its error."""


class Mods:
    """The folder as it is now. Nothing in it is read until it is asked for, and then only once."""

    def __init__(self) -> None:
        self._list, self.damage = load_mod_list()
        order = {name: place for place, name in enumerate(self._list.order)}
        found = [it.name for it in readable_packs_in(mods_folder())]
        with suppress(BadInput):  # each is listed so as to say that it is no zip
            others = find_files(mods_folder(), "*.*")
            found += (it.name for it in others if it.suffix.lower() in _ARCHIVES and it.is_file())
        self.files = sorted(found, key=lambda it: (order.get(it, len(order)), it.casefold()))
        self._read, self.mod = cache(read_layer), cache(self._mod)

    def is_on(self, file: str) -> bool:
        return file in self._list.on

    @property
    def on(self) -> list[Mod]:
        return [mod for it in self.files if self.is_on(it) and not (mod := self.mod(it)).is_game]

    @property
    def games(self) -> list[Mod]:
        return [mod for mod in map(self.mod, self.files) if mod.is_game and not mod.error]

    def switch(self, file: str) -> None:
        """This and the next two raise `BadInput` if the change cannot be kept."""
        others = tuple(it for it in self._list.on if it != file)
        on = others if self.is_on(file) else (*others, file)
        self._change(on=on, order=self._order(), left_alone=())

    def move(self, file: str, way: int) -> None:
        place = self.files.index(file)
        self.files.insert(max(0, place + way), self.files.pop(place))
        self._change(order=self._order(), left_alone=())

    def leave_alone(self, slot: Path) -> None:
        """That save goes on with the mods that it has, until these are next changed."""
        self._change(left_alone=(*self._list.left_alone, slot.name))

    def is_left_alone(self, slot: Path) -> bool:
        return slot.name in self._list.left_alone

    def source(self, packs: Sequence[Path]) -> PackSource:
        return merged_layers(layers_of(packs, self._read), tuple(packs))

    def game_of(self, mod: Mod) -> Path:
        return mod.games[-1].path if mod.games else USUAL_GAME

    def by_itself(self, mod: Mod) -> PackSource:
        return self.source([mod.path] if mod.games or mod.is_game else [USUAL_GAME, mod.path])

    def lineup(self, game: Sequence[Path], trial: Trial | None = None) -> Lineup:
        """The game with the mods that are on and fit it. With a `trial`, only those that pass."""
        if not (on := self.on):
            return Lineup([*game], [], [], [])
        below = {it.path.resolve() for it in self.source(game).layers}
        broken, readable = [it for it in on if it.error], [it for it in on if not it.error]
        unfit = [mod for mod in readable if any(it.path.resolve() not in below for it in mod.games)]
        used = [it for it in readable if it not in unfit]
        if trial and used and self._failure(game, used, trial):
            trial(self.source(game))
            tried, used = used, []
            for mod in tried:
                if error := self._failure(game, [*used, mod], trial):
                    broken.append(mod._replace(error=error))
                else:
                    used.append(mod)
        return Lineup([*game, *(it.path for it in used)], used, unfit, broken)

    def without_mods(self, packs: Sequence[Path]) -> list[Path]:
        """A save's packs, less the mods that the player has turned on or off.

        One that has only just been put in the folder is neither, and so stays.
        """
        known, held = {*self._list.on, *self._list.order}, {it: self.holding(it) for it in packs}
        mods = {path: it for path, it in held.items() if it and it.file in known and not it.is_game}
        left = [it for it in packs if it not in mods]
        return left or [it.games[-1].path for it in mods.values() if it.games][:1]

    def holding(self, pack: Path) -> Mod | None:
        """None for a pack that lies elsewhere."""
        return self.mod(file) if (file := installed_as(pack)) else None

    def _failure(self, game: Sequence[Path], mods: list[Mod], trial: Trial) -> BadInput | None:
        try:
            trial(self.source([*game, *(it.path for it in mods)]))
        except BadInput as error:
            return error
        return None

    def _order(self) -> tuple[str, ...]:
        """That of the files, with each mod that is away in the place that it had."""
        here, known = iter(self.files), dict.fromkeys((*self._list.order, *self.files))
        return tuple(next(here) if it in self.files else it for it in known)

    def _change(self, **changes: tuple[str, ...]) -> None:
        self._list = attrs.evolve(self._list, **changes)
        save_mod_list(self._list)

    def _mod(self, file: str) -> Mod:
        path = mods_folder() / file
        mod = Mod(file, path, Manifest(stem_of(file).encode(errors="replace").decode()))
        try:
            with suppress(BadInput):  # reading it says why
                path = unwrapped(path)
            layer = self._read(path)
            mod = Mod(file, path, attrs.evolve(layer.manifest, name=layer.name), layer.is_game)
            below = layers_of([path], self._read)[:-1] if "extend" in layer.about else ()
            return mod._replace(games=tuple(it for it in below if it.is_game))
        except BadInput as error:
            return mod._replace(error=error)
