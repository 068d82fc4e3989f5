import shutil

import pytest
from PIL import Image

from farmtale_client.panels.mods import PAGE, ModsPanel
from farmtale_core import commands as c
from farmtale_core.storage.mod_list import ModList, load_mod_list, save_mod_list
from farmtale_core.storage.saves.slots import list_slots
from tests.programs.walking import put

pytestmark = pytest.mark.slow

ON_CLASSIC = 'extend = "classic"\n'
HAT = 'items.hat = { kind = "material", price = 5 }'


@pytest.fixture
def install(home):
    def install(on=None, **mods):
        for name, text in mods.items():
            put(home / "mods" / name / "pack.toml", text)
        save_mod_list(ModList(on=tuple(mods if on is None else on)))
        return home / "mods"

    return install


def money(gold):
    return f"{ON_CLASSIC}scenarios.farm.money = {gold}\n"


def farm(launch, *commands):
    house = launch()
    house.begin_on_the_farm()
    house.do(*commands)
    house.show_title()
    return house


def shown(house, monkeypatch):
    """All the words of a frame, once the mods have been tried."""
    house.run(1.5)
    texts, line = [], type(house.ctx.lettering).line
    with monkeypatch.context() as patch:
        patch.setattr(
            type(house.ctx.lettering),
            "line",
            lambda self, text, pixels: texts.append(text) or line(self, text, pixels),
        )
        house.draw()
    return " ".join(texts)


def test_mods_are_turned_on_and_ordered_and_the_later_wins(launch, install, monkeypatch):
    install(on=[], one=money(11) + 'author = "Us"\nversion = "3.1"', two=money(22))
    house = launch()
    house.choose("title-mods", "mod 0", "mod 1", "later 0")
    assert load_mod_list()[0] == ModList(on=("one", "two"), order=("two", "one"))
    text = shown(house, monkeypatch)
    assert "3.1 · by Us · for Classic" in text
    assert "It wins over two" in text
    house.choose("menu-back")
    house.begin_on_the_farm()
    assert house.summary["money"] == 11


@pytest.mark.parametrize(
    ("down", "right", "accept"), [("down", "right", "enter"), ("pad_down", "pad_right", "pad_a")]
)
def test_keys_and_a_gamepad_reach_every_mod_over_the_pages(launch, install, down, right, accept):
    install(on=[], **{f"m{n}": ON_CLASSIC for n in range(PAGE + 1)})
    house = launch()
    house.choose("title-mods")
    house.tap(*[down] * PAGE, accept, right, accept, accept)
    listed = load_mod_list()[0]
    assert (listed.on, listed.order.index(f"m{PAGE}")) == ((f"m{PAGE}",), PAGE - 2)


@pytest.mark.parametrize("fault", ["toml", "rule", "art", "zip"])
def test_a_broken_mod_shows_its_error_and_the_game_goes_on(launch, install, monkeypatch, fault):
    text = {"toml": "oops", "rule": "health.mx = 1"}.get(fault, "")
    folder = install(on=["bad", "bad.zip", "good"], bad=ON_CLASSIC + text, good=money(11))
    if fault == "art":
        put(folder / "bad/art/a.toml", "sprites.a = { x = 0, y = 0, width = 1, height = 1 }")
    if fault == "zip":
        shutil.rmtree(folder / "bad")
        put(folder / "bad.zip", "half a download")
    told = {"art": "a.toml", "zip": "bad.zip: is not a zip"}.get(fault, "pack.toml:2")
    house = launch()
    house.choose("title-mods")
    assert told in shown(house, monkeypatch)
    house.choose("menu-back", "title-new", "new-pack", "new-skip", "new-begin")
    assert (told in house.panel.detail, house.summary["money"]) == (True, 11)


def test_new_game_takes_the_mods_that_fit_and_offers_whole_games(launch, install):
    install(own='game = true\nextend = "seasons"', rich=money(11), wet='extend = "island"')
    house = launch()
    own = house.games()[-1]
    assert (own.name, own.mods()) == ("own", "Mods: rich\nFor another game: wet")
    house.new_game(own.pack, skip_prologue=True)
    house.close()
    assert list_slots()[0].pack == ("custom:own", "custom:rich")


def test_new_game_says_which_mods_are_broken_or_a_second_copy(launch, install):
    tea = 'name = "Tea"\n' + ON_CLASSIC
    install(a=tea, b=tea, typo=ON_CLASSIC + "health.mx = 1")
    assert launch().games()[1].mods() == "Mods: Tea\nBroken, so left out: Tea, typo"


