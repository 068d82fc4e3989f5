"""Which pack a save is played under."""

from pathlib import Path
from typing import Any

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import FORMAT, Header, PackChoice
from farmtale_core.storage.packs import PackSource, bundled_packs

CUSTOM = "custom:"


@attrs.frozen
class Rulebook:
    """The pack that a slot is played under, and how the slot names it."""

    source: PackSource
    pack: Pack
    label: str
    overrides: dict[str, Any]

    @classmethod
    def of(cls, choice: PackChoice, source: PackSource | None = None) -> "Rulebook":
        source, name = source or choice.source(), choice.pack or "classic"
        folder = source.folders[-1].resolve().name.encode(errors="replace").decode()
        label = name if name in bundled_packs() else CUSTOM + folder
        return cls(source, source.build(), label, dict(choice.overrides))

    def header(self, snapshot: dict[str, Any]) -> Header:
        """For a log that starts from this state. Unlike a save, it may name the pack's folder."""
        pack = (
            self.label if self.label in bundled_packs() else str(self.source.folders[-1].resolve())
        )
        return Header(FORMAT, pack, set=self.overrides, snapshot=snapshot)


def rulebook_for(label: str, overrides: dict[str, Any], choice: PackChoice, slot: Path) -> Rulebook:
    """Only a bundled name is ever taken from a save, so a save cannot lead to any other file."""
    if choice.pack is None and label not in bundled_packs():
        name = label.removeprefix(CUSTOM)[:60]
        raise BadInput(f"was played with the pack {name!r}; give its folder with --pack").at(slot)
    name = choice.pack or label
    source = PackChoice(name).source().overridden(overrides, f"{slot} (saved with --set)")
    both = overrides | dict(choice.overrides)
    return Rulebook.of(PackChoice(name, both), source.overridden(choice.overrides))
