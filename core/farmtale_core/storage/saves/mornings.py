"""A slot's past: listing its mornings, and making a new slot of one."""

import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.rules.travel import Teleport
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.resumable import Steps, finished
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.ancestry import old_snapshots, with_its_beginning
from farmtale_core.storage.saves.disk import drafting, put, put_folder
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.kept import Kept, Occasion, kept_in, kept_name, packed
from farmtale_core.storage.saves.lines import Line
from farmtale_core.storage.saves.loading import fitted, old_rulebook, play_under_new_rules, restored
from farmtale_core.storage.saves.moments import Moment, is_morning
from farmtale_core.storage.saves.pictures import latest_picture, picture_in
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.slots import latest_order, require_save, slot_beside

CACHE = "morning-cache"
Reached = Callable[[fmt.Save], None]


@frozen
class Past:
    slot: Path
    mornings: list[Kept]
    """The earliest first. Besides mornings, they are the other occasions that are kept."""
    changes: set[tuple[str, int]]
    """The places after which the rules changed."""
    unplayed: list[Path]
    """Segments of format 1 that could not be played, most likely for want of their pack."""

    def occasion(self, morning: Kept) -> Occasion:
        changed = (morning.sitting, morning.offset) in self.changes
        exact = morning.occasion is not Occasion.REPLAYED
        return Occasion.BEFORE_CHANGE if changed and exact else morning.occasion

    def picture(self, morning: Kept) -> bytes:
        """The PNG that the game took at the time, if it is to be had."""
        if (place := (morning.sitting, morning.offset)) in self.changes:
            return picture_in(
                self.slot / slot_files.MORNINGS / kept_name(*place, Occasion.BEFORE_CHANGE)
            )
        is_latest = morning.occasion is Occasion.SAVED and morning == self.mornings[-1]
        return (
            latest_picture(self.slot) if is_latest or morning.name == slot_files.SNAPSHOT else b""
        )

    def line(self, morning: Kept) -> Line:
        save = attrs.evolve(fmt.read_save(morning.path), picture="")
        if not save.sitting:
            save = attrs.evolve(with_its_beginning(save, self.slot), sitting=morning.sitting)
        if save.offset < morning.offset:
            for path in slot_files.save_files(self.slot):
                segment = Segment(path)
                if segment.number == save.segment and segment.sitting == save.sitting:
                    end = min(morning.offset, Segment(path, save.offset).good_end())
                    return Line(save, morning.path, segment, end)
        return Line(save, morning.path, None, save.offset)

    def branch(self, morning: Kept, to: Path | None = None) -> Path:
        """Makes a new slot that holds the state as it was, whatever the pack is like today."""
        line = self.line(morning)
        if to and os.path.lexists(to):
            raise BadInput("already exists; choose another name").at(to)
        save, files = line.start, []
        if line.journal and line.tail():
            journal = slot_files.segment_path(Path(), save.segment).name
            files.append((journal, line.journal.content()[: line.end]))
        else:
            save = attrs.evolve(save, segment=0, offset=0, sitting=fmt.new_sitting(0), earlier={})
        slot, now_ms = to or slot_beside(self.slot), time.time_ns() // 1_000_000
        card = save.card and attrs.evolve(save.card, saved_at_ms=now_ms)
        save = attrs.evolve(save, card=card, order=max(now_ms, latest_order(slot) + 1))
        encoded, name = fmt.encode_save(save), kept_name(save.sitting, save.offset, Occasion.BEGAN)
        files += [
            (slot_files.SNAPSHOT, encoded),
            (f"{slot_files.MORNINGS}/{name}", packed(encoded)),
        ]
        files += [(slot_files.THUMBNAIL, png)] if (png := self.picture(morning)) else []
        with reporting(slot):
            put_folder(slot, files)
        return slot


def past_of(
    slot: Path,
    choice: PackChoice | None = None,
    so_far: Callable[[Past], None] | None = None,
    reached: Reached = lambda morning: None,
) -> Past:
    return finished(read_past(slot, choice, so_far, reached))


