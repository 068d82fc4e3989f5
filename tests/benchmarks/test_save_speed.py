"""Opening a slot costs what its farm does, however long it has been played."""

from itertools import count

import pytest

from farmtale_core import Timeline
from farmtale_core import commands as c
from farmtale_core.farming.state import plots_in
from farmtale_core.playback.timeline import refusal
from farmtale_core.rules.calendar import date_at
from farmtale_core.schema.kinds import DAY
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver


def farm_for(days, farm, game, slot):
    """Each day, harvest, sow and water twenty plots. Returns the game and the journal's size."""
    timeline = Timeline(game.fork())
    saver = Saver.create(slot, Rulebook.of(PackChoice(str(farm.folder))), timeline)
    tiles = sorted(plots_in(game.world.here.land))
    for day in range(days):
        for x, y in tiles[day * 20 % len(tiles) :][:20]:
            work = c.Hoe(x, y), c.PickUp(), c.Sow(x, y, "carrot_seed"), c.Water(x, y)
            for command in (c.Teleport("bench", x, y), *work):
                assert not refusal(timeline.play(command)), command
        timeline.play(c.AdvanceTime(DAY - timeline.game.state.tick % DAY))
    assert saver.close()
    return timeline.game, (slot / "journal-0001.jsonl").stat().st_size


@pytest.fixture(scope="module")
def ten_years(farm, tmp_path_factory):
    slot, days = tmp_path_factory.mktemp("saves") / "old", 10 * sum(farm.pack.calendar.month_days)
    game, size = farm_for(days, farm, farm.game, slot)
    assert date_at(farm.pack.calendar, game.state.second).year == 11
    return slot, game, size


def test_the_last_morning_opens_within_three_times_the_save(
    farm, ten_years, tmp_path, race, target
):
    """It is found among all the mornings, made a new slot on the disk, and loaded."""
    slot, choice, numbers = ten_years[0], PackChoice(str(farm.folder)), count()

    def open_last_morning():
        past = past_of(slot, choice)
        return load_slot(past.branch(past.mornings[-1], tmp_path / str(next(numbers))), choice)

    kept = past_of(slot).mornings
    assert len(kept) > 3650
    assert open_last_morning().timeline.game.digest() == ten_years[1].digest()
    morning, save = race(open_last_morning, lambda: load_slot(slot, choice))
    size = sum(it.path.stat().st_size for it in kept)
    detail = (
        f"{morning * 1000:.0f} ms against {save * 1000:.0f} ms; mornings of {size / 1e6:.1f} MB"
    )
    target("opening the last morning of ten years", morning / save, at_most=3, detail=detail)


def test_ten_years_open_as_fast_as_one_day(farm, ten_years, tmp_path, race, target):
    slot, game, size = ten_years
    farm_for(1, farm, game, tmp_path / "young")
    choice = PackChoice(str(farm.folder))
    assert load_slot(slot, choice).timeline.game.digest() == game.digest()
    old, young = race(
        lambda: load_slot(slot, choice), lambda: load_slot(tmp_path / "young", choice)
    )
    detail = f"{old * 1000:.0f} ms against {young * 1000:.0f} ms; a journal of {size / 1e6:.1f} MB"
    target("opening ten years against one day", old / young, at_most=1.5, detail=detail)
