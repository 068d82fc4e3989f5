"""The way between the title and a game: beginning, loading, leaving, and what goes wrong there."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

import attrs

from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.text_boxes import clipped
from farmtale_client.panels.message import MessagePanel, OfferPanel, trouble_panel
from farmtale_client.panels.new_game import GameOffer
from farmtale_client.panels.save_notices import in_mods_folder, sentences
from farmtale_client.panels.save_rows import slot_number
from farmtale_client.panels.wording import short_list
from farmtale_client.screens.director import Director, Screen
from farmtale_client.screens.game_offers import game_offers
from farmtale_client.screens.play import PlayScreen
from farmtale_client.screens.save_opening import SaveOpener
from farmtale_client.screens.title import TitleScreen
from farmtale_client.session.playthrough import Playthrough, Recorded, Start
from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.mods import USUAL_GAME, Mod, Mods
from farmtale_core.storage.output import free_name
from farmtale_core.storage.packs import PackNames, find_packs, option_names
from farmtale_core.storage.packs.labels import find_labelled
from farmtale_core.storage.saves.bin import erase_slot
from farmtale_core.storage.saves.kept import Kept
from farmtale_core.storage.saves.loading import Loaded, load_slot, open_as_begun
from farmtale_core.storage.saves.medium import medium
from farmtale_core.storage.saves.mornings import Past
from farmtale_core.storage.saves.save_zips import unzip_save
from farmtale_core.storage.saves.slots import SlotInfo, list_slots
from farmtale_core.storage.saves.splitting import split_slot
from farmtale_presentation.languages import not_bundled
from farmtale_presentation.words import Words


class Host(Screen, Protocol):
    """A screen that can put a message in front of itself."""

    def tell(self, message: Panel) -> None: ...


class Shell(Director):
    screen: Host

    def __init__(
        self, ctx: Context, start: Start, quit: Callable[[], None], record: Path | None = None
    ) -> None:
        """`start` holds the command line's choices, which apply to every game begun here."""
        super().__init__(ctx, TitleScreen(ctx, self, []))
        self._start, self._quit, self.record = start, quit, record
        self.playthrough: Playthrough | None = None
        self.recorded: list[Recorded] = []
        self._opener = SaveOpener(ctx, start.choice, lambda panel: self.screen.tell(panel))

    def games(self) -> list[GameOffer]:
        return game_offers(self.ctx.words, self._start.choice.pack, self.ctx.try_pack)

    @property
    def destination(self) -> str | None:
        """A sentence that says which log or slot the play goes to."""
        playthrough, words = self.playthrough, self.ctx.words
        if playthrough and playthrough.recorder:
            return words.say("studio-recording", log=str(playthrough.recorder.path))
        if playthrough and playthrough.saver:
            return words.say("studio-saving", slot=slot_number(playthrough.saver.slot))
        return None

    def show_title(self) -> None:
        if not self.playthrough:
            self.show_mods()
        self.close()
        self.ctx.sound.follow(None)
        try:
            slots = list_slots()
            split_off = [new for slot in slots if slot.other_lines for new in self._split(slot)]
            self.screen = TitleScreen(self.ctx, self, list_slots() if split_off else slots)
        except BadInput as error:
            self.screen = TitleScreen(self.ctx, self, [])
            self.complain("trouble-no-saves", str(error))
        else:
            self._tell_of_split(split_off)

    def show_mods(self) -> None:
        """A broken one is passed over here: the Mods screen and New Game say what is wrong."""
        if not self._start.choice.pack:
            mods = Mods()
            with suppress(BadInput):
                packs = mods.lineup([USUAL_GAME], self.ctx.try_pack).packs
                if packs[1:] or not_bundled(self.ctx.folders):
                    self.ctx.use_pack(mods.source(packs).folders)

    def new_game(self, pack: PackNames, skip_prologue: bool) -> None:
        """With the mods that are on, unless the command line has named the packs."""
        given, left_out = self._start.choice, list[Mod]()
        try:
            if not given.pack:
                lineup = Mods().lineup(find_packs(pack), self.ctx.try_pack)
                pack, left_out = option_names(lineup.packs), lineup.broken
            start = attrs.evolve(self._start, choice=attrs.evolve(given, pack=pack), scenario=None)
            self.play(Playthrough(attrs.evolve(start, skip_prologue=skip_prologue)), keep=True)
        except BadInput as error:
            self.complain("trouble-not-begun", str(error))
            return
        if left_out:
            names = short_list(self.ctx.words, [clipped(it.about.name, 40) for it in left_out])
            text, cause = self.ctx.words.say("mods-left-out", names=names), str(left_out[0].error)
            self.screen.tell(
                MessagePanel(self.ctx, "mods-left-out-title", text, in_mods_folder(cause))
            )

    def words_of(self, pack: PackNames, rules: str) -> Words:
        """The wording of the pack that a save names or, if that cannot be had, the usual one."""
        ctx = self.ctx
        try:
            name = self.choice_for(pack).pack or option_names(find_labelled(pack, rules))
            folders = PackChoice(name).source().folders
            same = tuple(folders) == ctx.folders
            return ctx.words if same else Words(folders, ctx.words.language)
        except BadInput:
            return ctx.words

    def load(self, slot: SlotInfo) -> None:
        read = partial(load_slot, slot.path)
        self._opener.open(slot.save, slot.path, read, lambda loaded, _: self._go_on(loaded))

    def open_morning(self, past: Past, morning: Kept) -> None:
        with self._opener.complaining():
            line = past.line(morning)
            self._opener.open(
                line.start,
                None,
                lambda choice: open_as_begun(line, choice, past.slot),
                lambda _, choice: self._go_on(load_slot(past.branch(morning), choice)),
            )

    def _go_on(self, loaded: Loaded) -> None:
        self.play(playthrough := Playthrough(loaded), keep=True)
        # An activity's clock would run out while the player is still finding their place.
        if isinstance(self.screen, PlayScreen) and self.screen.activities.open:
            self.screen.take_a_break()
        if untold := [it for it in loaded.notices if it not in loaded.upsets]:
            text = "\n".join(sentences(self.ctx.words, untold))
            detail = ", ".join(it.literal for it in untold if it.literal)
            self.screen.tell(MessagePanel(self.ctx, "recovery-title", text, detail))
        self._tell_of_split(playthrough.saver.split_off if playthrough.saver else [])

    def play(self, playthrough: Playthrough, keep: bool = False) -> None:
        self.ctx.use_pack(playthrough.folders)
        try:
            # The log comes first, so that a game that cannot begin leaves no slot to continue.
            if self.record:
                playthrough.record(self._next_log(self.record))
            if keep:
                playthrough.keep()
        except BadInput:
            playthrough.abandon()
            raise
        self.playthrough = playthrough
        self.screen = PlayScreen(
            self.ctx, playthrough, partial(medium().when_open, self.show_title)
        )
        self.screen.update(0)
        self.ctx.sound.follow(playthrough.timeline)

    def receive(self, file: Path) -> None:
        """A save as one file becomes a new slot."""
        try:
            slot = unzip_save(file)
        except BadInput as error:
            self.complain("saves-not-imported", str(error).replace(str(file), file.name))
            return
        medium().when_kept(partial(self._tell_of_import, slot, had_room=not medium().trouble))

    def _tell_of_import(self, slot: Path, had_room: bool) -> None:
        """One that fills a browser's storage would keep every other save from being stored."""
        if had_room and (trouble := medium().trouble):
            erase_slot(slot)
            self.complain("saves-no-room", trouble)
            return
        confirm = None
        if isinstance(self.screen, TitleScreen):
            self.show_title()
            confirm = "saves-play", lambda: self.load(list_slots(slot)[0])
        text = self.ctx.words.say("saves-imported", number=slot_number(slot))
        self.screen.tell(OfferPanel(self.ctx, "saves-import", text, confirm=confirm))

    def quit(self) -> None:
        self._quit()

    def complain(self, key: str, detail: str = "", **values: str) -> None:
        self.screen.tell(trouble_panel(self.ctx, key, detail, **values))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if trouble := self.ctx.take_settings_trouble():
            self.complain("trouble-settings-not-kept", trouble)

    def close(self, trusted: bool = True) -> str | None:
        """End any game. Returns why it could not be saved, if it could not."""
        playthrough, self.playthrough = self.playthrough, None
        if not playthrough:
            return None
        try:
            if trusted and isinstance(self.screen, PlayScreen):
                self.screen.autosave.take_picture()
        finally:
            trouble = playthrough.close(trusted)
            if playthrough.recorded:
                self.recorded.append(playthrough.recorded)
        return trouble

    def _split(self, slot: SlotInfo) -> list[Path]:
        try:
            return split_slot(slot.path, self.choice_for(slot.pack))
        except BadInput:  # it is open elsewhere, or the disk is full; both lines stay in it
            return []

    def _tell_of_split(self, slots: list[Path]) -> None:
        if slots:
            numbers = ", ".join(map(slot_number, slots))
            text = self.ctx.words.say("saves-split", numbers=numbers)
            self.screen.tell(MessagePanel(self.ctx, "saves-split-title", text))

    def choice_for(self, pack: PackNames) -> PackChoice:
        return self._opener.choice_for(pack)

    def _next_log(self, first: Path) -> Path:
        """A second game in one sitting is recorded beside the first."""
        return free_name(first) if self.recorded else first
