"""A pack may be in any language, or in only one. `pack check` and `pack translate` help with it."""

import shutil

import pytest
from babel import localedata
from click.testing import CliRunner

from farmtale_core.storage.packs import read_pack
from farmtale_presentation.languages import locale_of
from farmtale_presentation.words import Words
from farmtale_sim.cli.program import program
from farmtale_web.building.contents import locale_tables

pytestmark = pytest.mark.slow

HELLO = {
    "rules.toml": 'people.trader.dialogue = "hello"\nremove = ["dialogues.trader"]',
    "story/hello.script": "== hello bubble\ntrader: Braces {like these} are only words.\n",
}
STONE = {
    "pack.toml": 'extend = "blank"\nitems.stone = { kind = "material", price = 1 }',
    "art/a.toml": '[like]\n"item.stone" = "item.wood"',
}


@pytest.fixture
def mod(tmp_path):
    def write(files):
        for name, text in ({"pack.toml": 'extend = "blank"'} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    return write


def words(folder, language):
    return Words(read_pack(folder).folders, language)


@pytest.mark.parametrize("language", ["en", "zh-CN", "ja"])
def test_a_mod_in_one_language_passes_and_is_shown_in_that_to_everyone(sim, mod, language):
    folder = mod(STONE | {f"locales/{language}/a.ftl": "item-stone = 石\n .description = 硬"})
    result = sim("pack", "check", folder, "--json")
    assert result.json["problems"] == []
    own = {tag: it["own_has"] for tag, it in result.json["languages"].items()}
    assert own == {"en": 0, "zh-CN": 0} | {language: 2}
    assert [words(folder, it).name("item", "stone") for it in ("en", "zh-CN")] == ["石", "石"]


def test_a_check_of_the_rules_asks_for_no_art_or_text_but_finds_their_faults(sim, mod):
    folder = mod({"pack.toml": STONE["pack.toml"]})
    assert sim("pack", "check", folder).stdout.endswith("\n2 problems\n")
    assert sim("pack", "check", folder, "--rules").stdout == "0 problems\n"
    folder = mod({"pack.toml": STONE["pack.toml"] + '\nflags.lonely = ""'})
    assert "never set\n1 problem" in sim("pack", "check", folder, "--rules").stdout


def test_translate_gives_just_what_is_missing_and_its_output_makes_a_language_whole(sim, mod):
    folder = mod(HELLO | {"locales/ja/a.ftl": "menu-back = 戻る\nmenu-bak = 戻る"})
    [note] = [it for it in sim("pack", "check", folder).stdout.splitlines() if "ja has" in it]
    assert "ja has 1 of" in note
    assert "no use for 1 line, such as 'menu-bak'" in note
    rest = folder / "locales/ja/rest.ftl"
    assert sim("pack", "translate", "JA", folder, "-o", rest).exit_code == 0
    text = rest.read_text(encoding="utf-8")
    assert "\nmenu-back =" not in text
    [line] = sim("pack", "translate", "fr", folder, "--own", "--json").json["missing"]
    assert f"# trader\n{line} = " in text
    assert words(folder, "ja").say(line) == "Braces {like these} are only words."
    result = sim("pack", "check", folder, "--json").json
    ja = result["languages"]["ja"]
    assert (result["problems"], ja["has"]) == ([], ja["of"])
    assert ja["unchanged"] > ja["of"] * 0.9
    assert sim("pack", "translate", "ja", folder).stdout == ""


def test_translate_keeps_the_part_of_a_message_that_is_done(sim, mod):
    english = "item-stone = Stone\n .description = Hard."
    folder = mod(STONE | {"locales/en/a.ftl": english, "locales/ja/a.ftl": "item-stone = 石"})
    given = sim("pack", "translate", "ja", folder, "--own").stdout
    assert "item-stone = 石\n    .description = Hard." in given


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("ja/a.ftl", "shop-buy-count = { $cont }個", "a.ftl:1: shop-buy-count: the game gives no"),
        ("jp/a.ftl", "menu-back = 戻る", "'jp' is no language that Unicode lists"),
        ("japanese/a.ftl", "menu-back = 戻る", "name it by its language's tag"),
        ("en/font.ttf", "no font", "font.ttf: cannot be read as a TrueType"),
        ("font.ttf", "no font", "it goes in the folder of its language"),
    ],
)
def test_a_slip_in_a_translation_is_a_problem(sim, mod, file, text, said):
    result = sim("pack", "check", mod({f"locales/{file}": text}))
    assert (result.exit_code, said in result.stdout) == (1, True), result.output


def test_letters_that_no_font_has_are_noted(sim, mod):
    result = sim("pack", "check", mod({"locales/ka/a.ftl": "menu-back = უკან"}))
    assert (result.exit_code, "no font has 4 of the letters of ka" in result.stdout) == (0, True)


