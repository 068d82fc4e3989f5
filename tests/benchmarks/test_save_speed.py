"""Opening a slot costs what its farm does, however long it has been played."""

from farmtale_core import Timeline
from farmtale_core import commands as c
from farmtale_core.farming.state import plots_in
from farmtale_core.playback.timeline import refusal
from farmtale_core.rules.calendar import date_at
from farmtale_core.schema.kinds import DAY
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import Rulebook, load_slot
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


def test_ten_years_open_as_fast_as_one_day(farm, tmp_path, race, target):
    days = 10 * sum(farm.pack.calendar.month_days)
    game, size = farm_for(days, farm, farm.game, tmp_path / "old")
    assert date_at(farm.pack.calendar, game.state.second).year == 11
    farm_for(1, farm, game, tmp_path / "young")
    choice = PackChoice(str(farm.folder))
    assert load_slot(tmp_path / "old", choice).timeline.game.digest() == game.digest()
    old, young = race(
        lambda: load_slot(tmp_path / "old", choice), lambda: load_slot(tmp_path / "young", choice)
    )
    detail = f"{old * 1000:.0f} ms against {young * 1000:.0f} ms; a journal of {size / 1e6:.1f} MB"
    target("opening ten years against one day", old / young, at_most=1.5, detail=detail)
