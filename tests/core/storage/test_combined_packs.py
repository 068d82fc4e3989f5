"""Several packs at once. The base is a toy, as merging knows nothing of what keys mean."""

from pathlib import Path

import pytest

from farmtale_core import BadInput, load_pack
from farmtale_core.schema.errors import Problem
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
        ('remove = ["shop.gold"]', "shop.gold = 3", [("shop.gold", "restores")]),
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


STEPS = 'calendar = {}\nsteps = [{ when = ["a"] }, { when = ["b"] }, { when = ["c"] }]'


@pytest.mark.parametrize(
    ("mods", "left"),
    [
        (['remove = ["steps.0"]', 'remove = ["steps.1.when"]'], [None, "c"]),
        (['remove = ["steps.0"]', 'add."steps.1.when" = ["x"]'], ["bx", "c"]),
        (['remove = ["steps.1"]', 'remove = ["steps.1.when"]'], ["a", "c"]),
        (
            ['add."steps.1.when" = ["x"]', 'remove = ["steps.0"]', 'add."steps.1.when" = ["y"]'],
            ["bxy", "c"],
        ),
        (
            ["add.steps = [{}]", 'add.steps = [{ when = ["d"] }]\nadd."steps.3.when" = ["x"]'],
            ["a", "b", "c", None, "dx"],
        ),
        (['steps = [{ when = ["c"] }, {}]', 'add."steps.2.when" = ["x"]'], ["cx", None]),
    ],
)
def test_a_place_in_a_list_is_the_entry_that_the_mod_was_written_for(make, mods, left):
    packs = make(base=STEPS, **{f"m{n}": ON_BASE + it for n, it in enumerate(mods)})
    steps = read_pack(packs).data["steps"]
    assert ["".join(it["when"]) if it else None for it in steps] == left


def test_of_two_equal_entries_the_one_that_was_named_is_removed(make):
    one, two = ON_BASE + "add.days = [9]", ON_BASE + 'remove = ["days.2"]'
    packs = make(base="calendar = {}\ndays = [1, 2, 1]", one=one, two=two)
    assert read_pack(packs).data["days"] == [1, 2, 9]


def test_adding_to_an_entry_that_another_mod_removed_is_refused(make):
    one, two = ON_BASE + 'remove = ["steps.1"]', ON_BASE + 'add."steps.1.when" = ["x"]'
    with pytest.raises(BadInput, match=r"two.pack.toml:2: .*another pack has removed"):
        read_pack(make(base=STEPS, one=one, two=two))


def stocking(items):
    return f"{ON_BASE}shop.stock = {list(items)}"


@pytest.mark.parametrize(
    ("one", "two", "stock", "is_conflict"),
    [
        (stocking("abcx"), stocking("abcy"), "abcxy", False),
        (adding("x"), stocking("abcxy"), "abcxy", False),
        (stocking("abcx"), stocking("abc"), "abcx", False),
        (stocking("abcx"), stocking("aby"), "aby", True),
        (stocking("x"), stocking("abcy"), "abcy", True),
    ],
)
def test_two_mods_that_only_lengthen_a_list_keep_both_ends(make, one, two, stock, is_conflict):
    mods = make(one=one, two=two)
    assert (read_pack(mods).data["shop"]["stock"], bool(clashes(mods))) == ([*stock], is_conflict)


def test_each_end_of_a_lengthened_list_is_traced_to_its_own_line(make):
    two = ON_BASE + 'shop.stock = [\n"a", "b", "c",\n"y",\n"z",\n]'
    source = read_pack(make(one=stocking("abcx"), two=two))
    found = source.located(Problem("", ("shop", "stock", n)) for n in (3, 4, 5))
    places = [(Path(it.file).parent.name, it.line) for it in found]
    assert places == [("one", 2), ("two", 4), ("two", 5)]


@pytest.mark.parametrize("form", ["days = [1{}]", "steps = [{{}}{}]"])
def test_numbers_and_steps_are_never_joined(make, form):
    base = "calendar = {}\n" + form.format("")
    one, two = make(base=base, **{it: ON_BASE + form.format(f", {it}") for it in "23"})[1:]
    assert read_pack([one, two]).data == read_pack(two).data


def test_a_conflict_over_a_key_that_is_a_dot_can_be_settled(make):
    texts = {it: f'{ON_BASE}legend."." = "{it}"' for it in ("one", "two")}
    *mods, top = make(**texts, top='extend = ["../one", "../two"]\nlegend."." = "top"')
    assert (len(clashes(mods)), clashes(top)) == (1, [])


def test_what_was_removed_is_not_blamed_for_what_a_later_mod_sets(make):
    source = read_pack(make(one=ON_BASE + 'remove = ["shop"]', two=ON_BASE + "shop.gold = 2"))
    [found] = source.located([Problem("is missing", ("shop", "stock"))])
    assert Path(found.file).parent.name == "two"
