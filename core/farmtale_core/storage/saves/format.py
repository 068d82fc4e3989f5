"""The snapshot file of a slot: what it holds, and how it is written and read."""

import gzip
import hashlib
import json
import os
import re
import zlib
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import date_at
from farmtale_core.schema import plain
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.kinds import Natural, clock_time
from farmtale_core.schema.names import Season
from farmtale_core.storage.baselines import rule_values
from farmtale_core.storage.files import NOT_UTF8, parse_json, reporting
from farmtale_core.storage.packs.names import WrittenNames

FORMAT = 2
"""The version of the save format. Format 1 named no sittings; `lines` works them out."""
RULES_REVISION = 1
"""Raise it in a release whose code plays the same commands differently under the same pack."""
MAX_SNAPSHOT_BYTES = 64_000_000
REMEMBERED_SITTINGS = 100
SITTING = re.compile(r"[0-9]{4,9}-[0-9a-f]{12}")
"""Its segment's number, and a random part."""


class TooNew(BadInput):
    """Written by a later version. That is not damage, and nothing may work round it."""


@frozen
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


@frozen
class Save:
    pack: WrittenNames
    """For each pack, a bundled one's name, or `custom:` and the name of any other."""
    rules: str
    state: dict[str, Any]
    segment: Natural
    offset: Natural
    """How many of that segment's bytes led up to this state; 0 if it is not yet begun."""
    set: dict[str, Any] = attrs.Factory(dict)
    """The overrides that this state was played under."""
    card: Card | None = None
    steps: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """A hash of each step of the scripts under way, to find the place again if they are edited."""
    opening: dict[str, Any] | None = None
    """The state from which the open dialogue began, and the commands since, for going back."""
    since_opening: tuple[dict[str, Any], ...] = ()
    sitting: str = ""
    """Proves which segment `offset` is in."""
    earlier: dict[str, Natural] = attrs.Factory(dict)
    """The latest sittings that led here, and how many bytes of each one's segment did."""
    began_with: dict[str, Any] | None = None
    """The overrides that last, if they are not all of `set`."""
    calendar: str = ""
    order: Natural = 0
    """Higher is later played. It follows the clock, but never goes back with it."""
    picture: str = ""
    """A PNG in base 64, kept when the rules change: nothing may be able to draw it later."""

    def __attrs_post_init__(self) -> None:
        if not all(map(SITTING.fullmatch, [*self.earlier, *filter(None, [self.sitting])])):
            raise BadInput("a sitting's name is not one that Farmtale gives")

    @property
    def lasting(self) -> dict[str, Any]:
        return self.set if self.began_with is None else self.began_with


def new_sitting(segment: int) -> str:
    return f"{segment:04}-{os.urandom(6).hex()}"


def segment_of(sitting: str) -> int:
    return int(sitting.partition("-")[0])


def remembered(sittings: dict[str, int]) -> dict[str, int]:
    return {it: sittings[it] for it in sorted(sittings, key=segment_of)[-REMEMBERED_SITTINGS:]}


def calendar_hash(pack: Pack) -> str:
    months = zip(pack.calendar.month_days, pack.calendar.month_seasons, strict=True)
    return snapshots.digest({"months": list(months)})[:8]


def rules_hash(pack: Pack) -> str:
    """It covers the names of flags and the like too: no rule reads them, but a state holds them."""
    tables = {name: it for name, it in pack.tables.items() if name not in ("actions", "reach")}
    ids = {name: sorted(it) for name, it in tables.items() if it and isinstance(it, dict)}
    return snapshots.digest({"values": rule_values(pack), "ids": ids, "code": RULES_REVISION})[:16]


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def checksum(version: int, body: str) -> str:
    """From format 2 on it covers the version, so that damage cannot pass for a newer save."""
    return hashlib.sha256((f"{version}:{body}" if version > 1 else body).encode()).hexdigest()


def encode_save(save: Save) -> bytes:
    # The snapshots are plain data already, and by far the largest part.
    data = plain.write(attrs.evolve(save, state={}, opening=None)) | {"state": save.state}
    data |= {"opening": save.opening} if save.opening else {}
    mark = checksum(FORMAT, body := _canonical(data))
    if save.set or save.began_with:  # the order of a table's keys can matter to a pack
        body = json.dumps(data, separators=(",", ":"))
    return f'{{"farmtale_save":{FORMAT},"sha256":"{mark}","save":{body}}}\n'.encode()


def read_save(path: Path) -> Save:
    with reporting(path):
        if not path.is_file():
            raise BadInput("is not a file").at(path)
        try:
            with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
                raw = file.read(MAX_SNAPSHOT_BYTES + 1)
        except (EOFError, zlib.error):
            raise BadInput("is cut short or damaged").at(path) from None
    if len(raw) > MAX_SNAPSHOT_BYTES:
        raise BadInput(f"a snapshot may have {MAX_SNAPSHOT_BYTES:,} bytes").at(path)
    try:
        data = parse_json(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadInput(NOT_UTF8).at(path) from None
    except BadInput as error:
        raise error.at(path) from None
    version, body = data.get("farmtale_save"), _canonical(data.get("save"))
    known = range(FORMAT, 0, -1)
    written_as = next((it for it in known if checksum(it, body) == data.get("sha256")), None)
    if written_as is None:
        refuse_newer(version, FORMAT, path)
    if version is None:
        raise BadInput("is not the snapshot of a save").at(path)
    if version != written_as:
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
