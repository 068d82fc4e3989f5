"""Which pack a save is played under."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import FORMAT, Header, PackChoice
from farmtale_core.storage.packs import PackSource, bundled_packs
from farmtale_core.storage.saves.kept_values import fitted_values, names_an_old_id

CUSTOM = "custom:"


@frozen
class Rulebook:
    """The pack that a slot is played under, and how the slot names it."""

    source: PackSource
    pack: Pack
    label: str
    overrides: dict[str, Any]
    refitted: dict[str, Any] | None = None
    """The save's own overrides as they now apply, if the pack has changed under them."""
    dropped: dict[str, Any] = attrs.Factory(dict)
    """Those of them that no longer apply."""

    @classmethod
    def of(cls, choice: PackChoice, source: PackSource | None = None) -> "Rulebook":
        source, name = source or choice.source(), choice.pack or "classic"
        return cls(
            source, source.build(), label_of(name, source.folders[-1]), dict(choice.overrides)
        )

    def header(self, snapshot: dict[str, Any]) -> Header:
        """For a log that starts from this state. Unlike a save, it may name the pack's folder."""
        pack = (
            self.label if self.label in bundled_packs() else str(self.source.folders[-1].resolve())
        )
        return Header(FORMAT, pack, set=self.overrides, snapshot=snapshot)


def label_of(name: str, folder: Path | None = None) -> str:
    """What a save calls the pack that `--pack` names so."""
    if name in bundled_packs():
        return name
    return CUSTOM + (folder or Path(name)).resolve().name.encode(errors="replace").decode()


def rulebook_for(label: str, overrides: dict[str, Any], choice: PackChoice, slot: Path) -> Rulebook:
    """Only a bundled name is ever taken from a save, so a save cannot lead to any other file."""
    if choice.pack is None and label not in bundled_packs():
        name = label.removeprefix(CUSTOM)[:60]
        raise BadInput(f"was played with the pack {name!r}; give its folder with --pack").at(slot)
    name = choice.pack or label
    source = PackChoice(name).source()

    def under(kept: dict[str, Any]) -> Rulebook:
        saved = source.overridden(kept, f"{slot} (saved with --set)")
        both = PackChoice(name, kept | dict(choice.overrides))
        return Rulebook.of(both, saved.overridden(choice.overrides))

    if not overrides:
        return under({})
    if not names_an_old_id(source, overrides):
        with suppress(BadInput):
            return under(overrides)
    refitted, dropped = fitted_values(source, overrides)
    return attrs.evolve(under(refitted), refitted=refitted, dropped=dropped)