def test_plurals_are_those_of_the_language_that_a_line_is_in(mod):
    forms = "n = { $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}"
    folder = mod({f"locales/{it}/a.ftl": forms for it in ("ru", "ja", "qya")})
    said = {
        it: [words(folder, it).say("n", n=n) for n in (1, 3, 5, 21)] for it in ("ru", "ja", "qya")
    }
    assert said["ru"] == ["one", "few", "many", "one"]
    assert said["ja"] == ["other"] * 4
    assert said["qya"] == ["one", "other", "other", "other"]  # unknown to Unicode, so as in English


def test_a_regions_language_falls_back_on_the_plain_one_and_then_on_english(mod):
    files = {"locales/pt_br/a.ftl": "menu-on = Ligado\nmenu-off = { not-yet }"}
    said = words(mod(files | {"locales/pt/a.ftl": "menu-back = Voltar"}), "pt-BR")
    assert [said.say(f"menu-{it}") for it in ("on", "back", "off")] == ["Ligado", "Voltar", "Off"]
    assert said.language_name == "Português (Brasil)"


def test_the_console_takes_a_language_that_a_pack_adds(sim, mod):
    script = "languages en ja\n== hello\ntrader: Hello.\n| こんにちは。\n"
    folder = mod(HELLO | {"story/hello.script": script})
    words = "console", "--scenario", "farm", "--lang", "ja"
    played = CliRunner().invoke(program, [*words, "--pack", str(folder)], "talk trader\n")
    assert "こんにちは。" in played.stdout
    assert "unknown language 'ja'" in sim(*words).stderr


def test_a_text_is_a_problem_only_if_no_language_has_it(sim, mod):
    folder = mod(STONE | {"locales/en/a.ftl": "item-stone = Stone"})
    assert (
        "a.ftl:1: item-stone: no en translation of 'item-stone.desc"
        in sim("pack", "check", folder).stdout
    )
    mod({"locales/ja/a.ftl": "item-stone = 石\n .description = 硬", "locales/zh-CN/a.ftl": ""})
    assert sim("pack", "check", folder).exit_code == 0
    assert words(folder, "en").description("stone") == "硬"


def test_translate_never_writes_over_lines_that_are_in_use(sim, mod):
    file = mod({"locales/ja/all.ftl": "menu-back = 戻る"}) / "locales/ja/all.ftl"
    result = sim("pack", "translate", "ja", file.parents[2], "-o", file, "--force")
    assert (result.exit_code, "choose a new file" in result.stderr) == (2, True)
    assert file.read_text(encoding="utf-8") == "menu-back = 戻る"


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW", "ru", "pt-AO", "nb", "nn", "iw", "hi-Latn"])
def test_a_site_has_the_tables_for_a_languages_name_and_plurals(language, tmp_path, monkeypatch):
    def facts():
        locale = locale_of(language)
        return locale.display_name, [locale.plural_form(n) for n in range(30)]

    whole = facts()
    for name in locale_tables([language]):
        shutil.copy(localedata.resolve_locale_filename(name), tmp_path)
    monkeypatch.setattr(localedata, "_dirname", str(tmp_path))
    monkeypatch.setattr(localedata, "_cache", {})
    monkeypatch.setattr(localedata, "locale_identifiers", lambda: locale_tables([]))
    assert facts() == whole


def test_a_line_that_a_pack_words_in_two_ways_is_a_problem_with_both_places(sim, mod):
    files = {"menus": "menu-back = 戻る", "to_do": "\nmenu-back = Back", "old/a": "menu-back = 前"}
    folder = mod({f"locales/ja/{name}.ftl": it for name, it in files.items()})
    [found] = sim("pack", "check", folder, "--json").json["problems"]
    assert (found["file"].endswith("to_do.ftl"), found["line"]) == (True, 2)
    assert "menus.ftl:1" in found["cause"]


def test_a_script_in_chinese_alone_passes_without_saying_so(sim, mod):
    script = {"story/hello.script": "== hello bubble\ntrader: 吃了吗？\n"}
    folder = mod(HELLO | script | {"locales/zh-CN/a.ftl": "speaker-trader = 老王"})
    assert sim("pack", "check", folder).exit_code == 0


def test_the_own_lines_of_several_mods_are_counted_together(sim, mod):
    for name in ("stone", "rock"):
        files = STONE | {"locales/en/a.ftl": "item-stone = Stone\n .description = Hard."}
        folder = mod({f"{name}/{path}": it.replace("stone", name) for path, it in files.items()})
    assert (
        "0 of these 2 packs' own 4"
        in sim("pack", "check", folder / "stone", folder / "rock").stdout
    )
