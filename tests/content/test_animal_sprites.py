"""Every animal has every animation in three coats, and each of them moves."""

import pytest

from art.people import FACINGS
from art.sheet import draw

FRAMES = {
    **{f"idle.{facing}": {2} for facing in FACINGS},
    **{f"walk.{facing}": {4} for facing in FACINGS},
    **{f"busy.{facing}": {4, 5, 6} for facing in ("left", "right")},
    "happy": {4},
    "sleep": {2},
}


@pytest.mark.parametrize("kind", ["hen", "duck", "goat", "sheep", "sheep_shorn", "cat"])
def test_an_animal_moves_in_every_animation_in_three_coats(kind):
    for name, counts in FRAMES.items():
        rows = draw("island.animals")[f"animal.{kind}.{name}"].rows
        assert len({row[0].tobytes() for row in rows}) == 3, name
        for row in rows:
            assert len(row) in counts, name
            assert all((row[n] != row[n - 1]).any() for n in range(len(row))), name
