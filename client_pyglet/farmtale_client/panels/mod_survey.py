"""Trying the mods, one in each frame, so that the Mods screen opens at once."""

from contextlib import suppress
from pathlib import Path

from farmtale_client.framework.context import Context
from farmtale_core import BadInput
from farmtale_core.storage.mods import Mod, Mods
from farmtale_core.storage.packs import PackSource
from farmtale_core.storage.packs.conflicts import Conflict, conflicts


class ModSurvey:
    def __init__(self, ctx: Context, mods: Mods) -> None:
        self._ctx, self._mods = ctx, mods
        self._errors: dict[str, BadInput | None] = {}
        self._conflicts: dict[Path, list[Conflict]] = {}
        """By each game that a mod which is on was made for."""
        self._together: dict[str, BadInput] = {}
        """Of mods that are sound by themselves, but not beside the others that are on."""

    def error_of(self, mod: Mod) -> BadInput | None:
        """As far as is known yet."""
        return mod.error or self._errors.get(mod.file) or self._together.get(mod.file)

    def conflicts_of(self, mod: Mod) -> list[Conflict]:
        every = (it for found in self._conflicts.values() for it in found)
        own = (it for it in every if mod.path in (it.loser.path, it.winner.path))
        return list({(it.path, it.loser.path, it.winner.path): it for it in own}.values())

    def forget_lineups(self) -> None:
        self._conflicts.clear()
        self._together.clear()

    def go_on(self, first: Mod) -> None:
        """Do one piece of the work, beginning with that mod's."""
        for file in (first.file, *self._mods.files):
            if file not in self._errors:
                self._try(self._mods.mod(file))
                return
        for game in map(self._mods.game_of, self._mods.on):
            if game not in self._conflicts:
                self._line_up(game)
                return

    def _try(self, mod: Mod) -> None:
        self._errors[mod.file] = None
        try:
            if not mod.error:
                self._ctx.try_pack(self._mods.by_itself(mod))
        except BadInput as error:
            self._errors[mod.file] = error

    def _line_up(self, game: Path) -> None:
        self._conflicts[game] = []
        with suppress(BadInput):  # a broken game's own row says why
            lineup = self._mods.lineup([game], PackSource.build)
            self._conflicts[game] = conflicts(self._mods.source(lineup.packs).layers)
            for mod in lineup.broken:
                if mod.error and self._mods.game_of(mod) == game:
                    self._together[mod.file] = mod.error
