"""The way between the title and a game: beginning, loading, leaving, and what goes wrong there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Protocol, TypeVar

import attrs

from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.save_notices import PackQuestion, listed, pack_name, sentences
from farmtale_client.panels.save_rows import slot_number
from farmtale_client.screens.director import Director, Screen
from farmtale_client.screens.play import PlayScreen
from farmtale_client.screens.title import TitleScreen
from farmtale_client.session.playthrough import Playthrough, Recorded, Start
from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.output import free_name
from farmtale_core.storage.packs import PackNames, bundled_packs, names_of
from farmtale_core.storage.packs.labels import find_each, find_labelled, label_of, missing_from
from farmtale_core.storage.packs.layers import BLANK
from farmtale_core.storage.packs.places import mods_folder
from farmtale_core.storage.packs.unpacked import as_given
from farmtale_core.storage.saves.disk import InUse
from farmtale_core.storage.saves.format import Save, TooNew
from farmtale_core.storage.saves.kept import Kept
from farmtale_core.storage.saves.loading import Loaded, Opened, load_slot, open_as_begun
from farmtale_core.storage.saves.mornings import Past
from farmtale_core.storage.saves.parcels import open_parcel
from farmtale_core.storage.saves.slots import SlotInfo, list_slots
from farmtale_core.storage.saves.splitting import split_slot
from farmtale_presentation.words import Words

T = TypeVar("T", bound=Opened)
Action = Callable[[], None]
_FAILURES: dict[type[BadInput], str] = {TooNew: "trouble-too-new", InUse: "trouble-in-use"}


class Host(Screen, Protocol):
    """A screen that can put a message in front of itself."""

    def tell(self, message: Panel) -> None: ...


OFFERED_FIRST = ("island", "classic")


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

    @property
    def packs(self) -> list[PackNames]:
        chosen = self._start.choice.pack
        games = [it for it in bundled_packs() if it != BLANK]
        return [chosen] if chosen else list(dict.fromkeys([*OFFERED_FIRST, *games]))

    @property
    def destination(self) -> str | None:
        """A sentence that says which log or slot the play goes to."""
        playthrough, words = self.playthrough, self.ctx.words
        if playthrough and playthrough.recorder:
            return words.say("studio-recording", log=str(playthrough.recorder.path))
        if playthrough and playthrough.saver:
            return words.say("studio-saving", slot=playthrough.saver.slot.name)
        return None

    def show_title(self) -> None:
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

    def new_game(self, pack: PackNames, skip_prologue: bool) -> None:
        choice = attrs.evolve(self._start.choice, pack=pack)
        try:
            start = attrs.evolve(self._start, choice=choice, scenario=None)
            self.play(Playthrough(attrs.evolve(start, skip_prologue=skip_prologue)), keep=True)
        except BadInput as error:
            self.complain("trouble-not-begun", str(error))

    def words_of(self, pack: PackNames, rules: str) -> Words:
        """The wording of the pack that a save names or, if that cannot be had, the usual one."""
        ctx = self.ctx
        try:
            name = self.choice_for(pack).pack or names_of(find_labelled(pack, rules))
            folders = PackChoice(name).source().folders
            same = tuple(folders) == ctx.folders
            return ctx.words if same else Words(folders, ctx.words.language)
        except BadInput:
            return ctx.words

    def load(self, slot: SlotInfo) -> None:
        self._open(slot.save, partial(load_slot, slot.path), lambda loaded, _: self._go_on(loaded))

    def open_morning(self, past: Past, morning: Kept) -> None:
        with self._complaining():
            line = past.line(morning)
            self._open(
                line.start,
                lambda choice: open_as_begun(line, choice, past.slot),
                lambda _, choice: self._go_on(load_slot(past.branch(morning), choice)),
            )

    def _open(
        self,
        save: Save | None,
        read: Callable[[PackChoice], T],
        go_on: Callable[[T, PackChoice], None],
    ) -> None:
        """Nothing is written until the player has agreed to what other rules would do."""
        pack, given = save.pack if save else "", self._start.choice
        own = self.choice_for(pack)
        missing = missing_from(find_each(pack, save.rules)) if save and not own.pack else ()

        @self._complaining()
        def under_its_own_pack() -> None:
            if missing:
                where = self.ctx.words.say("mods-folder", folder=str(mods_folder()))
                names = listed(self.ctx.words, list(missing))
                self.complain("trouble-needs-pack", where, pack=names)
            else:
                self._once_agreed(opened := read(own), partial(go_on, opened, own))

        if not (pack and given.pack) or own.pack:
            under_its_own_pack()
            return
        try:
            opened = read(given)
        except BadInput as error:
            if not missing and not isinstance(error, TooNew):
                text = self.ctx.words.say("saves-pack-unfit", **self._pack_names(pack))
                keep = "saves-pack-keep", under_its_own_pack
                self.screen.tell(MessagePanel(self.ctx, "saves-pack-title", text, str(error), keep))
            else:
                under_its_own_pack()
        else:
            move = self._complaining()(partial(go_on, opened, given))
            names = self._pack_names(pack)
            self._ask_to_move(opened, names, move, None if missing else under_its_own_pack)

    def _pack_names(self, label: PackNames) -> dict[str, str]:
        words = self.ctx.words
        return {"old": pack_name(words, label), "new": pack_name(words, self._given_label)}

    def _ask_to_move(
        self, opened: Opened, names: dict[str, str], move: Action, keep: Action | None
    ) -> None:
        ctx, words = self.ctx, self.ctx.words
        text = "\n".join([words.say("saves-pack-ask", **names), *self._upsets(opened)])
        detail = words.say("saves-fit-kept")
        if keep:
            self.screen.tell(PackQuestion(ctx, text, detail, move, keep))
        else:
            confirm = "saves-pack-move", move
            self.screen.tell(MessagePanel(ctx, "saves-pack-title", text, detail, confirm))

    def _upsets(self, opened: Opened) -> list[str]:
        """The things are named as by the pack that would be played."""
        words = Words(opened.rulebook.source.folders, self.ctx.words.language)
        return sentences(words, opened.upsets)

    @contextmanager
    def _complaining(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.complain(_FAILURES.get(type(error), "trouble-not-loaded"), str(error))

    def _once_agreed(self, opened: Opened, go_on: Callable[[], None]) -> None:
        if not opened.upsets:
            go_on()
            return
        text, detail = "\n".join(self._upsets(opened)), self.ctx.words.say("saves-fit-kept")
        confirm = "saves-fit", self._complaining()(go_on)
        self.screen.tell(MessagePanel(self.ctx, "saves-fit-title", text, detail, confirm))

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
        self.screen = PlayScreen(self.ctx, playthrough, self.show_title)
        self.screen.update(0)
        self.ctx.sound.follow(playthrough.timeline)

    def receive(self, file: Path) -> None:
        """A save as one file becomes a new slot."""
        try:
            slot = open_parcel(file)
        except BadInput as error:
            self.complain("saves-not-imported", str(error).replace(str(file), file.name))
            return
        confirm = None
        if isinstance(self.screen, TitleScreen):
            self.show_title()
            confirm = "saves-play", lambda: self.load(list_slots(slot)[0])
        text = self.ctx.words.say("saves-imported", number=slot_number(slot))
        self.screen.tell(MessagePanel(self.ctx, "saves-import", text, confirm=confirm))

    def quit(self) -> None:
        self._quit()

    def complain(self, key: str, detail: str = "", **values: str) -> None:
        text = self.ctx.words.say(key, **values)
        self.screen.tell(MessagePanel(self.ctx, "trouble-title", text, as_given(detail)))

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

    @cached_property
    def _given_label(self) -> PackNames:
        """What a save would call the packs of the command line, if it gave any."""
        with suppress(BadInput):
            return label_of(self._start.choice.source()) if self._start.choice.pack else ()
        return ()

    def choice_for(self, pack: PackNames) -> PackChoice:
        """What opens a save under its own packs."""
        choice = self._start.choice
        return choice if pack == self._given_label else PackChoice(None, choice.overrides)

    def _next_log(self, first: Path) -> Path:
        """A second game in one sitting is recorded beside the first."""
        return free_name(first) if self.recorded else first
