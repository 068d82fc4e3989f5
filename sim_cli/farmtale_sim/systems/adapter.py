"""`Adapter`: one system's own play and reports. The rest of the CLI names no system for these."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any

import attrs

from farmtale_core import Command, Event, Game, Pack
from farmtale_core.api.data import KeyPath, Problem, Tile
from farmtale_core.api.game import Location, World
from farmtale_core.api.packs import Spot

Reference = str
"""`module:name` of something that is imported only when it is needed."""


def _nothing(*_: object) -> Any:
    return ()


@attrs.frozen
class Covered:
    known: Callable[[Pack], Iterable[str]]
    shown_by: Callable[[Event], str | None]
    """The one that an event exercises, if any."""


@attrs.frozen(kw_only=True)
class Adapter:
    legend: tuple[str, ...] = ()
    """What its characters mean in the console's map."""
    map_marks: Callable[[World], Mapping[Tile, str]] = lambda _: {}
    """Its characters in the player's level, which cover any items that lie there."""
    map_ground: Callable[[World, int, int], str | None] = lambda *_: None
    """Its character for an open tile with nothing on it."""

    weights: Mapping[str, int] = attrs.Factory(dict)
    """How often the random player sends each of its commands, if not as often as any other."""
    landmarks: Callable[[World, Location], Collection[Tile]] = _nothing
    """What the random player should walk to, besides placed things."""
    likely: Mapping[str, Callable[[World], Sequence[object]]] = attrs.Factory(dict)
    """By the name of a command's field, values that its annotation cannot tell."""
    random_play: Callable[[Game, Random], Iterable[Command]] = _nothing
    """A short run of commands that leads the random player where chance alone seldom would."""
    quick_faults: Callable[[World], Iterable[str]] = _nothing
    """Invariants that are checked after each command that had an event."""
    slow_faults: Callable[[World], Iterable[str]] = _nothing
    """Invariants that are checked now and then."""

    covered: Mapping[str, Covered] = attrs.Factory(dict)
    """Its kinds in `replay --coverage`, by name."""
    target_spots: Callable[[World, Mapping[str, Any]], Iterable[Spot]] = _nothing
    """Where those whom an event names are now, for a repaired log to walk to."""
    deed_needed: Callable[[Game, Mapping[str, Any]], str | None] = lambda *_: None
    """What more must be done before an event can happen again, if no waiting will bring it."""

    summary_rows: Callable[[Mapping[str, Any]], Mapping[str, str]] = lambda _: {}
    """Its lines of the summary as text, by their labels."""
    item_counts: tuple[str, ...] = ()
    """Paths in the summary of tables that count items, in which an absent item is 0."""
    id_keys: Mapping[str, str] = attrs.Factory(dict)
    """Keys in the summary whose values are ids, and the table that each is from."""
    why_absent: Callable[[str, Mapping[str, Any]], str | None] = lambda *_: None
    """Given a table of the summary and its path: why it lacks keys that are no misspellings."""

    texts: Callable[[Pack], Iterable[tuple[KeyPath, str]]] = _nothing
    """The texts that its tables need, each with the key that needs it."""
    sprites: Callable[[Pack], Iterable[tuple[KeyPath, str]]] = _nothing
    unplayable: Callable[[Pack], Iterable[Problem]] = _nothing
    """For `pack check`: what loads, but is of no use in the window."""
    sheet_tables: tuple[str, ...] = ()
    """Its pack tables that go to spreadsheets."""
    lent_items: Callable[[Pack], Collection[str]] = _nothing
    """Items that are used in play though nobody need ever own them."""

    subcommands: Mapping[str, Reference] = attrs.Factory(dict)
    lab_subjects: Mapping[str, Reference] = attrs.Factory(dict)
    """Each a `lab.subject.SystemSubject`."""
    activity_bots: Mapping[str, Reference] = attrs.Factory(dict)
    """By activity, a function of a game and a `Random` that yields commands until it is over."""