def read_past(
    slot: Path, choice: PackChoice | None, so_far: Callable[[Past], None] | None, reached: Reached
) -> Steps[Past]:
    """Changes nothing in the slot.

    Segments of format 1 have to be played. That is done from the last, and before each one
    `so_far` is given the later mornings. `reached` is given each morning as it is played.
    """
    slot_files.refuse_links(slot)
    require_save(slot)
    kept, found, unplayed = kept_in(slot / slot_files.MORNINGS), list[Kept](), list[Path]()
    kept += [
        Kept(it.segment, it.sitting, it.offset, 0, Occasion.SAVED, slot, path.name)
        for path, it in old_snapshots(slot)
    ]
    segments = (
        Segment(slot_files.segment_path(slot, it)) for it in slot_files.segment_numbers(slot)
    )
    for segment in reversed(list(takewhile(lambda it: not it.named_sitting, segments))):
        if so_far and not (home() / CACHE / segment.sitting).exists():
            so_far(_past(slot, kept, found, []))
        if folder := (yield from _recovered(segment, choice or PackChoice(), reached)):
            found += kept_in(folder)
        else:
            unplayed.insert(0, segment.path)
    return _past(slot, kept, found, unplayed)


def _past(slot: Path, kept: list[Kept], found: list[Kept], unplayed: list[Path]) -> Past:
    changes = [it for it in kept if it.occasion is Occasion.BEFORE_CHANGE]
    # Of two at one place, the later here wins: the one that is exact, and whole in itself.
    whole = [it for it in kept if it.occasion is not Occasion.BEFORE_CHANGE]
    by_place = {(it.sitting, it.offset, it.nth): it for it in (*found, *changes, *whole)}
    places = {(it.sitting, it.offset) for it in changes}
    return Past(slot, sorted(by_place.values()), places, unplayed)


def _recovered(segment: Segment, choice: PackChoice, reached: Reached) -> Steps[Path | None]:
    """Format 1 kept no mornings, so its segments are played once, into a folder of the cache."""
    if not (start := segment.start()):
        return None
    cache, start = home() / CACHE, with_its_beginning(start, segment.path.parent)
    if _is_whole(folder := cache / segment.sitting):
        return folder
    if not (book := old_rulebook(start, choice)):
        return None
    if (rules := fmt.rules_hash(book.pack)) != start.rules:
        folder = cache / f"{segment.sitting}-{rules}"
    with reporting(cache):
        try:
            if not _is_whole(folder):
                shutil.rmtree(folder, ignore_errors=True)
                with drafting(folder, sync=False) as draft:
                    yield from _replay(segment, start, book, rules, reached, draft)
        except BadInput:
            return None
    return folder


def _is_whole(folder: Path) -> bool:
    """The cache is not synced, so a power cut may leave files of it empty."""
    with suppress(OSError), os.scandir(folder) as entries:
        return all(it.stat().st_size for it in entries)
    return False


def _replay(
    segment: Segment, start: fmt.Save, book: Rulebook, rules: str, reached: Reached, into: Path
) -> Steps[None]:
    exact = rules == start.rules
    timeline = restored(start, book.pack) if exact else fitted(start.state, {}, book.pack, [])
    common = attrs.evolve(start, rules=rules, pack=book.label)

    def keep(offset: int, occasion: Occasion, nth: int = 0) -> None:
        save = Moment.of(timeline, 0).save(attrs.evolve(common, offset=offset), 0)
        reached(save)
        name = kept_name(save.sitting, offset, occasion if exact else Occasion.REPLAYED, nth)
        put(into / name, packed(fmt.encode_save(save)), sync=False)

    if segment.number == 1:
        keep(0, Occasion.BEGAN)
    played = 0
    with suppress(*[] if exact else [BadInput]):  # changed rules may not allow all of it
        for entry in segment.entries():
            for part in timeline.parts(entry):
                played += 1
                if is_morning(play_under_new_rules(timeline, part)):
                    keep(segment.end + 1, Occasion.MORNING, played)  # within that write
                yield
    if not exact or played:
        keep(segment.end, Occasion.SAVED)


def posed_for_picture(game: Game) -> Game:
    """A copy with the player amid the land most in use, as every morning finds them in bed."""
    hooks = game.world.systems.hooks
    worked = {
        name: sorted(tile for it in hooks for tile in it.tiles_in_use(land))
        for name, land in sorted(game.state.levels.items())
    }
    level = max(worked, key=lambda name: len(worked[name]))
    if not (tiles := worked[level]):
        return game
    x, y = (sorted(axis)[len(tiles) // 2] for axis in zip(*tiles, strict=True))
    x, y = min(tiles, key=lambda tile: abs(tile[0] - x) + abs(tile[1] - y))
    copy = Game.restore(game.pack, game.snapshot() | {"debug": True})
    copy.apply(Teleport(level, x, y))
    return copy
