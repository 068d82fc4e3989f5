"""Which pack a save is played under."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import FORMAT, Header, PackChoice
from farmtale_core.storage.packs import PackNames, PackSource, option_names
from farmtale_core.storage.packs.labels import MissingPacks, find_labelled, label_of
from farmtale_core.storage.saves.kept_values import fitted_values, names_an_old_id


@frozen
class Rulebook:
    """The pack that a slot is played under, and how the slot names it."""

    source: PackSource
    pack: Pack
    label: PackNames
    overrides: dict[str, Any]
    refitted: dict[str, Any] | None = None
    """The save's own overrides as they now apply, if the pack has changed under them."""
    dropped: dict[str, Any] = attrs.Factory(dict)
    """Those of them that no longer apply."""

    @classmethod
    def of(cls, choice: PackChoice, source: PackSource | None = None) -> "Rulebook":
        source = source or choice.source()
        return cls(source, source.build(), label_of(source), dict(choice.overrides))

    def header(self, snapshot: dict[str, Any]) -> Header:
        """For a log that starts from this state. Unlike a save, it may name the pack's folder."""
        return Header(
            FORMAT, option_names(self.source.packs), set=self.overrides, snapshot=snapshot
        )


def rulebook_for(
    label: PackNames, overrides: dict[str, Any], choice: PackChoice, slot: Path, rules: str = ""
) -> Rulebook:
    """Under the chosen packs, or else those of a save with this label and hash of its rules."""
    try:
        name = choice.pack or option_names(find_labelled(label, rules))
    except MissingPacks as error:
        raise error.at(slot) from None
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
