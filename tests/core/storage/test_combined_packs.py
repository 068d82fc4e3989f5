"""Several packs at once. The base is a toy, as merging knows nothing of what keys mean."""

import pytest

from farmtale_core import BadInput, load_pack
from farmtale_core.storage.packs import read_pack
from farmtale_core.storage.packs.conflicts import conflicts

BASE = 'name = "Base"\nauthor = "A"\ncalendar = {}\nshop = { stock = ["a", "b", "c"], gold = 1 }'
ON_BASE = 'extend = "../base"\n'


@pytest.fixture
def make(tmp_path):
    def make(**packs):
        for name, text in ({"base": BASE} | packs).items():
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / "pack.toml").write_text(text, encoding="utf-8")
        return [tmp_path / name for name in packs]

    return make


def adding(item):
    return f'{ON_BASE}add."shop.stock" = ["{item}"]'


def order(source):
    return [folder.name for folder in source.folders]


def clashes(packs):
    found = conflicts(read_pack(packs).layers)
    return [(it.key, it.clash, it.loser.name, it.winner.name) for it in found]


def test_two_mods_add_to_one_list_in_their_order_over_one_base(make):
    one, two = make(one=adding("x"), two=adding("y"))
    source = read_pack([one, two])
    assert (source.data["shop"]["stock"], order(source)) == ([*"abcxy"], ["base", "one", "two"])
    assert read_pack([two, one]).data["shop"]["stock"] == [*"abcyx"]
    assert clashes([one, two]) == []


def test_a_list_under_extend_is_the_same_as_giving_each(make):
    one, two, both = make(one=adding("x"), two=adding("y"), both='extend = ["../one", "../two"]')
    assert read_pack(both).data == read_pack([one, two]).data


def test_a_pack_is_applied_once_however_often_it_is_named(make):
    one, two = make(one=adding("x"), two='extend = "../one"\nshop.gold = 2')
    source = read_pack([two, one, two / ".." / "one"])
    assert (source.data["shop"], order(source)) == (
        {"stock": [*"abcx"], "gold": 2},
        ["base", "one", "two"],
    )


def test_the_base_of_a_later_mod_does_not_undo_an_earlier_one(make):
    assert read_pack(make(one=ON_BASE + "shop.gold = 5", two=ON_BASE)).data["shop"]["gold"] == 5


def test_two_mods_can_add_to_a_list_that_the_base_leaves_out(make):
    mods = make(**{it: f'{ON_BASE}add."shop.tags" = ["{it}"]' for it in "xy"})
    assert read_pack(mods).data["shop"]["tags"] == ["x", "y"]


def test_two_mods_that_remove_the_same_thing_remove_it_once(make):
    text = ON_BASE + 'remove = ["shop.gold", "shop.stock.0"]'
    mods = make(one=text, two=text, three=ON_BASE + 'remove = ["shop.stock.2"]')
    assert read_pack(mods).data["shop"] == {"stock": ["b"]}


def test_a_removal_of_what_no_pack_has_is_still_a_typo(make):
    with pytest.raises(BadInput, match=r"two.pack.toml:2: remove: .*did you mean 'gold'"):
        read_pack(make(one=ON_BASE, two=ON_BASE + 'remove = ["shop.gould"]'))


def test_a_mod_that_extends_nothing_goes_over_the_game_before_it(make, tmp_path):
    (bare,) = make(bare="shop.gold = 9")
    assert read_pack([tmp_path / "base", bare]).data["shop"]["gold"] == 9
    assert clashes([tmp_path / "base", bare]) == []
    with pytest.raises(BadInput, match="neither a whole pack nor an overlay"):
        read_pack(bare)


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("shop.gold = 2", "shop.gold = 3", [("shop.gold", "sets")]),
        ("shop.gold = 2", "shop.gold = 2", []),
        ('add."shop.stock" = ["x"]', 'shop.stock = ["y"]', [("shop.stock", "replaces")]),
        ('shop.stock = ["y"]', 'add.shop.stock = ["x"]', []),
        ('add.shop.stock = ["x"]', 'remove = ["shop"]', [("shop", "removes")]),
        ('remove = ["shop.gold"]', "shop.gold = 3", [("shop.gold", "sets")]),
    ],
)
def test_the_later_of_two_mods_wins_and_that_is_a_conflict(make, first, second, found):
    mods = make(one=ON_BASE + first, two=ON_BASE + second)
    assert clashes(mods) == [(*it, "one", "two") for it in found]


def test_a_pack_over_both_settles_a_conflict(make):
    *_, top = make(
        one=ON_BASE + "shop.gold = 2",
        two=ON_BASE + "shop.gold = 3",
        top='extend = ["../one", "../two"]\nshop.gold = 4',
    )
    assert clashes(top) == []


def test_what_a_pack_says_of_itself_is_neither_inherited_nor_a_rule(make):
    source = read_pack(make(mod=ON_BASE + 'version = "2"'))
    base, mod = source.layers
    assert (base.name, mod.name, mod.manifest.author, mod.manifest.version) == (
        "Base",
        "mod",
        "",
        "2",
    )
    assert set(source.data) == {"calendar", "shop"}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (ON_BASE + "version = 1.0", "pack.toml:2: version: expected text"),
        ('extend = ["../base", 3]', "pack.toml:1: extend: expected text or a list of texts, not 3"),
        ("extend = []", "not an empty list"),
        ('extend = ["../base", "../lost"]', "pack.toml:1: extend: unknown pack '../lost'"),
        ('extend = ["../base", "../mod"]', "in a circle"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_line(make, text, told):
    with pytest.raises(BadInput, match=told):
        read_pack(make(mod=text))


def test_more_than_a_hundred_packs_are_refused(make):
    mods = make(**{f"m{n}": ON_BASE for n in range(100)})
    with pytest.raises(BadInput, match="100 packs"):
        read_pack(mods)


@pytest.mark.slow
def test_load_pack_takes_several(make):
    mods = make(one='extend = "classic"\nhealth.max = 70', two='extend = "seasons"')
    pack = load_pack(mods)
    assert (pack.health.max, len(pack.calendar.month_days)) == (70, 4)
