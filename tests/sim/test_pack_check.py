from pathlib import Path

import pytest

from farmtale_core.storage.packs import bundled_packs

pytestmark = pytest.mark.slow

PEN = """[levels.pen]
legend = { "." = { terrain = "grass" }, "~" = { terrain = "water" } }
grid = "..~.. ..~.."
"""
WAY_IN = 'levels.sandbox.exits.pen = { x = 0, y = 0, to = { level = "pen", x = %d, y = 0 } }\n'


def chain(name, when, steps="", repeat="never"):
    return f'chains.{name} = {{ when = [{when}], steps = [{steps}], repeat = "{repeat}" }}\n'


@pytest.fixture
def check(sim, tmp_path):
    def run(text, **files):
        for name, content in {"pack.toml": f'extend = "classic"\n{text}', **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content, encoding="utf-8")
        result = sim("pack", "check", tmp_path, "--json")
        assert result.exit_code == int(bool(result.json["problems"]))
        assert all(Path(problem["file"]).is_file() for problem in result.json["problems"])
        return [f"{it['key']}: {it['cause']}" for it in result.json["problems"]]

    return run


@pytest.mark.parametrize("name", bundled_packs())
def test_every_bundled_pack_is_clean(sim, name):
    assert sim("pack", "check", name).stdout == "0 problems\n"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (chain("a", '{ flag = "arived" }'), "chains.a.when.0.flag: unknown flag 'arived'; did you"),
        ('flags.lonely = ""', "flags.lonely: this flag is never set"),
        (chain("a", "{ stage = 77 }"), "never fire: stage 77 is never reached"),
        (chain("a", "{ stage = 2 }, { stage = 3 }"), "never fire: no stage meets"),
        (chain("a", "{ date = { month = 2, day = 30 } }"), "never fire: the calendar has no"),
        (chain("a", '{ flag = "arrived" }, { not = { flag = "arrived" } }'), "to hold and not to"),
        (
            chain("a", '{ chain_done = "b" }') + chain("b", '{ chain_done = "a" }'),
            "'b' is never run",
        ),
        (
            chain("a", '{ event = "signal_raised", where = { signal = "x" } }'),
            "'x' is never raised",
        ),
        (
            'flags.f = ""\n'
            + chain("on", '{ not = { flag = "f" } }', '{ set_flag = "f" }', "always")
            + chain("off", '{ flag = "f" }', '{ set_flag = "f", to = false }', "always"),
            "chains.off: these chains loop for ever: off → on → off",
        ),
        (
            chain("a", '{ carrying = "wood" }', '{ take = "wood" }', "always")
            + chain("b", '{ not = { carrying = "wood" } }', '{ give = "wood" }', "always"),
            "set each other off for ever",
        ),
        ('dialogues.a.steps = [{ goto = "a" }]', "these dialogues loop for ever: a → a"),
        ("dialogues.a.steps = []", "dialogues.a: this dialogue is unreachable"),
        (
            'dialogues.trader.steps = [{ goto = "doze" }, { give_gold = 1 }]',
            "steps.1: this step is",
        ),
        (WAY_IN % 0, "exits.pen.to.level: unknown level 'pen'"),
        (WAY_IN % 2 + PEN, "levels.sandbox.exits.pen.to: leads into a wall at pen 2,0"),
        (PEN, "levels.pen: this level cannot be reached"),
        (
            'people.trader.schedule = [{ level = "pen", x = 4, y = 0 }]\n' + WAY_IN % 0 + PEN,
            "post at pen 4,0 cannot",
        ),
        (
            'dialogues.a.steps = [{ goto_any = ["a", "b"] }]\ndialogues.b.steps = [{ goto = "a" }]',
            "loop",
        ),
        (
            chain("a", '{ event = "scene_closed" }', '{ play = "doze" }', "always"),
            "for ever: a → a",
        ),
        (chain("a", '{ event = "refused" }'), "never heard"),
        (chain("a", '{ in_level = "farm" }, { in_area = "overlook" }'), "two levels at once"),
        (chain("a", '{ time = "01:00", until = "02:00" }, { time = "03:00" }'), "do not overlap"),
        (chain("a", "", '{ sound = "thundr" }'), "did you mean 'thunder'?"),
        (chain("a", "", '{ giv = "hoe" }, { give = "hoo" }'), "unknown item 'hoo'"),
        ('dialogues.trader.steps = [{ say = "one.two" }]', "no en translation of 'one.two'"),
        ('hints.h = { when = [], spot = { level = "farm", x = 999, y = 0 } }', "outside the level"),
        (chain("a", '{ event = "flag_changed", where = { flag = [1] } }'), "expected text"),
        ("tasks.chore = {}", "tasks.chore: this task is never given"),
        ('items.melon = { kind = "food", price = 1 }', "no en translation of 'item-melon'"),
        ('items.melon = { kind = "food", price = 1 }', "items.melon: no sprite 'item.melon'"),
    ],
)
def test_a_planted_flaw_is_found(check, text, found):
    assert any(found in problem for problem in check(text))


