"""The snapshot file of a slot, and the names of its other files."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import date_at
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.kinds import Natural, clock_time
from farmtale_core.schema.names import Season
from farmtale_core.storage.baselines import rule_values
from farmtale_core.storage.files import NOT_UTF8, parse_json, reporting

FORMAT = 1
RULES_REVISION = 1
"""Raise it in a release whose code plays the same commands differently under the same pack."""
SNAPSHOT, PREVIOUS, THUMBNAIL, LOCK = "snapshot.json", "previous.json", "thumbnail.png", "lock"
MAX_SNAPSHOT_BYTES = 64_000_000
_SEGMENT = re.compile(r"journal-([0-9]{4,9})\.jsonl")


class TooNew(BadInput):
    """Written by a later version. That is not damage, and nothing may work round it."""


@attrs.frozen
class Card:
    """What a list of saves shows beside the thumbnail."""

    year: int
    season: Season
    month: int
    day: int
    time: str
    level: str
    money: int
    play_seconds: Natural
    saved_at_ms: Natural

    @classmethod
    def of(cls, game: Game, play_seconds: int, saved_at_ms: int) -> "Card":
        second, player = game.state.second, game.state.player
        date, time = date_at(game.pack.calendar, second), clock_time(second)
        return cls(*date, time, player.level, player.money, play_seconds, saved_at_ms)


@attrs.frozen
class Save:
    pack: str
    """A bundled pack's name, or `custom:` and a label for any other."""
    rules: str
    state: dict[str, Any]
    segment: Natural
    offset: Natural
    """How many of that segment's bytes led up to this state; 0 if it is not yet begun."""
    set: dict[str, Any] = attrs.Factory(dict)
    card: Card | None = None
    steps: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """A hash of each step of the scripts under way, to find the place again if they are edited."""
    opening: dict[str, Any] | None = None
    """The state from which the open dialogue began, and the commands since, for going back."""
    since_opening: tuple[dict[str, Any], ...] = ()


def rules_hash(pack: Pack) -> str:
    """It covers the names of flags and the like too: no rule reads them, but a state holds them."""
    tables = attrs.asdict(pack, recurse=False, filter=lambda field, _: field.init)
    ids = {name: sorted(it) for name, it in tables.items() if it and isinstance(it, dict)}
    return snapshots.digest({"values": rule_values(pack), "ids": ids, "code": RULES_REVISION})[:16]


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def encode_save(save: Save) -> bytes:
    # The snapshots are plain data already, and by far the largest part.
    data = plain.write(attrs.evolve(save, state={}, opening=None)) | {"state": save.state}
    body = _canonical(data | ({"opening": save.opening} if save.opening else {}))
    checksum = hashlib.sha256(body.encode()).hexdigest()
    return f'{{"farmtale_save":{FORMAT},"sha256":"{checksum}","save":{body}}}\n'.encode()


def read_save(path: Path) -> Save:
    with reporting(path):
        if not path.is_file() or path.stat().st_size > MAX_SNAPSHOT_BYTES:
            raise BadInput(f"is not a file of at most {MAX_SNAPSHOT_BYTES:,} bytes").at(path)
        raw = path.read_bytes()
    try:
        data = parse_json(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadInput(NOT_UTF8).at(path) from None
    except BadInput as error:
        raise error.at(path) from None
    refuse_newer(data.get("farmtale_save"), FORMAT, path)
    if data.get("farmtale_save") != FORMAT:
        raise BadInput("is not the snapshot of a save").at(path)
    if hashlib.sha256(_canonical(data.get("save")).encode()).hexdigest() != data.get("sha256"):
        raise BadInput("its checksum does not match").at(path)
    try:
        save = plain.read(data.get("save"), Save)
    except BadInput as error:
        raise not_understood(error, path) from None
    refuse_newer(save.state.get("format"), snapshots.FORMAT, path)
    return save


def not_understood(error: BadInput, path: Path) -> TooNew:
    """For what is as it was written, by its checksum, and yet cannot be read."""
    return TooNew(f"saved by a newer Farmtale, it seems ({error})").at(path)


def refuse_newer(version: object, known: int, path: Path) -> None:
    if type(version) is int and version > known:
        cause = f"saved by a newer Farmtale (format {shown(version)}; this one reads {known})"
        raise TooNew(cause).at(path)


def segment_path(slot: Path, number: int) -> Path:
    return slot / f"journal-{number:04}.jsonl"


def segment_numbers(slot: Path) -> list[int]:
    found = (_SEGMENT.fullmatch(path.name) for path in slot.iterdir())
    return sorted(int(match[1]) for match in found if match)


def save_files(slot: Path) -> list[Path]:
    """The files that hold play. With none, the folder is no save."""
    with reporting(slot):
        segments = [segment_path(slot, number) for number in segment_numbers(slot)]
        if link := next((path for path in slot.iterdir() if path.is_symlink()), None):
            raise BadInput("a save may not hold a link").at(link)
        return [path for path in (slot / SNAPSHOT, slot / PREVIOUS, *segments) if path.is_file()]


def signature(slot: Path) -> list[tuple[str, int, int]]:
    """Changes whenever any program writes play to the slot."""
    with reporting(slot):
        stats = ((path.name, path.stat()) for path in save_files(slot))
        return [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
