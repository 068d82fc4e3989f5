"""Reading plain data as any system's classes."""

from collections.abc import Mapping
from typing import Literal

import attrs
import pytest

from farmtale_core import BadInput
from farmtale_core.schema import plain
from farmtale_core.schema.kinds import Count
from farmtale_core.schema.names import Season


@attrs.frozen
class Bed:
    seeds: Count
    season: Season | None = None
    neighbours: "tuple[Bed, ...]" = ()


@attrs.frozen
class Garden:
    beds: dict[str, Bed]
    fence: Literal["wood", "stone"] = "wood"
    rotas: Mapping[Season, Count] = attrs.Factory(dict)


def test_what_is_written_reads_back_the_same():
    garden = Garden({"a": Bed(1, Season.FALL, (Bed(2),))}, "stone", {Season.SPRING: 3})
    assert plain.read(plain.write(garden), Garden) == garden


def test_every_fault_is_told_with_its_key():
    beds = {"a": {"season": [], "seeds": 0}, "b": {"seeds": 1, "neighbours": [{"seeds": "1"}, {}]}}
    with pytest.raises(BadInput) as raised:
        plain.read({"beds": beds}, Garden)
    assert [it.key for it in raised.value.problems] == [
        "beds.a.seeds",
        "beds.a.season",
        "beds.b.neighbours.0.seeds",
        "beds.b.neighbours.1",
    ]


@pytest.mark.parametrize(
    ("rotas", "cause"), [({"fall": "1"}, "a whole number"), ({"fal": 1}, "did you mean 'fall'")]
)
def test_nothing_is_coerced_inside_a_rarer_kind(rotas, cause):
    with pytest.raises(BadInput, match=cause):
        plain.read({"beds": {}, "rotas": rotas}, Garden)