def test_a_bounded_loop_and_a_menu_are_no_flaws(check):
    count = '{ set_flag = "f", to = false }, { set_counter = "n", add = 1 }, { set_flag = "f" }'
    options = '{ text = "boatman-stay", goto = "trader" }, { text = "boatman-stay" }'
    menu = f'[{{ ask = "boatman-where", options = [{options}] }}]'
    text = (
        chain("start", "", '{ set_flag = "f" }')
        + f'flags.f = ""\ncounters.n = ""\ndialogues.trader.steps = {menu}\n'
    )
    assert (
        check(text + chain("a", '{ flag = "f" }, { counter = "n", at_most = 5 }', count, "always"))
        == []
    )


def test_problems_of_every_kind_come_in_one_go(check):
    text = 'items.melon = { kind = "fod", price = 1 }\ncrops.carrot.fruit = "carot"\n'
    text += 'crops.wheat.fruit = "melon"\nflags.lonely = ""\nshops.stall = {}\n'
    found = check(text, **{"locales/en/bad.ftl": "fine = Fine\nbroken {\n"})
    for part in (
        "'fod'",
        "'carot'",
        "lonely: this flag",
        "translation of 'shop-stall'",
        "not valid Fluent",
    ):
        assert any(part in problem for problem in found), part
    assert not any("'melon'" in problem for problem in found)


@pytest.mark.parametrize(
    "text",
    [
        chain(
            "a",
            '{ event = "flag_changed", where = { flag = "arrived", value = false } }',
            '{ set_flag = "arrived" }',
            "always",
        ),
        chain("a", '{ event = "crop_grew", where = { stage = 77 } }'),
        'dialogues.trader.steps = [{ wait_ticks = 3600 }, { goto = "trader" }]',
    ],
)
def test_a_pack_that_works_is_not_faulted(check, text):
    assert check(text) == []


def test_files_that_nothing_reads_and_text_that_cannot_be_filled_in_are_found(sim, tmp_path):
    files = {
        "pack.toml": 'extend = "classic"',
        "stories/a.toml": 'flags.a = ""',
        "locales/zh_CN/a.ftl": "doze-1 = { $read_like_zh-CN }",
        "locales/chinese/a.ftl": "",
        "locales/en/a.ftl": "doze-1 = Hi { $name } { nope }",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    report = sim("pack", "check", tmp_path).stdout
    for part in (
        "a.toml: is not read",
        "chinese: is not read",
        "no value for $read_like_zh-CN",
        "no value for $name",
        "message 'nope'",
    ):
        assert part in report


def test_a_space_that_only_looks_like_one_is_named(sim, check, tmp_path):
    [found] = check("", **{"locales/en/a.ftl": "\nitem-hoe\u00a0= Hoe\n"})
    assert "no-break" in found
    (tmp_path / "more.toml").write_text("\nenergy.max =\u00a09", encoding="utf-8")
    message = sim("pack", "check", tmp_path).stderr
    assert "more.toml:2" in message
    assert "no-break" in message


@pytest.mark.parametrize(
    ("slip", "hint"),
    [
        ('levels.frm.music = ["hearth"]', "'farm'"),
        ('levels.farm.music = ["harth"]', "'hearth'"),
        ('steps.gras = "step_wood"', "'grass'"),
        ('blips.wunning = "blip"', "'wuning'"),
        ('weathers.rian = { outdoors = "rain", indoors = "rain" }', "'rain'"),
    ],
)
def test_a_misspelling_in_the_plan_of_sounds_is_named(check, slip, hint):
    [found] = check("", **{"looks/sound.toml": slip})
    assert found.startswith(".".join(slip.split()[0].split(".")[:2]))
    assert hint in found
