"""The tide and wild things, as the window shows them."""

from itertools import pairwise

import numpy as np
import pytest

from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.systems.tides import surf
from farmtale_client.systems.tides.levels import levels_at
from farmtale_client.systems.tides.relief import relief_of, shore_of
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.foraging import finds_in
from farmtale_core.tides import flats_of, height_at, lows_on, tide_of
from tests.client.farmyard import Farmyard

CAUSEWAY, STRAND = (11, 14), (24, 10)


@pytest.fixture
def it():
    return Farmyard()


def low_of(it):
    """The morning's, at new moon."""
    return lows_on(it.world.pack, 0)[0].second


def covered_at(it, terrain):
    pack, minutes = it.world.pack, range(low_of(it), low_of(it) + 7 * HOUR, MINUTE)
    return next(at for at in minutes if height_at(pack, at) >= tide_of(pack).ground[terrain])


def visit(it, second, level, tile):
    for command in (c.SetTime(second // HOUR, second // MINUTE % 60, 1), c.Teleport(level, *tile)):
        assert it.playthrough.attempt(command) is None
    it.update(0)


def plates(it):
    return list(SYSTEMS.every(lambda system: system.plates(it.ctx.words, it.world)))


def water(it, level, second, least=surf.Paint.SHALLOW):
    """Whether each pixel of a level lies under deep water, or under the least given."""
    pack, layout = it.world.pack, it.world.pack.layout(level)
    shore, area = shore_of(pack, it.ctx.atlas.looks, level), (layout.width * 16, layout.height * 16)
    levels = levels_at(pack, shore.marks, second)
    paints = surf.painted(relief_of(pack, level, shore), Rect(0, 0, *area), levels, 0)
    return paints >= least


@pytest.mark.parametrize(
    ("level", "terrain"),
    [
        *(("shore", it) for it in ("flat_low", "causeway", "flat_mid", "flat_high")),
        ("cave_gallery", "cave_sill"),
    ],
)
def test_ground_looks_covered_when_it_is_solid_and_bare_until_shortly_before(it, level, terrain):
    pack, second = it.world.pack, covered_at(it, terrain)
    mark, flats = tide_of(pack).ground[terrain], flats_of(pack)[level]
    now, before = water(it, level, second + MINUTE), water(it, level, second - 16 * MINUTE)
    for (x, y), its in flats.items():
        assert now[y * 16 + 8, x * 16 + 8] == (its <= mark), (x, y)
        assert its < mark or not before[y * 16 + 8, x * 16 + 8], (x, y)


def test_the_causeway_is_dry_until_its_last_minutes(it):
    second = covered_at(it, "causeway") - 9 * MINUTE
    assert not water(it, "shore", second, surf.Paint.SHEET)[14 * 16 + 14, 11 * 16 + 8]


def test_the_water_never_jumps(it):
    """In a third of a real second it crosses less than a sixteenth of a band."""
    pack = it.world.pack
    marks = shore_of(pack, it.ctx.atlas.looks, "shore").marks
    levels = [levels_at(pack, marks, at) for at in range(low_of(it), low_of(it) + 13 * HOUR, 20)]
    steps = [abs(a - b) for two in pairwise(levels) for a, b in zip(*two, strict=True)]
    assert 0 < max(steps) < 1 / 16
    assert max(each.deep for each in levels) > len(marks) + 1


def test_the_farms_beach_is_narrower_at_high_water_and_its_pond_is_left_alone(it):
    low, high = (water(it, "farm", low_of(it) + hours * HOUR) for hours in (0, 6))
    assert (high & ~low).sum() > 1000
    assert not high[14 * 16 : 20 * 16, 9 * 16 : 18 * 16].any()


def test_the_dial_shows_the_height_and_which_way_it_is_going(it):
    def mark(hours):
        visit(it, low_of(it) + hours * HOUR, "shore", STRAND)
        return next(SYSTEMS.every(lambda system: system.dial_marks(it.ctx.atlas, it.world)))

    ebb, low, flood = mark(-4), mark(0), mark(4)
    assert (ebb.sprite, flood.sprite) == ("ui.tide_falling", "ui.tide_rising")
    assert low.frame < ebb.frame == flood.frame


@pytest.mark.parametrize(
    ("level", "tile", "terrain", "line"),
    [
        ("cave_mouth", (11, 12), "causeway", "Causeway closes in 20 min"),
        ("cave_deep", (11, 12), "cave_sill", "Deep cave closes in 20 min"),
        ("shore", (26, 15), "flat_high", "Tide here in 20 min"),
    ],
)
def test_a_warning_counts_down_to_being_cut_off(it, level, tile, terrain, line):
    visit(it, covered_at(it, terrain) - HOUR, level, tile)
    assert not any(plate.warns for plate in plates(it))
    visit(it, covered_at(it, terrain) - 20 * MINUTE, level, tile)
    assert [(plate.text, plate.warns) for plate in plates(it)] == [(line, True)]


@pytest.mark.parametrize("level", ["cave_mouth", "cave_gallery", "cave_deep"])
def test_each_cave_says_from_the_start_when_the_way_home_closes(it, level):
    visit(it, low_of(it), level, it.world.location(level).nearest_open(11, 12))
    closes = covered_at(it, "cave_sill" if level == "cave_deep" else "causeway")
    assert f"{closes // HOUR}:{closes // MINUTE % 60:02}" in plates(it)[0].text


def test_one_who_is_washed_back_is_carried_there_and_told_kindly(it):
    visit(it, covered_at(it, "causeway") - MINUTE, "shore", CAUSEWAY)
    it.run(0.5)
    assert it.shown("person.alf.wade.down")
    places, told = [], set()
    for _ in range(50):
        it.run(0.1)
        places += [complex(*quad[:2]) for quad in it.shown("person.alf.swept.down")]
        told.add(it.notice)
    assert it.world.player.tile != CAUSEWAY
    assert abs(places[0] - complex(CAUSEWAY[0] * 16 - 9, CAUSEWAY[1] * 16 - 21)) < 8
    assert max(abs(a - b) for a, b in pairwise(places)) < 16
    assert told & {it.ctx.words.say(f"notice-washed-back-{n}") for n in (1, 2, 3, 4)}
    assert not it.shown("person.alf.swept.down")


def test_the_almanac_has_each_low_and_the_deep_cave_only_when_it_opens(it):
    def lines(day):
        words, days = it.ctx.words, range(day, day + 1)
        return list(SYSTEMS.every(lambda system: system.day_entries(words, it.world, days)))

    shut = covered_at(it, "causeway") % DAY // MINUTE
    low = next(line for line in lines(0) if line.text.startswith("Low water"))
    assert low.text == "Low water 10:30 · very low"
    assert low.place.endswith(f"–{shut // 60:02}:{shut % 60:02}")
    assert {"New moon", "Deep cave open"} <= {line.text for line in lines(0)}
    assert {"Full moon", "Deep cave open"} <= {line.text for line in lines(14)}
    assert "Deep cave open" not in {line.text for line in lines(7)}


def test_a_find_is_drawn_named_and_gathered_with_the_one_button(it):
    visit(it, low_of(it), "shore", STRAND)
    tile, item = min(finds_in(it.world, "shore").items())
    visit(it, low_of(it), "shore", tile)
    it.run(0.2)
    seen = len(it.shown(f"forage.{item}"))
    assert it.label(tile) == it.ctx.words.name("item", item)
    it.tap("e")
    it.run(0.2)
    assert c.Forage(*tile) in it.played
    assert it.shown("person.alf.pet.down")
    assert len(it.shown(f"forage.{item}")) == seen - 1


def test_a_find_under_water_has_no_name(it):
    visit(it, low_of(it) + 5 * HOUR, "shore", STRAND)
    assert {it.label(tile) for tile in finds_in(it.world, "shore")} == {None}


def test_the_waters_quads_cover_each_painted_pixel_once(it):
    pack, area = it.world.pack, Rect(300, 200, 200, 150)
    shore = shore_of(pack, it.ctx.atlas.looks, "shore")
    levels = levels_at(pack, shore.marks, covered_at(it, "flat_mid"))
    paints = surf.painted(relief_of(pack, "shore", shore), area, levels, 0)
    coats = np.zeros(paints.shape, int)
    for x, y, width, height in surf.runs(paints, area, it.ctx.atlas["tide.water"])[:, :4].astype(
        int
    ):
        coats[y - area.y :][:height, x - area.x :][:, :width] += 1
    assert (coats == (paints > 0).astype(int) + (paints == surf.Paint.FOAM)).all()  # foam glows
    assert coats.any()


@pytest.mark.slow
def test_a_wild_plant_and_its_glints_are_drawn_behind_whatever_stands_in_front(it):
    visit(it, 12 * HOUR, "shore", STRAND)
    (x, y), item = min(finds_in(it.world, "post_road").items())
    visit(it, 12 * HOUR, "post_road", it.world.location("post_road").nearest_open(x, y + 3))
    it.run(1.5)
    atlas, quads = it.ctx.atlas.with_variant("spring"), np.concatenate(it.draw().standing)

    def turns(sprite, near):
        u, v = quads[:, 4] - sprite.u, quads[:, 5] - sprite.v
        own = (u >= 0) & (u < sprite.width * sprite.frames) & (v == 0)
        return np.flatnonzero(own & (abs(quads[:, :2] - near).max(axis=1) < 32))

    (plant,) = turns(atlas[f"forage.{item}"], (x * 16, y * 16))
    glints = turns(atlas["ui.sparkle"], (x * 16, y * 16))
    (player,) = turns(atlas["person.alf.idle.down"], np.array(it.world.player.tile) * 16)
    assert plant < min(glints) <= max(glints) < player
