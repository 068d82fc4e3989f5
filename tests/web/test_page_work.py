"""Work that a page puts off: until the next frames, or until its store is open."""

import json
from io import BytesIO
from itertools import count

import pytest
from PIL import Image

from farmtale_client.audio.catalogue import read_catalogue
from farmtale_core.storage.logs import PackChoice
from farmtale_web.building.cover import cover_pictures
from farmtale_web.page import background
from farmtale_web.page.speakers import PageSpeakers
from farmtale_web.page.storage import BrowserStorage


@pytest.fixture
def between(monkeypatch):
    """Each look at the clock takes 5 ms, so two steps fit into a slice."""
    monkeypatch.setattr(background, "monotonic", count(step=0.005).__next__)
    return background.BetweenFrames()


def counting(done, steps):
    for step in range(steps):
        done.append(step)
        yield
    return 1 / steps


def test_long_work_is_spread_over_frames_and_hands_over_its_result_or_its_error(between):
    outcome = between(counting(done := [], 4))
    so_far = [between.work() or (len(done), outcome.done()) for _ in range(3)]
    assert (so_far, outcome.result()) == ([(2, False), (4, False), (4, True)], 0.25)
    assert isinstance(between(counting([], 0), 1).exception(0), ZeroDivisionError)


def test_work_that_nobody_waits_for_any_more_is_dropped(between):
    between(counting(done := [], 100), 0.012).cancel()
    between.work()
    assert (len(done), between.is_busy) == (2, False)


def test_each_wish_is_met_once_the_store_is_open():
    opened, met = [], []
    storage = BrowserStorage(lambda: None, lambda: opened.append(True))
    first, second = (lambda: met.append(1)), (lambda: met.append(2))
    for wish in (first, second, first):
        storage.when_open(wish)
    storage.note_opened()
    assert (opened, met) == ([True], [1, 2])


def test_a_brief_effect_does_not_wait_for_the_worker():
    catalogue = read_catalogue(PackChoice("classic").source().folders)
    library = PageSpeakers(None).library(catalogue, print)
    for name in ("click", "thunder"):
        library.get(name)
    assert library.get("click")[0].seconds > 0
    assert library.get("thunder") is None


@pytest.mark.slow
def test_the_loading_page_s_logo_lies_whole_on_a_clear_sheet_and_the_manifest_has_its_icon():
    files = cover_pictures(PackChoice("classic").source().folders)
    sheet = Image.open(BytesIO(files["logo.png"]))
    left, top, right, bottom = sheet.getchannel("A").getbbox()
    assert 0 < left < right < sheet.width
    assert 0 < top < bottom < sheet.height / 2
    (icon,) = json.loads(files["manifest.json"])["icons"]
    assert "{}x{}".format(*Image.open(BytesIO(files[icon["src"]])).size) == icon["sizes"]
