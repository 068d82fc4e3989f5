"""The game's data as lines for a terminal."""

import json
import re
from typing import Any

from farmtale_core import Game, Pack
from farmtale_core.api.data import clock_time, points
from farmtale_core.api.game import date_at
from farmtale_sim.systems.bundled import ADAPTERS

_WIDEST_VALUE = 120


def value_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDEST_VALUE else text[: _WIDEST_VALUE - 3] + "..."


def field_text(name: str, *values: object) -> tuple[str, ...]:
    """A field's name and values, with energy in points."""
    if name.endswith("_units"):
        name = name.removesuffix("_units")
        values = tuple(round(points(v), 4) if isinstance(v, int) else v for v in values)
    return name, *(value_text(value) for value in values)


def event_text(data: dict[str, Any]) -> str:
    fields = (field_text(key, value) for key, value in data.items() if key != "event")
    return " ".join([data["event"], *(f"{k}={v.strip(chr(34))}" for k, v in fields)])


def game_time(game: Game) -> str:
    return calendar_time(game.pack, game.state.second)


def calendar_time(pack: Pack, second: int) -> str:
    date = date_at(pack.calendar, second)
    return f"year {date.year}, month {date.month}, day {date.day}, {clock_time(second)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def counts_text(counts: dict[str, int]) -> str:
    return ", ".join(f"{count} {item}" for item, count in counts.items()) or "nothing"


def summary_text(summary: dict[str, Any]) -> str:
    story = [f"stage {summary['story_stage']}", *(f"{t} {s}" for t, s in summary["tasks"].items())]
    rows = {
        "time": "year {year}, month {month}, day {day}, {time} ({season})".format(**summary),
        "place": "{level} {tile[0]},{tile[1]}".format(**summary),
        "energy": "{energy} (ceiling {energy_ceiling})".format(**summary),
        "gold": summary["money"],
        "carrying": counts_text(summary["items"]),
        "ground": counts_text(summary["ground"]),
        **{label: row for it in ADAPTERS for label, row in it.summary_rows(summary).items()},
        "story": ", ".join([*story, "in a dialogue"] if summary["in_dialogue"] else story),
        "digest": summary["digest"],
    }
    return "\n".join(f"{name:9}{text}" for name, text in rows.items())


def fit_for_xml(text: str, stand_in: str = "") -> str:
    """With the characters that XML cannot hold replaced."""
    return re.sub("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", stand_in, text)
