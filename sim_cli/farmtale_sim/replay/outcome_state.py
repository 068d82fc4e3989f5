"""The state that play must reach at any pace: a rule can go wrong with no event to tell.

Every field is an outcome unless its system lists it as timing, so a new one is held strictly.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from farmtale_core import BadInput, Game
from farmtale_core.api.data import POINT, plain, value_at
from farmtale_core.api.events import WokeUp
from farmtale_core.api.game import NEVER, Slots, ceiling, totals
from farmtale_core.storage.logs import Expect
from farmtale_sim.replay.differences import Difference, differences
from farmtale_sim.replay.outcomes import is_timing_field

_HELD_APART = (["player", "level"], ["player", "money"], ["player", "slots"], ["story", "tasks"])


class EnergyCheck:
    """Holds the energy that work, food and sleep leave, whatever running has taken from it.

    A record has the energy, which is the ceiling less the breath that running took. That breath
    only comes back until the player runs again, so it bounds how far below today's ceiling the
    old energy may lie. For a player who has not run, the two are equal.
    """

    def __init__(self, start: dict[str, Any]) -> None:
        self._most_winded = NEVER if value_at(start, ("player", "winded_units")) else 0
        self._old = 0

    def note(self, record: dict[str, Any]) -> None:
        """Each of the baseline's records, in order."""
        self._old = round(record["energy"] * POINT)
        if str(record["did"]).endswith(" run"):
            self._most_winded = NEVER
        elif any(it["event"] == WokeUp.kind for it in record["events"]):
            self._most_winded = 0

    def difference(self, game: Game) -> Difference | None:
        """Between the latest record and a game that has done the same deeds."""
        now = ceiling(game.world)
        if not 0 <= now - self._old <= self._most_winded:
            return Difference(("energy_units",), self._old, now)
        self._most_winded = now - self._old
        return None


def end_differences(old: dict[str, Any], game: Game) -> list[Difference]:
    """Between a baseline's final state and a game."""
    if "unknown" in old:
        return []
    left_out = [*game.world.systems.timing_state, *_HELD_APART]
    states = old, game.snapshot()
    then, now = map(_holdings, states)
    with suppress(BadInput):  # the old state need not fit today's pack
        then |= Expect.achieved(Game.restore(game.pack, old)).expect
        now |= Expect.achieved(game).expect
    was, held = (dict(_fields(it, left_out)) for it in states)
    fields = (Difference(path, was.get(path), held.get(path)) for path in sorted(was | held))
    return [*differences(then, now), *(it for it in fields if it.old != it.new)]


def _holdings(snapshot: dict[str, Any]) -> dict[str, Any]:
    return {
        "level": value_at(snapshot, ("player", "level")),
        "money": value_at(snapshot, ("player", "money")) or 0,
        "items": totals(plain.read(value_at(snapshot, ("player", "slots")) or {}, Slots)),
        "tasks": value_at(snapshot, ("story", "tasks")) or {},
    }


def _fields(
    table: dict[str, Any], left_out: list[list[str]], path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each value with its path, but for those left out and those that name a moment."""
    for key, value in table.items():
        below = [it[1:] for it in left_out if it[0] in (key, "*")]
        if [] in below or is_timing_field(key) or key.endswith("_on_day"):
            continue
        if isinstance(value, dict):
            yield from _fields(_lying(value) if key == "ground" else value, below, (*path, key))
        else:
            yield (*path, key), value


def _lying(ground: dict[str, Any]) -> dict[str, int]:
    """Things fall where the player stands, so only their numbers count."""
    found = Counter[str]()
    for piles in ground.values():
        for pile in piles:
            found[pile["item"]] += pile.get("count", 1)
    return dict(found)
