"""Opening a save: under its own packs or, if the player agrees, under others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.panels.message import MessagePanel, trouble_panel
from farmtale_client.panels.pack_question import Labels, PackQuestion
from farmtale_client.panels.save_notices import in_mods_folder, layer_name, pack_name, sentences
from farmtale_client.panels.wording import short_list
from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.mods import Mods
from farmtale_core.storage.packs import PackNames, mods_folder, option_names
from farmtale_core.storage.packs.labels import Found, find_each, label_of
from farmtale_core.storage.saves.disk import InUse
from farmtale_core.storage.saves.format import Save, TooNew
from farmtale_core.storage.saves.loading import Opened
from farmtale_presentation.words import Words

T = TypeVar("T", bound=Opened)
_FAILURES: dict[type[BadInput], str] = {TooNew: "trouble-too-new", InUse: "trouble-in-use"}
_OTHER_PACK = Labels("saves-pack-title", "saves-pack-keep", "saves-pack-move")
_OTHER_MODS = Labels("saves-mods-title", "saves-mods-keep", "saves-mods-move")
_MISSING = Labels("saves-missing-title", "menu-cancel", "saves-missing-move")


class Offer(NamedTuple):
    """Other packs than a save's own."""

    choice: PackChoice
    labels: Labels
    question: str
    if_unfit: str
    declined: Callable[[], None] = lambda: None


class SaveOpener:
    def __init__(self, ctx: Context, given: PackChoice, tell: Callable[[Panel], None]) -> None:
        """`given` is the command line's. Where that names packs, the mods folder has no say."""
        self._ctx, self._given, self._tell = ctx, given, tell

    def choice_for(self, pack: PackNames) -> PackChoice:
        """What opens a save under its own packs."""
        return self._given if pack == self._given_label else PackChoice(None, self._given.overrides)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            key = _FAILURES.get(type(error), "trouble-not-loaded")
            self._tell(trouble_panel(self._ctx, key, str(error)))

    def open(
        self,
        save: Save | None,
        slot: Path | None,
        read: Callable[[PackChoice], T],
        go_on: Callable[[T, PackChoice], None],
    ) -> None:
        """Nothing is written until the player has agreed to what other rules would do.

        A farm that goes on in its `slot` is offered the mods that are on now.
        """
        ctx, own = self._ctx, self.choice_for(save.pack if save else "")
        found = find_each(save.pack, save.rules) if save and not own.pack else Found([], ())
        missing = short_list(ctx.words, list(found.missing))

        @self.complaining()
        def under_its_own_packs() -> None:
            if missing:
                text = ctx.words.say("trouble-needs-pack", pack=missing)
                self._tell(MessagePanel(ctx, _MISSING.title, text, self._where))
            else:
                self._once_agreed(opened := read(own), partial(go_on, opened, own))

        offer = None
        if save and not own.pack and self._given.pack:
            offer = self._given_packs(save)
        elif save and slot and not own.pack:
            with suppress(BadInput):  # opening it under its own packs says why
                offer = self._todays_mods(found.packs, slot, missing)
        if not offer:
            under_its_own_packs()
            return

        def keep() -> None:
            with suppress(BadInput):  # then the question is only asked again
                offer.declined()
            under_its_own_packs()

        labels = offer.labels
        try:
            opened = read(offer.choice)
        except BadInput as error:
            if missing or isinstance(error, TooNew):
                under_its_own_packs()
            else:
                cause, answer = in_mods_folder(str(error)), (labels.keep, keep)
                self._tell(MessagePanel(ctx, labels.title, offer.if_unfit, cause, answer))
            return
        move = self.complaining()(partial(go_on, opened, offer.choice))
        text = "\n".join([offer.question, *self._upsets(opened)])
        detail = ctx.words.say("saves-fit-kept")
        if missing:
            self._tell(MessagePanel(ctx, labels.title, text, detail, (labels.move, move)))
        else:
            self._tell(PackQuestion(ctx, labels, text, detail, move, keep))

    @cached_property
    def _given_label(self) -> PackNames:
        """What a save would call the packs of the command line, if it gave any."""
        with suppress(BadInput):
            return label_of(self._given.source()) if self._given.pack else ()
        return ()

    @property
    def _where(self) -> str:
        return self._ctx.words.say("mods-folder", folder=str(mods_folder()))

    def _given_packs(self, save: Save) -> Offer:
        words = self._ctx.words
        names = {"old": pack_name(words, save.pack), "new": pack_name(words, self._given_label)}
        ask, unfit = (words.say(f"saves-pack-{it}", **names) for it in ("ask", "unfit"))
        return Offer(self._given, _OTHER_PACK, ask, unfit)

    def _todays_mods(self, own: list[Path], slot: Path, missing: str) -> Offer | None:
        mods, words = Mods(), self._ctx.words
        if not (game := mods.without_mods(own)) or (mods.is_left_alone(slot) and not missing):
            return None
        if not missing and mods.lineup(game).packs == own:
            return None
        lineup = mods.lineup(game, self._ctx.try_pack)
        if any(it.path in own for it in lineup.broken):
            return None
        new = {it.path.resolve(): it for it in mods.source(lineup.packs).layers}
        readable = [it for it in own if not ((mod := mods.holding(it)) and mod.error)]
        old = {it.path.resolve(): it for it in mods.source(readable).layers}
        if list(old) == list(new) and readable == own and not missing:
            return None
        lines = [words.say("mods-missing", pack=missing) if missing else words.say("mods-ask")]
        added = [layer_name(words, it) for path, it in new.items() if path not in old]
        taken = [layer_name(words, it) for path, it in old.items() if path not in new]
        taken += [it.name for it in own if it not in readable]
        for key, names in (("mods-added", added), ("mods-taken", taken)):
            lines += [words.say(key, names=short_list(words, names))] if names else []
        lines += [] if added or taken or missing else [words.say("mods-reordered")]
        choice = PackChoice(option_names(lineup.packs), self._given.overrides)
        labels, unfit = _MISSING if missing else _OTHER_MODS, words.say("mods-unfit")
        return Offer(choice, labels, "\n".join(lines), unfit, partial(mods.leave_alone, slot))

    def _upsets(self, opened: Opened) -> list[str]:
        """The things are named as by the pack that would be played."""
        words = Words(opened.rulebook.source.folders, self._ctx.words.language)
        return sentences(words, opened.upsets)

    def _once_agreed(self, opened: Opened, go_on: Callable[[], None]) -> None:
        if not opened.upsets:
            go_on()
            return
        text, detail = "\n".join(self._upsets(opened)), self._ctx.words.say("saves-fit-kept")
        confirm = "saves-fit", self.complaining()(go_on)
        self._tell(MessagePanel(self._ctx, "saves-fit-title", text, detail, confirm))