def test_a_game_with_no_prologue_offers_none_to_skip(launch, install, monkeypatch):
    install(meadow='extend = "blank"')
    house = launch()
    house.choose("title-new", *["new-pack"] * 3)
    text = shown(house, monkeypatch)
    assert ("meadow" in text, "prologue" in text, "Wuning" in text) == (True, False, False)


def test_a_zip_brings_its_art_and_its_language_in_the_order_of_the_list(launch, install):
    folder = install(on=["a", "b.zip"], a=ON_CLASSIC, b=ON_CLASSIC)
    for name, width in (("a", 3), ("b", 5)):
        cut = f'sprites."item.apple" = {{ x = 0, y = 0, width = {width}, height = 1 }}'
        put(folder / name / "art/a.toml", cut)
        Image.new("RGBA", (8, 8), "red").save(folder / name / "art/a.png")
        put(folder / name / "locales/en/a.ftl", f"item-apple = {name}")
    put(folder / "b/locales/ja/a.ftl", "item-apple = りんご")
    shutil.make_archive(folder / "b", "zip", folder / "b")
    shutil.rmtree(folder / "b")
    ctx = (house := launch()).ctx
    assert "ja" in ctx.words.languages
    house.begin_on_the_farm()
    assert (ctx.words.name("item", "apple"), ctx.atlas["item.apple"].width) == ("b", 5)


def test_continue_asks_nothing_after_the_saves_and_mods_have_moved(
    launch, install, home, monkeypatch
):
    install(rich=money(11))
    farm(launch)
    (home / "mods.toml").unlink()
    monkeypatch.setenv("FARMTALE_HOME", str(shutil.copytree(home, f"{home}-copy")))
    shutil.rmtree(home / "mods")
    house = launch()
    house.choose("title-continue")
    assert (house.panel, house.summary["money"]) == (None, 11)


def test_a_farm_under_way_asks_once_whether_to_take_a_new_mod(launch, install):
    house = farm(launch)
    install(on=[], hats=ON_CLASSIC + HAT)
    house.choose("title-mods", "mod 0", "menu-back", "title-continue")
    assert "To add: hats" in house.panel.text
    house.choose("saves-mods-keep")
    house.show_title()
    house.choose("title-continue")
    assert (house.panel, "hat" in house.playthrough.game.pack.items) == (None, False)
    house.show_title()
    house.choose("title-mods")
    assert isinstance(house.panel, ModsPanel)
    house.choose("mod 0", "mod 0", "menu-back", "title-continue", "saves-mods-move")
    assert "hat" in house.playthrough.game.pack.items


def test_a_mod_that_is_linked_into_the_folder_can_be_taken_out_of_a_farm(launch, install, tmp_path):
    put(tmp_path / "work/pack.toml", ON_CLASSIC + HAT)
    (install(on=["hats"], other=ON_CLASSIC) / "hats").symlink_to(tmp_path / "work")
    house = farm(launch)
    house.choose("title-mods", "mod 0", "menu-back", "title-continue", "saves-mods-move")
    house.close()
    assert list_slots()[0].pack == "classic"


def test_a_farm_that_holds_a_mods_item_keeps_that_mod(launch, install):
    install(hats=ON_CLASSIC + HAT)
    house = farm(launch, c.Give("hat"))
    house.choose("title-mods", "mod 0", "menu-back", "title-continue")
    assert "'hat'" in house.panel.detail
    house.choose("saves-mods-keep")
    assert house.summary["items"]["hat"] == 1


@pytest.mark.parametrize("holds_its_item", [True, False])
def test_a_missing_mod_is_named_and_the_save_is_untouched(launch, install, home, holds_its_item):
    folder = install(hats=f'name = "Fine hats"\n{ON_CLASSIC}{HAT}')
    house = farm(launch, *[c.Give("hat")] * holds_its_item)
    shutil.rmtree(folder / "hats")
    before = {it: it.read_bytes() for it in home.glob("saves/*/*.*")}
    house.choose("title-continue")
    assert ("“Fine hats”" in house.panel.text, house.playthrough) == (True, None)
    assert {it: it.read_bytes() for it in home.glob("saves/*/*.*")} == before
    answers = [it.name for it in house.panel.widgets()]
    assert answers == (["menu-ok"] if holds_its_item else ["menu-cancel", "saves-missing-move"])
